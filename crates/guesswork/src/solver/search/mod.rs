//! Finds the guess with the least total, under any rules. `docs/coach.md` explains the method.

// The scans count lanes and places by index, in the forms that the compiler vectorises.
#![allow(clippy::needless_range_loop)]

mod block;
mod bounds;
mod estimate;
mod parts;
mod proof;
mod prover;
mod scan;
mod shortlist;
mod simd;
mod space;
mod symmetry;
mod table;

pub(super) use self::estimate::Round;
use self::prover::{OutOfTime, Prover};
use self::space::Space;
use self::symmetry::Symmetry;
use super::openings::Book;
use super::position::Position;
use crate::engine::bulls_cows::{Code, Length, Rules, TurnLimit};

/// The work after which an estimate is given: a few frames in a browser.
const MOMENT: u64 = 1_000_000;

/// A thorough search of more secrets than this overflows the usual table.
const VAST: usize = 6000;

/// Whether every position under `rules` can be proven while a player waits.
pub(super) fn is_provable(rules: Rules) -> bool {
    let has_six_digits = rules.digits().len() == 6;
    match rules.length {
        Length::Three => true,
        Length::Four => !rules.repeats || has_six_digits,
        Length::Five => !rules.repeats && has_six_digits,
    }
}

/// Under other rules, the most secrets in a position that is proven.
pub(super) fn most_proven(rules: Rules) -> usize {
    if rules.length == Length::Five { 80 } else { 100 }
}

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

impl Choice {
    pub fn estimate(guess: Code, total: u32) -> Self {
        Self { guess, total, exact: false, error: 0 }
    }
}

/// The search for one kind of code.
pub(super) struct Search {
    book: Book,
    prover: Prover,
}

impl Search {
    pub fn new(rules: Rules, book: Book) -> Self {
        Self { book, prover: Prover::new(Space::new(rules)) }
    }

    pub fn open_book(&mut self, book: Book) {
        self.book = book;
    }

    /// The turn limit makes no difference to a search.
    pub fn is_for(&self, rules: Rules) -> bool {
        let unlimited = |rules| Rules { limit: TurnLimit::Unlimited, ..rules };
        unlimited(self.rules()) == unlimited(rules)
    }

    fn rules(&self) -> Rules {
        self.prover.space.rules
    }

    /// How many codes the rules allow.
    pub fn codes(&self) -> usize {
        self.prover.space.size()
    }

    fn can_prove(&self, position: &Position) -> bool {
        is_provable(self.rules()) || position.secrets.len() <= most_proven(self.rules())
    }

    /// Exact if that takes only a moment, and otherwise an estimate.
    pub fn quick(&mut self, position: &Position, among: Among) -> Choice {
        if let Some(opening) =
            self.book.choice(position).filter(|opening| among.includes(position, opening.guess))
        {
            return opening;
        }
        if self.can_prove(position) {
            self.prover.allowance = MOMENT;
            let proven = self.prove(position, among, &mut |_| {});
            return proven.unwrap_or_else(|OutOfTime| self.estimate(position, among));
        }
        match among {
            Among::Only(guess) => {
                let own = self.quick(position, Among::All);
                self.compare(position, own, guess)
            }
            Among::All | Among::Secrets => self.estimate(position, among),
        }
    }

    /// The last word, which is an estimate where a proof is out of reach. If it takes more than a moment,
    /// `report` hears ever better estimates first.
    pub fn best(&mut self, position: &Position, among: Among, report: &mut dyn FnMut(Choice)) -> Choice {
        let mut told = self.quick(position, among);
        if told.exact || !self.can_prove(position) {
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

    /// The best of all guesses, however long the proof takes.
    pub fn proven(&mut self, position: &Position) -> Choice {
        self.make_room_for(position);
        self.unhurried(|search| search.prove(position, Among::All, &mut |_| {}))
    }

    /// The guesses that differ from `guess` only by a symmetry of the position, itself included.
    pub fn equals(&self, position: &Position, guess: Code) -> Vec<Code> {
        let space = &self.prover.space;
        let mut symmetry = Symmetry::of(space, &space.set(&position.secrets));
        symmetry.meet(space, space.id(guess)).iter().map(|&id| space.code(id)).collect()
    }

    fn make_room_for(&mut self, position: &Position) {
        if position.secrets.len() > VAST {
            self.prover.table.enlarge();
        }
    }

    fn unhurried<T>(&mut self, job: impl FnOnce(&mut Self) -> Result<T, OutOfTime>) -> T {
        self.prover.allowance = u64::MAX;
        job(self).expect("the allowance lasts for millennia")
    }
}
