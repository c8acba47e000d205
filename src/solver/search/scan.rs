//! The loops that weigh every guess against a set of secrets, 24 guesses or 32 hands at a time.
//!
//! Both first count how many secrets share 0 to 4 digits with each hand. That limits what any order
//! of the hand can do, and most hands need no closer look. Sums wrap, which they never need to,
//! because a check for overflow would keep them from being vectorised.

use std::array::from_fn;

use super::bounds::Floor;
use super::pattern::{FIRST_PATTERN, FIRST_VERDICT, ORDERS, WIN};
use super::simd::vectorised;
use super::space::{Id, Space, hand_and_order};

/// How many hands are counted at once.
const BLOCK: usize = 32;

/// The most secrets that a byte can count.
const BYTE: usize = u8::MAX as usize;

/// A guess that the sizes of its parts do not rule out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// The sum of the usual totals of its parts. Candidates sort by this.
    pub promise: u32,
    pub least: u16,
    pub guess: Id,
}

impl Space {
    /// The reach of `set`, which is known not to exceed `most`. A large set is taken to have that much.
    pub fn reach(&self, set: &[Id], most: u16) -> u16 {
        if set.len() > BYTE {
            return most;
        }
        vectorised(
            #[inline(always)]
            || self.scan_reach(set, most),
        )
    }

    #[inline(always)]
    fn scan_reach(&self, set: &[Id], most: u16) -> u16 {
        let size = set.len() as u16;
        let (mut best, mut last) = (0, usize::MAX);
        // The secrets' own hands are the likeliest, and the only ones that can win.
        for &secret in set {
            let (hand, _) = hand_and_order(secret);
            if hand != last {
                (best, last) = (best.max(self.reach_of_hand(set, hand)), hand);
                if best >= most.min(size + 1) {
                    return best;
                }
            }
        }
        let most = most.min(size).min(FIRST_VERDICT[4] as u16);
        for first in (0..self.legal.len()).step_by(BLOCK) {
            if best >= most {
                break;
            }
            let [none, one, two, three, four] = self.overlaps(set, first);
            let mut hopes = [0; BLOCK];
            for at in 0..BLOCK {
                let few = none[at].min(1).wrapping_add(one[at].min(2));
                let verdicts = few.wrapping_add(two[at].min(3)).wrapping_add(three[at].min(4));
                hopes[at] = if four[at] == 0 { verdicts } else { 0 };
            }
            if u16::from(hopes.iter().fold(0, |top, &hope| hope.max(top))) > best {
                for (hand, &hope) in (first..self.legal.len()).zip(&hopes) {
                    if u16::from(hope) > best {
                        best = best.max(self.reach_of_hand(set, hand));
                    }
                }
            }
        }
        best
    }

    #[inline(always)]
    fn reach_of_hand(&self, set: &[Id], hand: usize) -> u16 {
        let mut seen = [0_u16; ORDERS];
        for &secret in set {
            let bits = &self.patterns.bits[self.pattern(secret, hand)];
            for lane in 0..ORDERS {
                seen[lane] |= bits[lane];
            }
        }
        let (legal, mut best) = (&self.legal[hand], 0);
        for lane in 0..ORDERS {
            let seen = seen[lane] & legal[lane];
            best = best.max((seen.count_ones() as u16).wrapping_add(seen >> WIN));
        }
        best
    }

    /// For the block of hands from `first`, how many secrets share 0 to 4 digits with each.
    #[inline(always)]
    fn overlaps(&self, set: &[Id], first: usize) -> [[u8; BLOCK]; 5] {
        let mut at_least = [[0_u8; BLOCK]; 4];
        for &secret in set {
            let patterns = &self.rows[usize::from(secret)][first..first + BLOCK];
            for (counts, start) in at_least.iter_mut().zip(FIRST_PATTERN) {
                for at in 0..BLOCK {
                    counts[at] = counts[at].wrapping_add(u8::from(patterns[at] >= start));
                }
            }
        }
        let [one, two, three, four] = at_least;
        [minus([set.len() as u8; BLOCK], one), minus(one, two), minus(two, three), minus(three, four), four]
    }

