//! The words that a Hangman secret could be: what a devious opponent chooses among.

use std::rc::Rc;

use guesswork::engine::hangman::Word;
use yew::prelude::*;

use super::state::State;
use crate::games::round::HangmanRound;
use crate::widgets::hooks::{use_files, use_store};
use crate::words::deck::deck_slot;
use crate::words::pack::{Pack, Sought};
use crate::words::selection::Selection;

/// The pack that `round`'s word came from, as far as its player knows.
pub fn pack_of(round: &HangmanRound) -> Pack {
    round.pack.unwrap_or(Sought { word: round.game.word(), from_list: true }.pack())
}

/// The words that a devious opponent chooses among: those that could have been dealt. There are none once
/// the word cannot move.
#[hook]
pub fn use_devious_words(state: &State) -> Rc<[Word]> {
    let store = use_store();
    let selection = if state.word_can_move() { state.round.selection() } else { None };
    let packs = use_files(selection.map_or(0, Selection::files));
    let words = use_memo((state.round.meta.id.clone(), selection, packs.ready), |_| match selection {
        Some(selection) if packs.ready => {
            let deck = store.read(&deck_slot(selection.pack)).unwrap_or_default();
            deck.unplayed(&packs.entries(selection)).iter().map(|entry| entry.word.clone()).collect()
        }
        _ => Rc::<[Word]>::default(),
    });
    (*words).clone()
}
