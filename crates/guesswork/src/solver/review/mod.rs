//! A game looked at afterwards: what each guess cost, and how kind each verdict was.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::search::{Among, Choice};
use super::{Coach, HistoryError, Price};
use crate::engine::bulls_cows::{Code, Rules, Turn};

/// Every turn of a game, judged. In guesses, for a game of at least one turn:
///
/// `turns.len() + still_needed() = par() + cost() + luck()`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Oldest first.
    pub turns: Vec<TurnReview>,
}

/// One turn, judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurnReview {
    /// The guess and its verdict.
    pub turn: Turn,
    /// How many secrets were possible before the guess.
    pub left: u32,
    /// How many were possible after it: 1 after a win.
    pub left_after: u32,
    /// The total of the guess that was played.
    pub total: u32,
    /// How much of that total may be the coach's own error: 0 if it is exact.
    pub error: u32,
    /// The guess to play, which is the played one if that is proven to cost nothing. On the last turn
    /// allowed it is always one that can win.
    pub best_guess: Code,
    /// The least total of any guess.
    pub best_total: u32,
    /// The least total of the secrets left after the verdict: 0 after a win.
    pub total_after: u32,
    /// Whether the played guess could have been the secret.
    pub could_win: bool,
    /// Whether this was the last turn allowed.
    pub last_turn: bool,
    /// Whether the totals and the best guess are proven, not estimates.
    pub exact: bool,
    /// False while the coach is still at work on this turn. Where a proof is out of reach, it settles on
    /// an estimate.
    pub settled: bool,
}

impl TurnReview {
    /// The expected guesses that the choice gave away: see [`cost_of`](Self::cost_of).
    pub fn cost(&self) -> f64 {
        self.cost_of(self.price())
    }

    /// The expected guesses that a guess at this price would have given away, which is never negative.
    ///
    /// On the last turn allowed, a guess that can win gives away none. If the total is an estimate, only
    /// what lies beyond its error counts.
    pub fn cost_of(&self, price: Price) -> f64 {
        if self.last_turn && price.can_win {
            0.0
        } else if price.tells_nothing {
            1.0
        } else {
            mean(price.total.saturating_sub(self.best_total + price.error), self.left)
        }
    }

    /// The price of the guess that was played.
    pub fn price(&self) -> Price {
        Price {
            total: self.total,
            error: self.error,
            exact: self.exact,
            settled: self.settled,
            can_win: self.could_win,
            tells_nothing: !self.could_win && self.left_after == self.left,
        }
    }

    /// The expected guesses that the verdict added: negative when it was lucky.
    pub fn luck(&self) -> f64 {
        1.0 + self.needed_after() - self.needed_before() - self.cost()
    }

    /// The guesses that perfect play needed on average, before this turn.
    pub fn needed_before(&self) -> f64 {
        mean(self.best_total, self.left)
    }

    /// The same after it: 0 after a win.
    pub fn needed_after(&self) -> f64 {
        mean(self.total_after, self.left_after)
    }
}

impl Review {
    /// Whether every turn is exact.
    pub fn exact(&self) -> bool {
        self.turns.iter().all(|turn| turn.exact)
    }

    /// Whether the coach has finished with every turn.
    pub fn settled(&self) -> bool {
        self.turns.iter().all(|turn| turn.settled)
    }

    /// The guesses that perfect play needs on average: 5.2131 under the default rules.
    pub fn par(&self) -> f64 {
        self.turns.first().map_or(0.0, TurnReview::needed_before)
    }

    /// The expected guesses that all the choices gave away.
    pub fn cost(&self) -> f64 {
        self.turns.iter().map(TurnReview::cost).sum()
    }

    /// The guesses that all the verdicts added: negative for a lucky game.
    pub fn luck(&self) -> f64 {
        self.turns.iter().map(TurnReview::luck).sum()
    }

    /// The guesses that perfect play would still need on average: 0 after a win.
    pub fn still_needed(&self) -> f64 {
        self.turns.last().map_or(0.0, TurnReview::needed_after)
    }
}

fn mean(total: u32, secrets: u32) -> f64 {
    f64::from(total) / f64::from(secrets)
}

