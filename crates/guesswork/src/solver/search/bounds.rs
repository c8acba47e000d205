//! What the size of a set says about its total.

use super::is_provable;
use super::space::{DIGITS, Space};
use crate::engine::bulls_cows::{Length, Rules};

impl Space {
    /// The *reach* of a set is the most verdicts that any guess gets from it, with a win counted twice.
    /// No subset has a greater reach, and no set has more than this.
    pub fn most_reach(&self) -> u32 {
        Self::losing(self.places) as u32 + 2
    }

    /// The bounds for the subsets of a set with `reach`.
    ///
    /// A guess that gets `reach` verdicts saves at most `reach` guesses on three for each secret.
    /// On four for each, it saves that much in each losing part, and three more if it can win.
    #[inline(always)]
    pub fn floor(&self, reach: u32) -> Floor {
        let reach = reach.max(3);
        let losing = reach.min(Self::losing(self.places) as u32);
        let saved = (losing * reach).max(3 + (reach - 2) * reach);
        Floor { found: [1, reach - 1, saved - reach] }
    }
}

/// Lower bounds on the totals of the subsets of a set with a certain reach.
#[derive(Clone, Copy)]
pub struct Floor {
    /// In effect, the most secrets that one, two and three guesses can find.
    pub found: [u32; 3],
}

impl Floor {
    /// The least total of `size` secrets.
    #[inline(always)]
    pub fn of(self, size: u32) -> u32 {
        let [one, two, three] = self.found;
        size + size.saturating_sub(one) + size.saturating_sub(two) + size.saturating_sub(three)
    }
}

/// Sixteenths of a guess: the unit of [`typical_totals`].
pub const FINE: u32 = 16;

/// The usual guesses for each of *n* secrets: `base + slope × ln n + bend × (ln n)²`.
struct Curve {
    base: f32,
    slope: f32,
    bend: f32,
}

impl Curve {
    /// Fitted to the coach's own strategies. In a provable game it only steers the search, so one serves for all.
    fn of(rules: Rules) -> Self {
        let unused = (DIGITS - rules.digits().len()) as f32;
        if is_provable(rules) {
            Self { base: 1.05, slope: 0.455, bend: 0.0 }
        } else if rules.length == Length::Four {
            Self { base: 1.25, slope: 0.375 - 0.004 * unused, bend: 0.0103 }
        } else if rules.repeats {
            Self { base: 1.27, slope: 0.355 - 0.0035 * unused, bend: 0.0052 }
        } else {
            Self { base: 1.27, slope: 0.355 + 0.01 * unused, bend: 0.0068 }
        }
    }
}

/// The usual total for each size up to `most`.
pub fn typical_totals(rules: Rules, most: usize) -> Vec<u32> {
    let Curve { base, slope, bend } = Curve::of(rules);
    // A running sum stands in for the logarithm, whose last bit differs between platforms.
    let mut logarithm = 0.0;
    let typical = |size: usize| {
        let size = size as f32;
        let fitted = size * (base + (slope + bend * logarithm) * logarithm);
        let least = 2.0 * size - 1.0;
        logarithm += 1.0 / (size + 0.5);
        let total = if size < 3.0 { least } else { fitted.max(least) };
        (total * FINE as f32) as u32
    };
    std::iter::once(0).chain((1..=most).map(typical)).collect()
}
