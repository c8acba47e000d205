//! The total of any one guess, such as one that a player wonders about afterwards.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::search::{Among, Choice};
use super::{Coach, HistoryError};
use crate::engine::bulls_cows::{Code, Rules, Score, Turn};

/// What a guess is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Price {
    /// Its total.
    pub total: u32,
    /// How much of that total may be the coach's own error: 0 if it is exact.
    pub error: u32,
    /// Whether the total is proven, not an estimate.
    pub exact: bool,
    /// False while the coach is still looking for a lower total.
    pub settled: bool,
    /// Whether the guess can be the secret.
    pub can_win: bool,
    /// Whether it cannot win, and can get only one verdict.
    pub tells_nothing: bool,
}

impl Coach {
    /// The price of `guess`, were it played after `turns`.
    ///
    /// # Errors
    ///
    /// If the turns or the guess break the rules, or the turns contradict each other or end the game.
    pub fn price(
        &mut self,
        rules: Rules,
        turns: &[Turn],
        guess: Code,
        mut on_estimate: impl FnMut(Price),
    ) -> Result<Price, HistoryError> {
        let position = Position::open(rules, turns)?;
        rules.check(guess).map_err(|_| HistoryError::IllegalGuess(turns.len()))?;
        let can_win = position.could_be(guess);
        let any_turn = Turn { guess, score: Score::of(position.secrets[0], guess) };
        let tells_nothing = !can_win && position.secrets.iter().all(|&secret| any_turn.allows(secret));
        let price = |Choice { total, exact, error, .. }| Price {
            total,
            error,
            exact,
            settled: false,
            can_win,
            tells_nothing,
        };
        let mut report = |estimate| on_estimate(price(estimate));
        let found = self.search(rules).best(&position, Among::Only(guess), &mut report);
        Ok(Price { settled: true, ..price(found) })
    }
}
