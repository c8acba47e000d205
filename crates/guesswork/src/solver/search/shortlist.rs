//! The few most promising guesses for a set, found without weighing them all.
//!
//! Hands are ranked by how evenly they split the set by digits in common, and only the orders of the
//! best hands are weighed. So the best guess may be missed: nothing here is part of a proof.

use super::block::{BYTE, LANES};
use super::scan::{Candidate, Pool};
use super::simd::{for_places, vectorised};
use super::space::{Id, PLACES, Space, VERDICTS};

/// The hands that are weighed even for one guess. Each guess wanted adds two.
const FEWEST_HANDS: usize = 16;

/// In a set of this size, hands that split it alike are nearly always the same but for a symmetry.
const TELLING: usize = 100;

/// The parts, in eighths, into which the bulls of a good order split the secrets with 0 to 5 digits in common.
const SPREAD: [usize; PLACES + 1] = [8, 15, 21, 25, 28, 28];

#[derive(Clone, Copy)]
struct RankedHand {
    promise: u32,
    hand: usize,
}

/// A candidate, with a hash of the sizes of its parts.
struct Weighed {
    candidate: Candidate,
    shape: u32,
}

impl Space {
    /// At most `width` guesses that tell something, likeliest first. No two have parts of the same sizes,
    /// which keeps symmetric guesses from filling the list.
    pub fn shortlist(&self, set: &[Id], pool: Pool, width: usize, typical: &[u32]) -> Vec<Candidate> {
        let hands = for_places!(self.rank_hands(set, pool, typical));
        let enough = FEWEST_HANDS + 2 * width;
        let mut best = Vec::new();
        for (seen, ranked) in hands.iter().enumerate() {
            if seen >= enough && !best.is_empty() {
                break;
            }
            for_places!(self.weigh(set, ranked.hand, pool, width, typical, &mut best));
        }
        best.into_iter().map(|weighed| weighed.candidate).collect()
    }

    #[inline(always)]
    fn rank_hands<const N: usize>(&self, set: &[Id], pool: Pool, typical: &[u32]) -> Vec<RankedHand> {
        let absent = self.absent(set);
        let mut hands = Vec::with_capacity(self.hands.len());
        for group in 0..self.groups {
            let mut overlaps = [[0_u16; LANES]; PLACES + 1];
            for secrets in set.chunks(BYTE) {
                let counts = self.overlaps::<N>(secrets, group);
                for (sum, &count) in overlaps.as_flattened_mut().iter_mut().zip(counts.as_flattened()) {
                    *sum = sum.wrapping_add(count.into());
                }
            }
            for (lane, hand) in (group * LANES..self.hands.len()).take(LANES).enumerate() {
                let can_win = overlaps[N][lane] > 0;
                if (can_win || pool == Pool::All) && !absent.make_needless(&self.hands[hand]) {
                    let mut promise = 0;
                    for common in 0..N + 1 {
                        let count = usize::from(overlaps[common][lane]) - usize::from(common == N && can_win);
                        promise += spread_total(count, SPREAD[common], typical);
                    }
                    hands.push(RankedHand { promise, hand });
                }
            }
        }
        hands.sort_unstable_by_key(|ranked| u64::from(ranked.promise) << 32 | ranked.hand as u64);
        if set.len() >= TELLING {
            hands.dedup_by_key(|ranked| ranked.promise);
        }
        hands
    }

    /// Adds the orders of `hand` to the `best`, where they belong among the first `width`.
    #[inline(always)]
    fn weigh<const N: usize>(
        &self,
        set: &[Id],
        hand: usize,
        pool: Pool,
        width: usize,
        typical: &[u32],
        best: &mut Vec<Weighed>,
    ) {
        let mut sizes = [[0; LANES]; VERDICTS];
        for block in self.blocks(hand) {
            block.measure::<N>(self, set, &mut sizes);
            for (lane, guess) in block.guesses.clone().enumerate() {
                let sizes = sizes[..Self::losing(N)].iter().map(|sizes| usize::from(sizes[lane]));
                let promise = sizes.clone().map(|size| typical[size]).sum();
                let is_beaten = best.get(width - 1).is_some_and(|last| last.candidate.promise <= promise);
                if is_beaten || !pool.includes(set, guess) || sizes.clone().any(|size| size == set.len()) {
                    continue;
                }
                let shape = sizes.fold(0_u32, |hash, size| hash.wrapping_mul(31).wrapping_add(size as u32));
                if best.iter().all(|other| other.shape != shape) {
                    let place = best.partition_point(|other| other.candidate.promise <= promise);
                    best.insert(place, Weighed { candidate: Candidate { promise, least: 0, guess }, shape });
                    best.truncate(width);
                }
            }
        }
    }
}

/// The usual total of `count` secrets that fall evenly on `eighths / 8` parts.
#[inline(always)]
fn spread_total(count: usize, eighths: usize, typical: &[u32]) -> u32 {
    let size = count * 8 / eighths;
    let spare = count * 8 % eighths;
    (typical[size] * (eighths - spare) as u32 + typical[size + 1] * spare as u32) / 8
}
