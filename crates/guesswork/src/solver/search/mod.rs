//! Finds the guess with the least total. `docs/coach.md` explains the method.

mod bounds;
mod parts;
mod pattern;
mod prover;
mod scan;
mod simd;
mod space;
mod symmetry;
mod table;

use self::bounds::MAX_REACH;
use self::parts::Parts;
use self::prover::{NO_LIMIT, OutOfTime, Prover};
use self::space::{Id, Space};
use self::symmetry::Symmetry;
use super::openings::Book;
use super::position::Position;
use crate::engine::bulls_cows::{Code, Rules, Score, Turn};

/// The work after which an estimate is given: a few frames in a browser.
const MOMENT: u64 = 1_000_000;

/// An estimate still solves sets of up to this size exactly.
const SMALL: usize = 40;

/// The guesses to choose from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Among {
    All,
    Secrets,
    Only(Code),
}

impl Among {
    /// On the last turn, a guess that cannot win is sure to lose.
    pub fn sensible(position: &Position) -> Self {
        if position.is_last_turn() { Self::Secrets } else { Self::All }
    }

    fn includes(self, position: &Position, guess: Code) -> bool {
        match self {
            Self::All => true,
            Self::Secrets => position.could_be(guess),
            Self::Only(only) => guess == only,
        }
    }
}

/// A guess, with its total.
///
/// Where a proof is out of reach, the total under [`Among::Only`] is that of the coach's own guess plus the
/// difference that one estimator finds between the two. So it is never the lower, and is equal for the coach's own.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub guess: Code,
    pub total: u32,
    /// Whether no guess to choose from can do better.
    pub exact: bool,
    /// Under [`Among::Only`], how much of that difference may be the estimator's fault. Otherwise 0.
    pub error: u32,
}

/// The search under one set of rules.
pub(super) struct Search {
    rules: Rules,
    book: Book,
    prover: Prover,
}

impl Search {
    pub fn new(rules: Rules, book: Book) -> Self {
        Self { rules, book, prover: Prover::new(Space::new(rules)) }
    }

    pub fn open_book(&mut self, book: Book) {
        self.book = book;
    }

    pub fn is_for(&self, rules: Rules) -> bool {
        (self.rules.length, self.rules.zero) == (rules.length, rules.zero)
    }

    /// Exact if that takes only a moment, and otherwise an estimate.
    pub fn quick(&mut self, position: &Position, among: Among) -> Choice {
        self.prover.allowance = MOMENT;
        let proven = self.prove(position, among, &mut |_| {});
        proven.unwrap_or_else(|OutOfTime| self.unhurried(|search| search.estimate(position, among)))
    }

    /// The last word, which is an estimate where a proof is out of reach. If it takes more than a moment,
    /// `report` hears ever better estimates first.
    pub fn best(&mut self, position: &Position, among: Among, report: &mut dyn FnMut(Choice)) -> Choice {
        let mut told = self.quick(position, among);
        if told.exact {
            return told;
        }
        report(told);
        let mut report_if_better = |found: Choice| {
            if found.total < told.total {
                told = found;
                report(found);
            }
        };
        self.unhurried(|search| search.prove(position, among, &mut report_if_better))
    }

    /// The guesses that differ from `guess` only by a symmetry of the position, itself included.
    pub fn equals(&self, position: &Position, guess: Code) -> Vec<Code> {
        let space = &self.prover.space;
        let mut symmetry = Symmetry::of(space, &space.set(&position.secrets));
        symmetry.meet(space, space.id(guess)).iter().map(|&id| space.code(id)).collect()
    }

    fn unhurried(&mut self, job: impl FnOnce(&mut Self) -> Result<Choice, OutOfTime>) -> Choice {
        self.prover.allowance = u64::MAX;
        job(self).expect("the allowance lasts for millennia")
    }

