//! A set of secrets, split by the losing verdicts of a guess.

use super::simd::vectorised;
use super::space::{Id, Space, VERDICTS};

/// Room to split one set many times.
pub struct Parts {
    /// The secrets, by their verdict.
    secrets: Vec<Id>,
    verdicts: Vec<u8>,
    /// Where the part of each verdict ends.
    ends: [u32; VERDICTS],
    losing: usize,
}

impl Parts {
    pub fn with_room_for(set: &[Id]) -> Self {
        Self {
            secrets: set.to_vec(),
            verdicts: Vec::with_capacity(set.len()),
            ends: [0; VERDICTS],
            losing: 0,
        }
    }

    pub fn of(space: &Space, set: &[Id], guess: Id) -> Self {
        let mut parts = Self::with_room_for(set);
        parts.split(space, set, guess);
        parts
    }

    pub fn split(&mut self, space: &Space, set: &[Id], guess: Id) {
        self.losing = Space::losing(space.places);
        self.verdicts.resize(set.len(), 0);
        let sizes = vectorised(
            #[inline(always)]
            || {
                let scorer = space.scorer(guess);
                let mut sizes = [0; VERDICTS];
                for (noted, &secret) in self.verdicts.iter_mut().zip(set) {
                    let verdict = scorer.verdict(secret);
                    *noted = verdict as u8;
                    sizes[verdict] += 1;
                }
                sizes
            },
        );
        // Each part starts empty, where the one before it will end.
        let mut start = 0;
        for (end, size) in self.ends.iter_mut().zip(sizes) {
            *end = start;
            start += size;
        }
        for (&verdict, &secret) in self.verdicts.iter().zip(set) {
            let end = &mut self.ends[usize::from(verdict)];
            self.secrets[*end as usize] = secret;
            *end += 1;
        }
    }

    /// The part of each losing verdict, empty or not.
    pub fn iter(&self) -> impl Iterator<Item = &[Id]> {
        let mut start = 0;
        self.ends[..self.losing].iter().map(move |&end| {
            let part = &self.secrets[start..end as usize];
            start = end as usize;
            part
        })
    }
}