impl Coach {
    /// Reviews `turns`, whether the game was won, lost or left unfinished. `on_estimate` hears the review
    /// so far, in which the figures of a turn that is not settled are rough.
    ///
    /// # Errors
    ///
    /// If the turns break the rules, contradict each other, or go on after the end of the game.
    pub fn review(
        &mut self,
        rules: Rules,
        turns: &[Turn],
        mut on_estimate: impl FnMut(Review),
    ) -> Result<Review, HistoryError> {
        if turns.is_empty() {
            return Ok(Review { turns: Vec::new() });
        }
        let stages = Stage::all(rules, turns)?;
        let search = self.search(rules);
        let mut findings: Vec<Findings> = stages
            .iter()
            .map(|stage| stage.examine(&mut |among| search.glance(&stage.position, among)))
            .collect();
        // Late turns are the quickest, and what they find out speeds up the earlier ones.
        while let Some(index) = findings.iter().rposition(|found| !found.settled) {
            on_estimate(assemble(&stages, &findings));
            let stage = &stages[index];
            let found = stage.examine(&mut |among| search.best(&stage.position, among, &mut |_| {}));
            findings[index] = Findings { settled: true, ..found };
        }
        Ok(assemble(&stages, &findings))
    }
}

/// A part of the game in which the same secrets were possible. However long it is, it is searched once.
struct Stage {
    /// As the stage began.
    position: Position,
    /// Those that told nothing, and then the one that ended the stage, if any did.
    turns: Vec<Turn>,
    /// The guess that won, or ruled some secret out.
    closing_guess: Option<Code>,
    /// Whether the last of `turns` was the last allowed.
    has_last_turn: bool,
}

/// What the search says about a [`Stage`].
struct Findings {
    best: Choice,
    /// The best that can win if the stage has the last turn allowed, and otherwise `best`.
    best_at_last: Choice,
    /// That of the closing guess, or else `best`.
    closing: Choice,
    settled: bool,
}

impl Stage {
    /// The last has no closing guess: it holds the secrets that the game left.
    fn all(rules: Rules, turns: &[Turn]) -> Result<Vec<Self>, HistoryError> {
        let mut position = Position::start(rules);
        let mut stages = Vec::new();
        let mut stage = Self::starting_at(&position);
        for &turn in turns {
            stage.has_last_turn = position.is_last_turn();
            stage.turns.push(turn);
            position.play(turn)?;
            if turn.wins() || position.left() < stage.position.left() {
                stage.closing_guess = Some(turn.guess);
                stages.push(stage);
                stage = Self::starting_at(&position);
            }
        }
        stages.push(stage);
        Ok(stages)
    }

    fn starting_at(position: &Position) -> Self {
        Self { position: position.clone(), turns: Vec::new(), closing_guess: None, has_last_turn: false }
    }

    fn examine(&self, find: &mut dyn FnMut(Among) -> Choice) -> Findings {
        let best = find(Among::All);
        let best_at_last = if self.has_last_turn { find(Among::Secrets) } else { best };
        let closing = match self.closing_guess {
            Some(guess) if guess != best.guess => find(Among::Only(guess)),
            _ => best,
        };
        Findings { best, best_at_last, closing, settled: best.exact && best_at_last.exact && closing.exact }
    }

    /// The turn at `place` in this stage. `next` is what the turn led to.
    fn judge(&self, place: usize, found: &Findings, next: Next) -> TurnReview {
        let turn = self.turns[place];
        let left = self.position.left();
        let last_turn = self.has_last_turn && place + 1 == self.turns.len();
        let advised = if last_turn { found.best_at_last } else { found.best };
        let total = if self.is_closed_at(place) { found.closing.total } else { found.best.total + left };
        let exact = found.best.exact && advised.exact && found.closing.exact && next.found.best.exact;
        let mut judged = TurnReview {
            turn,
            left,
            left_after: next.left,
            total,
            error: if self.is_closed_at(place) { found.closing.error } else { 0 },
            best_guess: advised.guess,
            best_total: found.best.total,
            total_after: if turn.wins() { 0 } else { next.found.best.total },
            could_win: self.position.could_be(turn.guess),
            last_turn,
            exact,
            settled: exact || (found.settled && next.found.settled),
        };
        let was_as_good = if last_turn { judged.could_win } else { judged.exact && judged.cost() == 0.0 };
        if was_as_good {
            judged.best_guess = turn.guess;
        }
        judged
    }

    fn is_closed_at(&self, place: usize) -> bool {
        self.closing_guess.is_some() && place + 1 == self.turns.len()
    }
}

/// The stage that follows a turn.
struct Next<'a> {
    left: u32,
    found: &'a Findings,
}

fn assemble(stages: &[Stage], findings: &[Findings]) -> Review {
    let mut turns = Vec::new();
    for (index, stage) in stages.iter().enumerate() {
        for place in 0..stage.turns.len() {
            let after = if stage.is_closed_at(place) { index + 1 } else { index };
            let next = Next { left: stages[after].position.left(), found: &findings[after] };
            turns.push(stage.judge(place, &findings[index], next));
        }
    }
    Review { turns }
}

#[cfg(test)]
mod tests;
