//! The verdicts of up to 32 guesses at once, one in each lane of a vector.
//!
//! The guesses of a block are orders of one hand, so they all have the same digits in common with a secret,
//! and differ only in their bulls. `N` is the number of places. Sums wrap, which they never need to, because
//! a check for overflow would keep them from being vectorised. So would a loop over `0..=N`.

use std::ops::Range;

use super::simd::Aligned;
use super::space::{Digits, Entry, FIRST_VERDICT, Id, PLACES, Space, VERDICTS};

/// The bytes in a vector.
pub const LANES: usize = 32;

/// The most secrets that a lane can count.
pub const BYTE: usize = u8::MAX as usize;

/// A byte for each guess of a block, or for each hand of a group.
pub type Lanes = [u8; LANES];

/// For each losing verdict, how many secrets give it to each guess of a block.
pub type Sizes = [[u16; LANES]; VERDICTS];

/// Three bytes have a bit for each verdict, and two are enough for four places. A field is the bits of the
/// verdicts that have some number of digits in common: one for each number of bulls.
#[repr(align(32))]
struct Field {
    lowest_bit: Lanes,
    /// All ones for the byte that has the field.
    masks: [Lanes; 3],
}

const FIELDS: [Field; PLACES + 1] =
    [field(0, 0), field(0, 1), field(1, 0), field(1, 3), field(0, 3), field(2, 0)];

const fn field(byte: usize, offset: u8) -> Field {
    let mut masks = [[0; LANES]; 3];
    masks[byte] = [u8::MAX; LANES];
    Field { lowest_bit: [1 << offset; LANES], masks }
}

#[repr(C, align(32))]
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

    /// `bit`, moved up by the bulls of one guess. A compiler would turn a plain sum of bulls into scalar code.
    #[inline(always)]
    fn shift<const N: usize>(&self, mut bit: u8, secret: &Entry, lane: usize) -> u8 {
        for place in 0..N {
            let is_bull = self.places[place][lane] == secret.digits[place];
            bit = bit.wrapping_add(bit & u8::from(is_bull).wrapping_neg());
        }
        bit
    }

    /// The most verdicts that one of the guesses gets from `set`, with a win counted twice.
    #[inline(always)]
    pub fn reach<const N: usize>(&self, space: &Space, set: &[Id]) -> u32 {
        let commons = space.commons(self.hand);
        let bytes = if N == PLACES { 3 } else { 2 };
        let mut seen = [[0_u8; LANES]; 3];
        for &secret in set {
            let secret = space.entry(secret);
            let field = &FIELDS[usize::from(commons[secret.hand()])];
            for lane in 0..LANES {
                let bit = self.shift::<N>(field.lowest_bit[lane], secret, lane);
                for byte in 0..bytes {
                    seen[byte][lane] |= bit & field.masks[byte][lane];
                }
            }
        }
        let win = &FIELDS[N];
        let mut most = 0;
        for lane in 0..LANES {
            let mut reach = 0_u8;
            for byte in 0..bytes {
                let can_win = seen[byte][lane] & win.masks[byte][0] & win.lowest_bit[0] << N != 0;
                reach = reach.wrapping_add(seen[byte][lane].count_ones() as u8).wrapping_add(can_win.into());
            }
            most = most.max(reach);
        }
        most.into()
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
        let commons = space.commons(self.hand);
        let Aligned(by_common) = &mut Aligned([[[0_u8; LANES]; N]; PLACES + 1]);
        for &secret in set {
            let secret = space.entry(secret);
            let counts = &mut by_common[usize::from(commons[secret.hand()])];
            for lane in 0..LANES {
                let bulls = self.shift::<N>(1, secret, lane);
                for (number, counts) in counts.iter_mut().enumerate() {
                    counts[lane] = counts[lane].wrapping_add(u8::from(bulls == 1 << number));
                }
            }
        }
        let mut counts = [[0; LANES]; VERDICTS];
        for common in 0..N + 1 {
            for bulls in 0..N.min(common + 1) {
                counts[FIRST_VERDICT[common] + bulls] = by_common[common][bulls];
            }
        }
        counts
    }
}
