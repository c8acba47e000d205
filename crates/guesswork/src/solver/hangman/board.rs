//! What a Hangman player can see, and the words that fit it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::hangman::{Game, Language, Letter, Word};

/// A game without its word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub(super) language: Language,
    shapes: Vec<u8>,
    pub(super) cells: Vec<Option<char>>,
    pub(super) tried: Vec<Letter>,
    risked: Vec<Word>,
}

impl Board {
    /// What the player of `game` sees.
    pub fn of(game: &Game) -> Self {
        Self {
            language: game.word().language(),
            shapes: game.word().shapes(),
            cells: game.seen().collect(),
            tried: game.tried().to_vec(),
            risked: game.risked().cloned().collect(),
        }
    }

    /// The words of `pack` that fit, without those that differ from an earlier one only in case.
    pub(super) fn fitting<'a>(&self, pack: &'a [Word]) -> Vec<&'a Word> {
        let mut met = BTreeSet::new();
        pack.iter().filter(|word| self.fits(word) && met.insert(word.identity())).collect()
    }

    fn fits(&self, word: &Word) -> bool {
        word.language() == self.language
            && word.uncovered_by(&self.tried).eq(self.cells.iter().copied())
            && word.shapes() == self.shapes
            && !self.risked.iter().any(|risked| risked.is_spelt_like(word))
    }
}
