//! Lists the codes that fit some verdicts, without trying each of up to 100,000.
//!
//! A code is built from the left, and each place takes only the digits that keep every verdict within reach.

use super::code::LONGEST;
use super::{Code, Rules, Turn, Zero};

/// A bit for each digit, with 0 the lowest.
type DigitSet = u16;

/// The codes that `rules` and `turns` allow, in ascending order.
pub(super) struct Possible<'a> {
    rules: Rules,
    turns: &'a [Turn],
    /// The code being built. Only the digits before `place` are settled.
    digits: [u8; LONGEST],
    place: usize,
    /// For each place up to `place`, the digits that have yet to be put there.
    untried: [DigitSet; LONGEST],
}

impl<'a> Possible<'a> {
    pub(super) fn new(rules: Rules, turns: &'a [Turn]) -> Self {
        let mut possible = Self { rules, turns, digits: [0; LONGEST], place: 0, untried: [0; LONGEST] };
        possible.untried[0] = possible.choices();
        possible
    }

    /// The digits that may stand at `place`.
    fn choices(&self) -> DigitSet {
        let start = &self.digits[..self.place];
        let mut choices = allowed_by_rules(self.rules, start);
        for turn in self.turns {
            choices &= allowed_by_turn(turn, start);
        }
        choices
    }
}

impl Iterator for Possible<'_> {
    type Item = Code;

    fn next(&mut self) -> Option<Code> {
        loop {
            let untried = self.untried[self.place];
            if untried == 0 {
                self.place = self.place.checked_sub(1)?;
                continue;
            }
            let lowest = untried.trailing_zeros() as u8;
            self.untried[self.place] &= !only(lowest);
            self.digits[self.place] = lowest;
            if self.place + 1 == self.rules.length.digits() {
                return Some(Code::padded(self.digits, self.rules.length));
            }
            self.place += 1;
            self.untried[self.place] = self.choices();
        }
    }
}

fn only(digit: u8) -> DigitSet {
    1 << digit
}

/// The digits that `rules` let follow `start`.
fn allowed_by_rules(rules: Rules, start: &[u8]) -> DigitSet {
    let mut allowed = only(rules.highest.digit() + 1) - 1;
    if rules.zero == Zero::Never || (rules.zero == Zero::NotFirst && start.is_empty()) {
        allowed &= !only(0);
    }
    if !rules.repeats {
        for &digit in start {
            allowed &= !only(digit);
        }
    }
    allowed
}

/// The digits that can follow `start` and leave the verdict of `turn` within reach.
fn allowed_by_turn(Turn { guess, score }: &Turn, start: &[u8]) -> DigitSet {
    let guess = guess.digits();
    let Some(&guessed_here) = guess.get(start.len()) else { return 0 };

    let mut unmatched = [0_u8; 10];
    let mut with_unmatched = 0;
    for &digit in guess {
        unmatched[usize::from(digit)] += 1;
        with_unmatched |= only(digit);
    }
    let mut bulls_wanted = usize::from(score.bulls);
    let mut shared_wanted = bulls_wanted + usize::from(score.cows);
    for (place, &digit) in start.iter().enumerate() {
        bulls_wanted -= usize::from(digit == guess[place]);
        let copies = &mut unmatched[usize::from(digit)];
        if *copies > 0 {
            *copies -= 1;
            shared_wanted -= 1;
        }
        if *copies == 0 {
            with_unmatched &= !only(digit);
        }
    }

    let places_left = guess.len() - start.len();
    on_course(bulls_wanted, places_left, only(guessed_here))
        & on_course(shared_wanted, places_left, with_unmatched)
}

/// The digits for the next of `places_left`, if just `wanted` of those places must take one of `scoring`.
fn on_course(wanted: usize, places_left: usize, scoring: DigitSet) -> DigitSet {
    if wanted == 0 {
        !scoring
    } else if wanted < places_left {
        DigitSet::MAX
    } else if wanted == places_left {
        scoring
    } else {
        0
    }
}
