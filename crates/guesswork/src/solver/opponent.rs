//! The computer as a player.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::search::{Among, Choice};
use super::{Coach, HistoryError};
use crate::engine::bulls_cows::{Code, Rules, Turn};
use crate::engine::{Entropy, Seeded};

/// How many of the latest verdicts an easy opponent keeps in mind.
const MEMORY: usize = 3;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// Any new guess that fits the last three verdicts.
    Easy,
    /// Any guess that fits every verdict.
    Normal,
    /// The best guess, or where no proof is in reach, the best that the coach finds.
    Perfect,
}

impl Strength {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];
}

/// The computer's next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// What it guesses.
    pub guess: Code,
    /// How many secrets are possible before the guess.
    pub left: u32,
    /// False while a perfect player is still looking for a better guess.
    pub settled: bool,
}

impl Coach {
    /// The computer's guess after `turns`, which need not be its own. The same seed gives the same move.
    ///
    /// # Errors
    ///
    /// If the turns break the rules, contradict each other, or end the game.
    pub fn play(
        &mut self,
        rules: Rules,
        turns: &[Turn],
        strength: Strength,
        seed: u64,
        mut on_estimate: impl FnMut(Move),
    ) -> Result<Move, HistoryError> {
        let position = Position::open(rules, turns)?;
        let left = position.left();
        let mut entropy = Seeded::new(seed.wrapping_add(turns.len() as u64));
        let mut any_of = |codes: &[Code]| *entropy.pick(codes).unwrap_or(&position.secrets[0]);
        let guess = match strength {
            Strength::Easy => any_of(&half_remembered(rules, turns)),
            Strength::Normal => any_of(&position.secrets),
            Strength::Perfect => {
                let mut report = |Choice { guess, .. }| on_estimate(Move { guess, left, settled: false });
                let search = self.search(rules);
                let best = search.best(&position, Among::sensible(&position), &mut report);
                any_of(&search.equals(&position, best.guess))
            }
        };
        Ok(Move { guess, left, settled: true })
    }
}

fn half_remembered(rules: Rules, turns: &[Turn]) -> Vec<Code> {
    let fits = |&code: &Code| turns.iter().rev().take(MEMORY).all(|turn| turn.allows(code));
    rules.codes().filter(fits).filter(|&code| turns.iter().all(|turn| turn.guess != code)).collect()
}
