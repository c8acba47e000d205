//! Sets of secrets as bits, so that thousands of would-be puzzles can be checked in a moment.

use super::Puzzle;
use super::knowledge::PLACES;
use crate::engine::bulls_cows::{Code, Rules, Turn};

/// One bit for each code of a [`Space`].
pub type Secrets = Vec<u64>;

pub struct Space {
    rules: Rules,
    codes: Vec<Code>,
    pub all: Secrets,
    words: Vec<Word>,
}

/// What 64 codes have of each digit.
#[derive(Default)]
struct Word {
    /// Those with the digit in each place.
    at: [[u64; PLACES]; 10],
    /// Those with it at least once, at least twice, and so on.
    copies: [[u64; PLACES]; 10],
}

impl Space {
    pub fn new(rules: Rules) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let all = codes.chunks(64).map(|codes| u64::MAX >> (64 - codes.len())).collect();
        let words = codes.chunks(64).map(Word::of).collect();
        Self { rules, codes, all, words }
    }

    /// Those of `secrets` that would have given this verdict.
    pub fn narrow(&self, secrets: &Secrets, turn: Turn) -> Secrets {
        let narrow = |(&bits, word): (&u64, &Word)| if bits == 0 { 0 } else { bits & word.allowed_by(turn) };
        secrets.iter().zip(&self.words).map(narrow).collect()
    }

    /// `turns` without the spare ones, if exactly one secret fits.
    pub fn puzzle(&self, turns: &[Turn]) -> Option<Puzzle> {
        // For each turn, from the last, what the turns after it leave.
        let mut from_the_end = Vec::with_capacity(turns.len());
        let mut left = self.all.clone();
        for &turn in turns.iter().rev() {
            let fewer = self.narrow(&left, turn);
            from_the_end.push(left);
            left = fewer;
        }
        if size(&left) != 1 {
            return None;
        }
        let mut kept = Vec::new();
        let mut after_kept = self.all.clone();
        for (&turn, after_later) in turns.iter().zip(from_the_end.iter().rev()) {
            let is_spare = common_size(&after_kept, after_later) == 1;
            if !is_spare {
                kept.push(turn);
                after_kept = self.narrow(&after_kept, turn);
            }
        }
        let word = left.iter().position(|&bits| bits != 0)?;
        let secret = self.codes[word * 64 + left[word].trailing_zeros() as usize];
        Some(Puzzle { rules: self.rules, turns: kept, secret })
    }
}

impl Word {
    fn of(codes: &[Code]) -> Self {
        let mut word = Self::default();
        for (index, code) in codes.iter().enumerate() {
            for (place, &digit) in code.digits().iter().enumerate() {
                word.at[usize::from(digit)][place] |= 1 << index;
            }
        }
        for (at, copies) in word.at.iter().zip(&mut word.copies) {
            for &here in at {
                for more in (1..PLACES).rev() {
                    copies[more] |= copies[more - 1] & here;
                }
                copies[0] |= here;
            }
        }
        word
    }

    fn allowed_by(&self, Turn { guess, score }: Turn) -> u64 {
        let mut bulls = Tally::default();
        let mut hits = Tally::default();
        let mut seen = [0; 10];
        for (place, &digit) in guess.digits().iter().enumerate() {
            let digit = usize::from(digit);
            bulls.add(self.at[digit][place]);
            hits.add(self.copies[digit][seen[digit]]);
            seen[digit] += 1;
        }
        bulls.equal(score.bulls) & hits.equal(score.bulls.saturating_add(score.cows))
    }
}

pub fn size(secrets: &Secrets) -> u32 {
    secrets.iter().map(|bits| bits.count_ones()).sum()
}

fn common_size(one: &Secrets, other: &Secrets) -> u32 {
    one.iter().zip(other).map(|(one, other)| (one & other).count_ones()).sum()
}

/// Sixty-four counters side by side, as their ones, twos and fours.
#[derive(Default)]
struct Tally(u64, u64, u64);

impl Tally {
    fn add(&mut self, bits: u64) {
        let carry = self.0 & bits;
        *self = Self(self.0 ^ bits, self.1 ^ carry, self.2 | (self.1 & carry));
    }

    /// The counters that stand at `count`.
    fn equal(&self, count: u8) -> u64 {
        let digit = |bits: u64, weight: u8| if count & weight == 0 { !bits } else { bits };
        if usize::from(count) > PLACES { 0 } else { digit(self.0, 1) & digit(self.1, 2) & digit(self.2, 4) }
    }
}
