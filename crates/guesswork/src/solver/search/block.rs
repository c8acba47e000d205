//! The verdicts of up to 32 guesses at once, one in each lane of a vector.
//!
//! The guesses of a block are orders of one hand, so they all have the same digits in common with a secret,
//! and differ only in their bulls. `N` is the number of places. Sums wrap, which they never need to, because
//! a check for overflow would keep them from being vectorised.

use std::ops::Range;

use super::space::{Digits, FIRST_VERDICT, Id, PLACES, Space, VERDICTS};

/// The bytes in a vector.
pub const LANES: usize = 32;

/// The most secrets that a lane can count.
pub const BYTE: usize = u8::MAX as usize;

/// A byte for each guess of a block, or for each hand of a group.
pub type Lanes = [u8; LANES];

/// For each losing verdict, how many secrets give it to each guess of a block.
pub type Sizes = [[u16; LANES]; VERDICTS];

pub struct Block {
    /// For each place, the digit that each guess has there. Spare lanes repeat the first guess.
    places: [Lanes; PLACES],
    pub guesses: Range<Id>,
    hand: usize,
}

impl Block {
    /// `codes` are orders of `hand`, and their ids start at `first`.
    pub fn new(hand: usize, first: Id, codes: &[Digits]) -> Self {
        let code = |lane: usize| codes.get(lane).unwrap_or(&codes[0]);
        let places = std::array::from_fn(|place| std::array::from_fn(|lane| code(lane)[place]));
        Self { places, guesses: first..first + codes.len() as Id, hand }
    }

    /// The most verdicts that one of the guesses gets from `set`, with a win counted twice.
    #[inline(always)]
    pub fn reach<const N: usize>(&self, space: &Space, set: &[Id]) -> u32 {
        let commons = space.commons(self.hand).as_flattened();
        // For each number of digits in common, a bit for each number of bulls.
        let mut seen = [[0_u8; LANES]; PLACES + 1];
        for &secret in set {
            let secret = space.entry(secret);
            let mut bits = [1_u8; LANES];
            for place in 0..N {
                for lane in 0..LANES {
                    let is_bull = self.places[place][lane] == secret.digits[place];
                    bits[lane] = bits[lane].wrapping_add(if is_bull { bits[lane] } else { 0 });
                }
            }
            let seen = &mut seen[usize::from(commons[secret.hand()])];
            for lane in 0..LANES {
                seen[lane] |= bits[lane];
            }
        }
        let mut reach = [0_u8; LANES];
        for lane in 0..LANES {
            reach[lane] = seen[N][lane] >> N;
        }
        for seen in &seen[..=N] {
            for lane in 0..LANES {
                reach[lane] = reach[lane].wrapping_add(seen[lane].count_ones() as u8);
            }
        }
        reach.into_iter().fold(0, u8::max).into()
    }

    /// Writes the sizes of the parts into which each guess splits `set`.
    #[inline(always)]
    pub fn measure<const N: usize>(&self, space: &Space, set: &[Id], sizes: &mut Sizes) {
        sizes[..Space::losing(N)].fill([0; LANES]);
        for secrets in set.chunks(BYTE) {
            let counts = self.count::<N>(space, secrets);
            for verdict in 0..Space::losing(N) {
                for lane in 0..LANES {
                    sizes[verdict][lane] = sizes[verdict][lane].wrapping_add(counts[verdict][lane].into());
                }
            }
        }
    }

    /// As [`measure`](Self::measure), for at most [`BYTE`] secrets.
    #[inline(always)]
    pub fn count<const N: usize>(&self, space: &Space, set: &[Id]) -> [Lanes; VERDICTS] {
        let commons = space.commons(self.hand).as_flattened();
        let mut by_common = [[[0_u8; LANES]; N]; PLACES + 1];
        for &secret in set {
            let secret = space.entry(secret);
            let mut bulls = [0_u8; LANES];
            for place in 0..N {
                for lane in 0..LANES {
                    let is_bull = self.places[place][lane] == secret.digits[place];
                    bulls[lane] = bulls[lane].wrapping_add(is_bull.into());
                }
            }
            let counts = &mut by_common[usize::from(commons[secret.hand()])];
            for number in 0..N {
                for lane in 0..LANES {
                    let is_it = bulls[lane] == number as u8;
                    counts[number][lane] = counts[number][lane].wrapping_add(is_it.into());
                }
            }
        }
        let mut counts = [[0; LANES]; VERDICTS];
        for common in 0..=N {
            for bulls in 0..N.min(common + 1) {
                counts[FIRST_VERDICT[common] + bulls] = by_common[common][bulls];
            }
        }
        counts
    }
}
