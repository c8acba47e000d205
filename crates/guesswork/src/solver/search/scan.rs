//! The loops that weigh every guess against a set of secrets, and miss none that matters.
//!
//! Both first count how many secrets share 0 to `N` digits with each hand. That limits what any order
//! of the hand can do, and most hands need no closer look.

use std::ops::Range;

use super::block::{BYTE, Block, LANES, Lanes, Sizes};
use super::bounds::Floor;
use super::simd::{for_places, vectorised};
use super::space::{FIRST_VERDICT, Id, PLACES, Space, VERDICTS};

/// Up to this size, a set has so few hands that it pays to try them before counting for all the others.
const FEW_HANDS: usize = 20;

/// A guess that the sizes of its parts do not rule out.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The sum of the usual totals of its parts.
    pub promise: u32,
    /// A lower bound on its total.
    pub least: u32,
    pub guess: Id,
}

/// The guesses to look at.
#[derive(Clone, Copy, PartialEq)]
pub enum Pool {
    All,
    Secrets,
}

/// A search for the guesses that may have a total under `limit`.
pub struct Sieve<'a> {
    pub pool: Pool,
    /// The groups of hands to look in.
    pub groups: Range<usize>,
    pub floor: Floor,
    pub limit: u32,
    pub typical: &'a [u32],
}

/// What a [`Sieve`] lets through.
pub struct Sifted {
    /// Likeliest first.
    pub candidates: Vec<Candidate>,
    /// A lower bound for all the other guesses.
    pub others: u32,
}

impl Pool {
    #[inline(always)]
    pub fn includes(self, set: &[Id], guess: Id) -> bool {
        self == Self::All || set.binary_search(&guess).is_ok()
    }
}

impl Candidate {
    /// Likelier guesses come first, and equals in the order of their ids.
    pub fn rank(&self) -> u64 {
        u64::from(self.promise) << 32 | u64::from(self.guess)
    }
}

impl Space {
    /// The reach of `set`, which is known not to exceed `most`. A large set is taken to have that much.
    pub fn reach(&self, set: &[Id], most: u32) -> u32 {
        if set.len() > BYTE { most } else { for_places!(self.scan_reach(set, most)) }
    }

    #[inline(always)]
    fn scan_reach<const N: usize>(&self, set: &[Id], most: u32) -> u32 {
        let size = set.len() as u32;
        let mut most = most.min(size + 1);
        let mut best = 0;
        // The secrets' own hands are the likeliest and the only ones that can win, and a small set has few.
        let own_first = set.len() <= FEW_HANDS;
        if own_first {
            for hand in self.own_hands(set) {
                best = best.max(self.reach_of_hand::<N>(set, hand));
                if best >= most {
                    return best;
                }
            }
            most = most.min(size).min(FIRST_VERDICT[N] as u32);
            if best >= most {
                return best;
            }
        }
        let mut hopes = Vec::with_capacity(self.groups);
        for group in 0..self.groups {
            hopes.push(most_verdicts::<N>(&self.overlaps::<N>(set, group), own_first, most as u8));
        }
        // The most hopeful hands come first, until no other can beat the best.
        let absent = self.absent(set);
        let mut hope = most;
        while hope > best {
            for (group, hopes) in hopes.iter().enumerate() {
                let mut lanes = 0_u32;
                for lane in 0..LANES {
                    lanes |= u32::from(hopes[lane] == hope as u8) << lane;
                }
                while lanes != 0 && hope > best {
                    let hand = group * LANES + lanes.trailing_zeros() as usize;
                    lanes &= lanes - 1;
                    if self.hands.get(hand).is_some_and(|hand| !absent.make_needless(hand)) {
                        best = best.max(self.reach_of_hand::<N>(set, hand));
                    }
                }
            }
            hope -= 1;
        }
        best
    }

    #[inline(always)]
    fn reach_of_hand<const N: usize>(&self, set: &[Id], hand: usize) -> u32 {
        let mut best = 0;
        for block in self.blocks(hand) {
            best = best.max(block.reach::<N>(self, set));
        }
        best
    }

