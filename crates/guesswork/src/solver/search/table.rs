//! A fixed-size memory of the totals and lower bounds found so far.
//!
//! A set is known by the XOR of a random 104-bit number for each of its secrets. A look-up meets four
//! entries that share 16 of the bits, so the odds of a false match in a trillion look-ups are 1 in 10¹⁴.

use super::space::Id;
use crate::engine::{Entropy, Seeded};

/// 4 MB of entries.
const BUCKETS: usize = 1 << 16;

/// The low bits of an entry, which hold what is known in place of the key.
const PAYLOAD: u128 = 0xff_ffff;

#[derive(Clone, Copy)]
pub struct Key(u128);

/// A lower bound on a total, which may be the total itself.
#[derive(Clone, Copy, Default)]
pub struct Bound {
    pub total: u32,
    pub exact: bool,
}

pub struct Table {
    keys: Vec<u128>,
    buckets: Vec<[u128; 4]>,
}

impl Table {
    pub fn new(codes: usize) -> Self {
        let mut entropy = Seeded::new(0);
        let mut key = || (0..4).fold(0, |key: u128, _| key << 32 | u128::from(entropy.next_u32()));
        Self { keys: (0..codes).map(|_| key() & !PAYLOAD).collect(), buckets: vec![[0; 4]; BUCKETS] }
    }

    /// Totals of one set that are found in different ways are kept apart by their `salt`.
    pub fn key(&self, set: &[Id], salt: usize) -> Key {
        Key(set.iter().fold(salt as u128 * (PAYLOAD + 1), |key, &secret| key ^ self.keys[secret as usize]))
    }

    pub fn get(&self, key: Key) -> Option<Bound> {
        let entry = self.buckets[key.bucket() & (self.buckets.len() - 1)]
            .iter()
            .find(|&&entry| key.matches(entry))?;
        Some(Bound { total: (entry & PAYLOAD) as u32 >> 1, exact: entry & 1 == 1 })
    }

    /// In a full bucket it replaces the least total, which was the cheapest to find.
    pub fn put(&mut self, key: Key, bound: Bound) {
        let last = self.buckets.len() - 1;
        let bucket = self.buckets[key.bucket() & last].iter_mut();
        if let Some(entry) =
            bucket.min_by_key(|entry| if key.matches(**entry) { 0 } else { (**entry & PAYLOAD) as u32 })
        {
            *entry = key.0 | u128::from(bound.total << 1) | u128::from(bound.exact);
        }
    }
}

impl Key {
    fn bucket(self) -> usize {
        (self.0 >> 64) as usize
    }

    fn matches(self, entry: u128) -> bool {
        entry & !PAYLOAD == self.0
    }
}
