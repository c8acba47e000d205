//! Reducers: a state and an action give the next state. They are pure, so randomness and the time
//! arrive in the action, and they know nothing of Yew or of storage.

pub mod bulls_cows;
pub mod computer_guessing;
pub mod duel;
pub mod hangman;
pub mod language;
pub mod lesson;
pub mod list_editor;
pub mod list_run;
pub mod match_run;
pub mod puzzle;
pub mod replay;
pub mod round_slot;
pub mod saved_lists;
pub mod selector;
pub mod settings;
pub mod spelling;
pub mod teams;

use crate::formats::save::Saved;

/// The steps of a hint in Bulls and Cows: how many are left, what follows, and the best guess.
pub const HINT_STEPS: u8 = 3;

pub trait Reducer: Clone + 'static {
    type Action;

    fn apply(&mut self, action: Self::Action);
}

/// A reducer with a part that outlives the page.
pub trait SavedReducer: Reducer {
    type Saved: Saved + PartialEq + 'static;

    /// `None` empties its slot.
    fn saved(&self) -> Option<Self::Saved>;
}
