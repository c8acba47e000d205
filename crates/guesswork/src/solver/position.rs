//! A history that has been checked, with the secrets that it leaves.

use serde::{Deserialize, Serialize};

use super::proof::Evidence;
use crate::engine::bulls_cows::{Code, Rules, Turn};

/// Why the coach cannot work from some turns. Turns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HistoryError {
    /// The rules do not allow the guess of this turn.
    IllegalGuess(usize),
    /// No secret gives all the verdicts of these turns, though one does if any is left out.
    /// A single turn has a verdict that is impossible in itself, such as `3B1C`.
    Contradiction(Vec<usize>),
    /// The game has been won, or has used all its turns, so there is no next guess.
    Over,
}

debug_as_error!(HistoryError);

/// What a player knows before a guess.
#[derive(Clone)]
pub(super) struct Position {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    /// The turns that ruled some secret out.
    pub telling: Vec<Turn>,
    /// In ascending order, and never empty.
    pub secrets: Vec<Code>,
}

impl Position {
    pub fn start(rules: Rules) -> Self {
        Self { rules, turns: Vec::new(), telling: Vec::new(), secrets: rules.codes().collect() }
    }

    /// The position after `turns`, in a game that goes on.
    pub fn open(rules: Rules, turns: &[Turn]) -> Result<Self, HistoryError> {
        let mut position = Self::start(rules);
        for &turn in turns {
            position.play(turn)?;
        }
        if position.is_over() { Err(HistoryError::Over) } else { Ok(position) }
    }

    pub fn play(&mut self, turn: Turn) -> Result<(), HistoryError> {
        if self.is_over() {
            return Err(HistoryError::Over);
        }
        self.rules.check(turn.guess).map_err(|_| HistoryError::IllegalGuess(self.turns.len()))?;
        self.turns.push(turn);
        let before = self.left();
        self.secrets.retain(|&secret| turn.allows(secret));
        if self.left() < before {
            self.telling.push(turn);
        }
        if self.secrets.is_empty() {
            return Err(HistoryError::Contradiction(
                Evidence::new(self.rules, &self.turns).against(self.turns.len(), |_| true),
            ));
        }
        Ok(())
    }

    pub fn left(&self) -> u32 {
        self.secrets.len() as u32
    }

    pub fn could_be(&self, code: Code) -> bool {
        self.secrets.binary_search(&code).is_ok()
    }

    pub fn is_last_turn(&self) -> bool {
        self.rules.limit.turns() == Some(self.turns.len() + 1)
    }

    fn is_over(&self) -> bool {
        self.turns.last().is_some_and(Turn::wins) || self.rules.limit.turns() == Some(self.turns.len())
    }
}
