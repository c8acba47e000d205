//! Reviewing the words that are due: the meaning is shown, and the player recalls the word.

use yew::prelude::*;

use super::{SavedBoard, banner, goes_to};
use crate::browser::{clock, random};
use crate::formats::route::Route;
use crate::player::round::{HangmanRound, Origin, Round, Ticket};
use crate::player::word_book::{cards, next_due};
use crate::ui::hooks::{use_counter, use_loaded};
use crate::ui::parts::{Screen, link, notice_card, waiting};
use crate::ui::shell::use_lang;
use crate::ui::sitting::Sitting;
use crate::ui::store;

#[function_component]
pub fn PracticeGame() -> Html {
    let t = use_lang();
    let (words_played, next_word) = use_counter();
    let slot = store::slot("practice");
    let next = use_loaded(words_played, next_round(slot.clone()));

    let content = match next.as_deref() {
        None => waiting(t),
        Some(None) => notice_card(t.nothing_due(), link("button", &Route::WordBook, t.word_book())),
        Some(Some((round, due))) => {
            let sitting = Sitting {
                on_again: next_word.reform(drop),
                on_quit: goes_to(Route::Selector),
                banner: banner(&t.words_due(*due), link("", &Route::WordBook, t.word_book())),
                meaning_shown: true,
                ..Sitting::default()
            };
            html! { <SavedBoard {slot} round={round.clone()} {sitting} /> }
        }
    };
    html! { <Screen title={t.word_review()}>{ content }</Screen> }
}

/// The round to play, and how many words are due.
async fn next_round(slot: String) -> Option<(Round, usize)> {
    let (cards, today) = (cards(&store::history().await), clock::today());
    let deal = || {
        let ticket = Ticket::new(random::id(), Origin::Practice);
        Some(Round::Hangman(HangmanRound::new(ticket, next_due(&cards, today)?.entry.clone())))
    };
    let round = store::load(&slot).filter(Round::under_way).or_else(deal)?;
    Some((round, cards.iter().filter(|card| card.is_due(today)).count()))
}