    /// The hands of the secrets, each once.
    #[inline(always)]
    fn own_hands(&self, set: &[Id]) -> impl Iterator<Item = usize> {
        let mut last = usize::MAX;
        let hands = set.iter().map(|&secret| self.entry(secret).hand());
        hands.filter(move |&hand| std::mem::replace(&mut last, hand) != hand)
    }

    /// The secret that gets the most verdicts from `set`.
    pub fn widest_secret(&self, set: &[Id]) -> Id {
        vectorised(
            #[inline(always)]
            || {
                let mut widest = set[0];
                let mut most = 0;
                for &guess in set {
                    let scorer = self.scorer(guess);
                    let mut seen = 0_u32;
                    for &secret in set {
                        seen |= 1 << scorer.verdict(secret);
                    }
                    if seen.count_ones() >= most {
                        widest = guess;
                        most = seen.count_ones();
                    }
                }
                widest
            },
        )
    }

    /// For each hand of `group`, how many of at most [`BYTE`] secrets share 0 to `N` digits with it.
    #[inline(always)]
    pub fn overlaps<const N: usize>(&self, set: &[Id], group: usize) -> [Lanes; PLACES + 1] {
        let mut counts = [[0_u8; LANES]; PLACES + 1];
        for &secret in set {
            let commons = self.commons_with(self.entry(secret).hand(), group);
            for lane in 0..LANES {
                for common in 0..N + 1 {
                    let is_it = commons[lane] == common as u8;
                    counts[common][lane] = counts[common][lane].wrapping_add(is_it.into());
                }
            }
        }
        counts
    }

    pub fn sift(&self, set: &[Id], sieve: &Sieve<'_>) -> Sifted {
        let mut sifted = for_places!(self.scan_candidates(set, sieve));
        sifted.candidates.sort_unstable_by_key(Candidate::rank);
        sifted
    }

    #[inline(always)]
    fn scan_candidates<const N: usize>(&self, set: &[Id], sieve: &Sieve<'_>) -> Sifted {
        let mut sifted = Sifted { candidates: Vec::new(), others: u32::MAX };
        let hands = match sieve.pool {
            Pool::All => self.hopeful_hands::<N>(set, sieve, &mut sifted.others),
            Pool::Secrets => self.own_hands(set).collect(),
        };
        let mut sizes = [[0; LANES]; VERDICTS];
        for hand in hands {
            for block in self.blocks(hand) {
                if set.len() <= BYTE {
                    let counts = block.count::<N>(self, set);
                    let leasts = least_by_guess::<N>(&counts, set.len(), sieve.floor);
                    let least = leasts.into_iter().fold(u16::MAX, u16::min).into();
                    if least >= sieve.limit {
                        sifted.others = sifted.others.min(least);
                        continue;
                    }
                    for (lane, guess) in block.guesses.clone().enumerate() {
                        let sizes = counts[..Self::losing(N)].iter().map(|counts| counts[lane].into());
                        sifted.consider(set, sieve, guess, leasts[lane].into(), sizes);
                    }
                } else {
                    self.sift_large::<N>(set, sieve, block, &mut sizes, &mut sifted);
                }
            }
        }
        sifted
    }

    #[inline(always)]
    fn sift_large<const N: usize>(
        &self,
        set: &[Id],
        sieve: &Sieve<'_>,
        block: &Block,
        sizes: &mut Sizes,
        sifted: &mut Sifted,
    ) {
        block.measure::<N>(self, set, sizes);
        for (lane, guess) in block.guesses.clone().enumerate() {
            let sizes = sizes[..Self::losing(N)].iter().map(|sizes| usize::from(sizes[lane]));
            let least = set.len() as u32 + sizes.clone().map(|size| sieve.floor.of(size as u32)).sum::<u32>();
            sifted.consider(set, sieve, guess, least, sizes);
        }
    }

