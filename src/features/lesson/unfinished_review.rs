//! The word that an earlier release's review left half played. It is finished on its own board, as it was begun.

use guesswork_storage::Slot;
use yew::prelude::*;
use yew::props;

use super::plan::Turn;
use super::question::Question;
use crate::features::vocabulary::event::Step;
use crate::features::vocabulary::reading::{ReadOptions, use_word_book};
use crate::games::dealer::use_dealer;
use crate::games::history::counted_slot;
use crate::games::round::{HangmanRound, Round};
use crate::games::{AfterGame, HangmanProps, Next, hangman_board};
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_lang, use_today};
use crate::widgets::when_stored;
use crate::words::pack::is_bare;

fn review_slot() -> Slot<Round> {
    counted_slot("practice")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What follows it, and is shown at once where there is none.
    pub children: Html,
}

#[function_component]
pub fn UnfinishedReview(Props { children }: &Props) -> Html {
    let (in_slot, replace) = use_dealer(review_slot());
    let was_under_way = use_memo((), |()| in_slot.as_ref().is_some_and(Round::under_way));
    match in_slot {
        Some(Round::Hangman(round)) if *was_under_way => {
            html! { <Board {round} on_next={replace.reform(|()| None)}>{ children.clone() }</Board> }
        }
        _ => children.clone(),
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    round: HangmanRound,
    on_next: Callback<()>,
    children: Html,
}

#[function_component]
fn Board(BoardProps { round, on_next, children }: &BoardProps) -> Html {
    let t = use_lang();
    let today = use_today();
    let loaded = use_word_book(today, ReadOptions { keeps_games: true, ..ReadOptions::default() });
    when_stored(t, loaded, |book| {
        if book.is_set_aside(round.game.word()) {
            return children.clone();
        }
        let turn = Turn::new(round.entry(), false, Step::FromMeaning);
        // The board looks a bare word up.
        let prompt = if is_bare(&turn.entry) { None } else { Some(html! { <Question {turn} /> }) };
        let after = AfterGame {
            next: Next::Word,
            on_again: on_next.reform(drop),
            on_quit: go_to(Route::Selector),
            ..AfterGame::default()
        };
        hangman_board(props!(HangmanProps { round: round.clone(), slot: review_slot(), prompt, after }))
    })
}
