//! The parts of a Hangman board.

mod entry_row;
mod gloss;
mod help;
mod keyboard;
mod options;
mod picture;
mod speak_button;
mod word;
mod word_form;

use std::rc::Rc;

pub use entry_row::entry_row;
pub use gloss::{Gloss, language_of};
pub use help::help;
pub use keyboard::Keyboard;
pub use options::{Options, picture_choices};
pub use picture::picture;
pub use speak_button::SpeakButton;
pub use word::word;
pub use word_form::WordForm;

use crate::engine::daily;
use crate::engine::hangman::Word;
use crate::player::pack::Pack;
use crate::player::round::{HangmanRound, Origin};
use crate::ui::hooks::Packs;

/// Whether [`coach_words`] needs the graded packs for `round`.
pub fn needs_graded(round: &HangmanRound) -> bool {
    round.pack != Some(Pack::Classic) && !matches!(round.ticket.origin, Origin::Daily { .. })
}

/// The words that `round`'s word could have been, as far as its player knows.
pub fn coach_words(round: &HangmanRound, packs: &Packs) -> Rc<[Word]> {
    match round.ticket.origin {
        Origin::Daily { .. } => daily::pool().collect(),
        _ => round
            .pack
            .unwrap_or(Pack::EVERYTHING)
            .select(&packs.words)
            .map(|entry| entry.word.clone())
            .collect(),
    }
}