    /// The guesses that may have a total under `limit`, and a lower bound for all the others.
    pub fn candidates(&self, set: &[Id], floor: Floor, limit: u16, typical: &[u32]) -> (Vec<Candidate>, u16) {
        vectorised(
            #[inline(always)]
            || self.scan_candidates(set, floor, limit, typical),
        )
    }

    #[inline(always)]
    fn scan_candidates(
        &self,
        set: &[Id],
        floor: Floor,
        limit: u16,
        typical: &[u32],
    ) -> (Vec<Candidate>, u16) {
        let size = set.len() as u16;
        let (mut found, mut others) = (Vec::new(), u16::MAX);
        for first in (0..self.legal.len()).step_by(BLOCK) {
            let hopes = if set.len() <= BYTE { self.least_by_hand(set, first, floor) } else { [0; BLOCK] };
            for (hand, &hope) in (first..self.legal.len()).zip(&hopes) {
                if hope >= limit {
                    others = others.min(hope);
                    continue;
                }
                let sizes = self.sizes(set, hand);
                let mut totals = [size; ORDERS];
                for sizes in &sizes[..WIN] {
                    for lane in 0..ORDERS {
                        totals[lane] = totals[lane].wrapping_add(floor.of(sizes[lane]));
                    }
                }
                for lane in 0..ORDERS {
                    totals[lane] |= !self.legal[hand][lane];
                }
                let top = totals.iter().fold(u16::MAX, |top, &total| total.min(top));
                if top >= limit {
                    others = others.min(top);
                    continue;
                }
                for (lane, &least) in totals.iter().enumerate() {
                    if least >= limit {
                        others = others.min(least);
                    } else if sizes[..WIN].iter().all(|sizes| sizes[lane] < size) {
                        let promise =
                            sizes[..WIN].iter().map(|sizes| typical[usize::from(sizes[lane])]).sum();
                        found.push(Candidate { promise, least, guess: (hand * ORDERS + lane) as Id });
                    }
                }
            }
        }
        (found, others)
    }

    /// For the block of hands from `first`, the total of each if its secrets fell evenly on its verdicts.
    #[inline(always)]
    fn least_by_hand(&self, set: &[Id], first: usize, floor: Floor) -> [u16; BLOCK] {
        let mut overlaps = self.overlaps(set, first);
        // One secret may be the guess itself, and need nothing more.
        for count in &mut overlaps[4] {
            *count = count.saturating_sub(1);
        }
        let mut least = [set.len() as u16; BLOCK];
        for (counts, verdicts) in overlaps.iter().zip([1, 2, 3, 4, 3]) {
            for at in 0..BLOCK {
                least[at] = least[at].wrapping_add(floor.spread(u16::from(counts[at]), verdicts));
            }
        }
        least
    }

    /// For each verdict, how many secrets give it to each order of `hand`.
    #[inline(always)]
    fn sizes(&self, set: &[Id], hand: usize) -> [[u16; ORDERS]; WIN + 1] {
        let mut sizes = [[0_u16; ORDERS]; WIN + 1];
        for secrets in set.chunks(BYTE) {
            let mut counts = [[[0_u8; ORDERS]; 4]; 5];
            for &secret in secrets {
                let pattern = self.pattern(secret, hand);
                let counts = counts[usize::from(self.patterns.common[pattern])].as_flattened_mut();
                for (count, &one) in counts.iter_mut().zip(self.patterns.tallies[pattern].as_flattened()) {
                    *count = count.wrapping_add(one);
                }
            }
            for common in 0..5 {
                for bulls in 0..=common.min(3) {
                    let (sizes, counts) = (&mut sizes[FIRST_VERDICT[common] + bulls], &counts[common][bulls]);
                    for lane in 0..ORDERS {
                        sizes[lane] = sizes[lane].wrapping_add(u16::from(counts[lane]));
                    }
                }
            }
        }
        sizes
    }
}

#[inline(always)]
fn minus(all: [u8; BLOCK], some: [u8; BLOCK]) -> [u8; BLOCK] {
    from_fn(|at| all[at].wrapping_sub(some[at]))
}
