//! What one person sets for another to guess.

use guesswork::engine::bulls_cows::Game;
use guesswork::engine::hangman::Entry;

use super::round::{BullsCowsRound, HangmanRound, Round, RoundMeta};
use crate::game_kind::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Secret {
    /// A game with no guess yet.
    Number(Game),
    Word(Entry),
}

impl Secret {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Number(_) => Kind::BullsCows,
            Self::Word(_) => Kind::Hangman,
        }
    }

    pub fn has_clue(&self) -> bool {
        matches!(self, Self::Word(entry) if !entry.clue.is_empty())
    }

    pub fn into_round(self, meta: RoundMeta) -> Round {
        match self {
            Self::Number(game) => Round::BullsCows(BullsCowsRound::new(meta, game)),
            Self::Word(entry) => Round::Hangman(HangmanRound::new(meta, entry)),
        }
    }
}