    /// The hands that may have an order under the limit. `others` is lowered to a bound for the rest.
    #[inline(always)]
    fn hopeful_hands<const N: usize>(&self, set: &[Id], sieve: &Sieve<'_>, others: &mut u32) -> Vec<usize> {
        let absent = self.absent(set);
        let mut hands = Vec::with_capacity(sieve.groups.len() * LANES);
        for group in sieve.groups.clone() {
            let leasts = if set.len() <= BYTE {
                least_by_hand::<N>(self.overlaps::<N>(set, group), set.len(), sieve.floor)
            } else {
                [0; LANES]
            };
            for (hand, least) in (group * LANES..self.hands.len()).zip(leasts) {
                if u32::from(least) >= sieve.limit {
                    *others = (*others).min(least.into());
                } else if !absent.make_needless(&self.hands[hand]) {
                    hands.push(hand);
                }
            }
        }
        hands
    }
}

impl Sifted {
    /// Takes in a guess whose parts have `sizes`, unless it is over the limit or tells nothing.
    #[inline(always)]
    fn consider(
        &mut self,
        set: &[Id],
        sieve: &Sieve<'_>,
        guess: Id,
        least: u32,
        sizes: impl Iterator<Item = usize> + Clone,
    ) {
        if least >= sieve.limit {
            self.others = self.others.min(least);
        } else if sieve.pool.includes(set, guess) && sizes.clone().all(|size| size < set.len()) {
            let promise = sizes.map(|size| sieve.typical[size]).sum();
            self.candidates.push(Candidate { promise, least, guess });
        }
    }
}

/// For each hand, a bound on the reach of its orders: at most `most`, and 0 for a secret's hand if those are done.
#[inline(always)]
fn most_verdicts<const N: usize>(overlaps: &[Lanes; PLACES + 1], own_are_done: bool, most: u8) -> Lanes {
    let mut hopes = [0_u8; LANES];
    let own_most = if own_are_done { 0 } else { most };
    for lane in 0..LANES {
        let own = overlaps[N][lane];
        let mut verdicts = own.min(N as u8).wrapping_add(own.min(1));
        for common in 0..N {
            verdicts = verdicts.wrapping_add(overlaps[common][lane].min(common as u8 + 1));
        }
        hopes[lane] = verdicts.min(if own == 0 { most } else { own_most });
    }
    hopes
}

/// For each hand, the least total if its secrets fell evenly on its verdicts.
#[inline(always)]
fn least_by_hand<const N: usize>(
    mut overlaps: [Lanes; PLACES + 1],
    size: usize,
    floor: Floor,
) -> [u16; LANES] {
    // One secret may be the guess itself, and need nothing more.
    for count in &mut overlaps[N] {
        *count = count.saturating_sub(1);
    }
    least_totals(&overlaps[..=N], size, floor, |common| if common < N { common + 1 } else { N - 1 })
}

/// For each guess of a block, the least total that the sizes of its parts allow.
#[inline(always)]
fn least_by_guess<const N: usize>(counts: &[Lanes; VERDICTS], size: usize, floor: Floor) -> [u16; LANES] {
    least_totals(&counts[..Space::losing(N)], size, floor, |_| 1)
}

/// [`Floor::of`] for each lane, if the secrets that a row counts fall evenly on `parts(row)` parts.
#[inline(always)]
fn least_totals(rows: &[Lanes], size: usize, floor: Floor, parts: impl Fn(usize) -> usize) -> [u16; LANES] {
    let mut totals = [size as u16; LANES];
    let [one, two, three] = floor.found;
    for found in [0, one, two, three] {
        let mut unfound = [0_u8; LANES];
        for (row, counts) in rows.iter().enumerate() {
            let found = (found as usize * parts(row)).min(BYTE) as u8;
            for lane in 0..LANES {
                unfound[lane] = unfound[lane].wrapping_add(counts[lane].saturating_sub(found));
            }
        }
        for lane in 0..LANES {
            totals[lane] = totals[lane].wrapping_add(unfound[lane].into());
        }
    }
    totals
}
