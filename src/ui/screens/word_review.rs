//! Reviewing the words that are due: the meaning is shown, and the player recalls the word.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{clock, random};
use crate::formats::route::Route;
use crate::player::round::{HangmanRound, Origin, Round, RoundMeta};
use crate::state::word_review::State;
use crate::store::{history, slots};
use crate::ui::boards::{BoardOptions, Next, board};
use crate::ui::hooks::{Reduced, go_to, use_dealer, use_effect_when, use_lang, use_records_once};
use crate::ui::parts::{Screen, banner, link, notice_card, when_stored};

#[function_component]
pub fn WordReview() -> Html {
    let t = use_lang();
    let start = use_records_once(async { Ok(State::new(&history::all().await?, clock::today())) });
    html! { <Screen title={t.word_review()}>{ when_stored(t, start, |start| html! { <Words {start} /> }) }</Screen> }
}

#[derive(PartialEq, Properties)]
struct Props {
    start: Rc<State>,
}

/// The history is read once. From there the book learns of each word as it ends.
#[function_component]
fn Words(Props { start }: &Props) -> Html {
    let (t, today) = (use_lang(), clock::today());
    let review = use_reducer(|| Reduced(State::clone(start)));
    let (round, replace) = use_dealer(slots::word_review());
    let (dispatcher, ended) = (review.dispatcher(), round.clone().filter(|round| review.is_news(round)));
    use_effect_when(ended.is_some(), move || {
        ended.into_iter().for_each(|round| dispatcher.dispatch((round, today)))
    });

    let next = review.book.next_due(today).map(|card| card.entry.clone());
    let none_due = next.is_none();
    let deal = replace.reform(move |()| {
        Some(Round::Hangman(HangmanRound::new(RoundMeta::new(random::id(), Origin::Practice), next.clone()?)))
    });
    let dealing = deal.clone();
    use_effect_when(round.is_none() && !none_due, move || dealing.emit(()));

    let options = BoardOptions {
        slot: slots::word_review(),
        on_again: deal.reform(drop),
        on_quit: go_to(Route::Selector).reform(move |()| replace.emit(None)),
        banner: banner(
            &t.words_due(review.book.due(today).count()),
            link("", &Route::WordBook, t.word_book()),
        ),
        next: Next::Word,
        meaning_shown: true,
        ..BoardOptions::default()
    };
    match round {
        Some(round) => board(round, options),
        None if none_due => notice_card(t.nothing_due(), link("button", &Route::WordBook, t.word_book())),
        None => Html::default(),
    }
}