    /// The guesses worth trying, likeliest first, each with a lower bound. The order depends on
    /// nothing but the position, so neither does the choice between equals.
    fn guesses(&self, position: &Position, set: &[Id], among: Among) -> Vec<(Code, u16)> {
        if let Among::Only(guess) = among {
            return vec![(guess, 0)];
        }
        let space = &self.prover.space;
        let (candidates, _) = self.prover.candidates(set, space.reach(set, MAX_REACH), NO_LIMIT);
        let guesses = candidates.iter().map(|candidate| (space.code(candidate.guess), candidate.least));
        guesses.filter(|&(guess, _)| among.includes(position, guess)).collect()
    }

    fn prove(
        &mut self,
        position: &Position,
        among: Among,
        report: &mut dyn FnMut(Choice),
    ) -> Result<Choice, OutOfTime> {
        let opening = self.book.find(&position.telling);
        if let Some((guess, total)) = opening.filter(|&(guess, _)| among.includes(position, guess)) {
            return Ok(Choice { guess, total: total.into(), exact: true, error: 0 });
        }
        let set = self.prover.space.set(&position.secrets);
        let reach = self.prover.space.reach(&set, MAX_REACH);
        let mut parts = Parts::with_room_for(&set);
        let mut best = position.secrets[0];
        let mut best_can_win = true;
        let mut least_total = NO_LIMIT;
        let guesses = self.guesses(position, &set, among);
        let mut symmetry =
            if guesses.len() > 1 { Symmetry::of(&self.prover.space, &set) } else { Symmetry::none() };
        for (guess, least) in guesses {
            let wins_a_tie = !best_can_win && position.could_be(guess);
            let id = self.prover.space.id(guess);
            let limit = least_total + u16::from(wins_a_tie);
            if least < limit && !symmetry.meet(&self.prover.space, id).is_empty() {
                self.recall_parts(position, &set, guess, &mut parts);
                let total = self.prover.price(&set, id, &mut parts, reach, limit)?;
                if total < limit {
                    best = guess;
                    best_can_win = position.could_be(guess);
                    least_total = total;
                    report(Choice { guess, total: total.into(), exact: false, error: 0 });
                }
            }
        }
        Ok(Choice { guess: best, total: least_total.into(), exact: true, error: 0 })
    }

    /// Tells the prover what the book knows about the positions after `guess`.
    fn recall_parts(&mut self, position: &Position, set: &[Id], guess: Code, parts: &mut Parts) {
        if !self.book.may_have_parts(position) {
            return;
        }
        parts.split(&self.prover.space, set, self.prover.space.id(guess));
        for part in parts.iter().filter(|part| !part.is_empty()) {
            let turn = Turn { guess, score: Score::of(self.prover.space.code(part[0]), guess) };
            let news = (part.len() < set.len()).then_some(turn);
            let turns: Vec<Turn> = position.telling.iter().copied().chain(news).collect();
            if let Some((_, total)) = self.book.find(&turns) {
                self.prover.learn(part, total);
            }
        }
    }

    fn estimate(&mut self, position: &Position, among: Among) -> Result<Choice, OutOfTime> {
        let set = self.prover.space.set(&position.secrets);
        let (guess, _) = self.guesses(position, &set, among)[0];
        let total = self.greedy_total(&set, self.prover.space.id(guess))?;
        Ok(Choice { guess, total: total.into(), exact: false, error: 0 })
    }

    /// The total of `guess`, followed by the likeliest guess wherever the best is slow to find.
    fn greedy_total(&mut self, set: &[Id], guess: Id) -> Result<u16, OutOfTime> {
        let mut parts = Parts::with_room_for(set);
        let mut total = set.len() as u16;
        parts.split(&self.prover.space, set, guess);
        for part in parts.iter() {
            total += if part.len() <= SMALL || self.prover.known(part).is_some_and(|bound| bound.exact) {
                self.prover.solve(part, MAX_REACH, NO_LIMIT)?.total
            } else {
                let (candidates, _) = self.prover.candidates(part, MAX_REACH, NO_LIMIT);
                self.greedy_total(part, candidates[0].guess)?
            };
        }
        Ok(total)
    }
}
