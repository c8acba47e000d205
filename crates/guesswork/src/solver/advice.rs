//! The hint: how many secrets are left, one fact, and the best guess.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fact::best_deduction;
use super::position::Position;
use super::search::{Among, Choice};
use super::{Coach, Deduction, HistoryError};
use crate::engine::bulls_cows::{Code, Rules, Score, Turn};

/// What the coach says before a guess. Only the guess and its figures differ between an estimate
/// and the settled advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// How many secrets are still possible.
    pub left: u32,
    /// Something that follows from the verdicts. There is none before the first guess, and with repeats
    /// there may be none after it.
    pub deduction: Option<Deduction>,
    /// The best guess; a possible secret if one is among the best.
    pub guess: Code,
    /// Its total. An estimated total may be beaten. It can be reached, unless thousands of secrets are left.
    pub total: u32,
    /// Whether the guess and its total are proven best, not an estimate.
    pub exact: bool,
    /// False while the coach is still looking for a better guess. Where a proof is out of reach, it settles
    /// on an estimate.
    pub settled: bool,
    /// How many different verdicts the guess can get, a win included.
    pub verdicts: u32,
    /// The most secrets that it can leave: 0 if it is sure to win.
    pub largest_group: u32,
    /// Whether it can be the secret.
    pub can_win: bool,
    /// Whether this is the last turn allowed, so that only possible secrets were considered.
    pub last_turn: bool,
}

impl Coach {
    /// The advice after `turns`.
    ///
    /// # Errors
    ///
    /// If the turns break the rules, contradict each other, or end the game.
    pub fn advise(
        &mut self,
        rules: Rules,
        turns: &[Turn],
        mut on_estimate: impl FnMut(Advice),
    ) -> Result<Advice, HistoryError> {
        let position = Position::open(rules, turns)?;
        let deduction = best_deduction(&position);
        let advice = |choice| Advice::new(&position, deduction.clone(), choice);
        let mut report = |estimate| on_estimate(advice(estimate));
        let best = self.search(rules).best(&position, Among::sensible(&position), &mut report);
        Ok(Advice { settled: true, ..advice(best) })
    }
}

impl Advice {
    fn new(
        position: &Position,
        deduction: Option<Deduction>,
        Choice { guess, total, exact, .. }: Choice,
    ) -> Self {
        let mut groups = BTreeMap::new();
        for &secret in position.secrets.iter().filter(|&&secret| secret != guess) {
            *groups.entry(Score::of(secret, guess)).or_insert(0) += 1;
        }
        let can_win = position.could_be(guess);
        Self {
            left: position.left(),
            deduction,
            guess,
            total,
            exact,
            settled: false,
            verdicts: groups.len() as u32 + u32::from(can_win),
            largest_group: groups.into_values().max().unwrap_or(0),
            can_win,
            last_turn: position.is_last_turn(),
        }
    }
}
