//! Bulls and Cows with two sides: against a friend or the computer, or with the computer guessing.

use crate::engine::bulls_cows::{Duel, Rules, Turn};
use crate::solver::Strength;

/// The computer as the second player of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub strength: Strength,
    /// Makes its choices repeatable, so that a reload does not change them.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub duel: Duel,
    /// `None` when two people play.
    pub computer: Option<Computer>,
}

/// Guesses at a secret that only the player knows, with the player's verdicts, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    pub rules: Rules,
    pub turns: Vec<Turn>,
}
