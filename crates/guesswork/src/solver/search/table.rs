//! A fixed-size memory of the totals and lower bounds found so far.
//!
//! A set is known by the XOR of a random 102-bit number for each of its secrets. A look-up meets four
//! entries that share 16 of the bits, so the odds of a false match in a trillion look-ups are 1 in 10¹³.

use super::simd::Aligned;
use super::space::Id;
use crate::engine::{Entropy, Seeded};

/// 4 MB of entries.
const BUCKETS: usize = 1 << 16;

/// 256 MB of entries, which only the building of a book uses.
const MOST_BUCKETS: usize = 1 << 22;

const EMPTY: Aligned<[u128; 4]> = Aligned([0; 4]);

/// The low bits of an entry, which hold what is known in place of the key.
const PAYLOAD: u128 = (1 << 26) - 1;

#[derive(Clone, Copy, Default)]
pub struct Key(u128);

/// A lower bound on a total, which may be the total itself.
#[derive(Clone, Copy, Default)]
pub struct Bound {
    pub total: u32,
    pub exact: bool,
}

/// What has been found out about a set.
#[derive(Clone, Copy)]
pub struct Known {
    pub bound: Bound,
    /// Its reach, or more.
    pub reach: u32,
}

impl Known {
    fn pack(self) -> u128 {
        u128::from(self.bound.total << 6 | self.reach << 1 | u32::from(self.bound.exact))
    }

    fn unpack(entry: u128) -> Self {
        let payload = (entry & PAYLOAD) as u32;
        Self { bound: Bound { total: payload >> 6, exact: payload & 1 == 1 }, reach: payload >> 1 & 31 }
    }
}

pub struct Table {
    keys: Vec<u128>,
    buckets: Vec<Aligned<[u128; 4]>>,
}

impl Table {
    pub fn new(codes: usize) -> Self {
        let mut entropy = Seeded::new(0);
        let mut key = || (0..4).fold(0, |key: u128, _| key << 32 | u128::from(entropy.next_u32()));
        Self { keys: (0..codes).map(|_| key() & !PAYLOAD).collect(), buckets: vec![EMPTY; BUCKETS] }
    }

    /// Makes room for the longest searches. The first time, it forgets everything.
    pub fn enlarge(&mut self) {
        if self.buckets.len() < MOST_BUCKETS {
            self.buckets = vec![EMPTY; MOST_BUCKETS];
        }
    }

    /// Totals of one set that are found in different ways are kept apart by their `salt`.
    pub fn key(&self, set: &[Id], salt: usize) -> Key {
        Key(set.iter().fold(salt as u128 * (PAYLOAD + 1), |key, &secret| key ^ self.keys[secret as usize]))
    }

    fn bucket(&self, key: Key) -> usize {
        (key.0 >> 64) as usize & (self.buckets.len() - 1)
    }

    /// Starts to bring a bucket into the cache, so that the waits for several overlap.
    pub fn prefetch(&self, key: Key) {
        std::hint::black_box(self.buckets[self.bucket(key)].0[0] as u8);
    }

    pub fn get(&self, key: Key) -> Option<Known> {
        let Aligned(entries) = &self.buckets[self.bucket(key)];
        entries.iter().find(|&&entry| key.matches(entry)).copied().map(Known::unpack)
    }

    /// In a full bucket it replaces the least total, which was the cheapest to find.
    pub fn put(&mut self, key: Key, known: Known) {
        let bucket = self.bucket(key);
        let Aligned(entries) = &mut self.buckets[bucket];
        let worth = |entry: u128| if key.matches(entry) { 0 } else { (entry & PAYLOAD) as u32 };
        if let Some(entry) = entries.iter_mut().min_by_key(|entry| worth(**entry)) {
            *entry = key.0 | known.pack();
        }
    }
}

impl Key {
    fn matches(self, entry: u128) -> bool {
        entry & !PAYLOAD == self.0
    }
}
