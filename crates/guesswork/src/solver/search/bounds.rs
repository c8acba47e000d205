//! What the size of a set says about its total.

use super::space::Space;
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

/// The usual total for each size up to `most`, fitted to solved positions.
pub fn typical_totals(rules: Rules, most: usize) -> Vec<u32> {
    let (base, slope) = if super::is_provable(rules) {
        (1.05, 0.455)
    } else if rules.length == Length::Five {
        (95 as f32 / 100.0, 420 as f32 / 1000.0)
    } else {
        (105 as f32 / 100.0, 455 as f32 / 1000.0)
    };
    // A running sum stands in for the logarithm, whose last bit differs between platforms.
    let mut logarithm = 0.0;
    let typical = |size: usize| {
        let size = size as f32;
        let total = (size * (base + slope * logarithm)).max(2.0 * size - 1.0);
        logarithm += 1.0 / (size + 0.5);
        (total * FINE as f32) as u32
    };
    std::iter::once(0).chain((1..=most).map(typical)).collect()
}
