//! Branch and bound: the least total of a set, or a proof that it is not under a limit.

use std::ops::Range;

use super::bounds::{FINE, typical_totals};
use super::parts::Parts;
use super::scan::{Candidate, Pool, Sieve, Sifted};
use super::space::{Id, Space, VERDICTS};
use super::symmetry::Symmetry;
use super::table::{Bound, Key, Known, Table};

/// A limit that no total reaches.
pub const NO_LIMIT: u32 = 1 << 20;

/// Up to this size, thousands of guesses may be best, so they are tried as they are found and not sorted first.
pub const SMALL: usize = 24;

/// Even a narrow search tries every guess for a set of up to this size.
const FEW: usize = 12;

/// The work allowed has been done. Everything proven so far stays in the table.
#[derive(Debug)]
pub struct OutOfTime;

/// The guesses that the search tries at each position.
#[derive(Clone, Copy)]
pub enum Breadth {
    Every,
    /// Only so many of the likeliest, until a set has [`FEW`] secrets. A "least" total is then the least among such
    /// strategies. It can be reached, and depends on nothing but the set and this number.
    Likeliest(usize),
}

pub struct Prover {
    pub space: Space,
    /// How many more secrets may be looked at, counting each visit. It stands in for a clock.
    pub allowance: u64,
    pub breadth: Breadth,
    pub typical: Vec<u32>,
    pub table: Table,
}

/// A part whose total is not known yet.
#[derive(Clone, Copy, Default)]
struct Open<'a> {
    set: &'a [Id],
    key: Key,
    bound: Bound,
    is_new: bool,
}

impl Prover {
    pub fn new(space: Space) -> Self {
        let typical = typical_totals(space.rules, space.size());
        Self { allowance: 0, breadth: Breadth::Every, table: Table::new(space.size()), typical, space }
    }

    /// How many guesses are tried for `set`, if not all.
    fn width(&self, set: &[Id]) -> Option<usize> {
        match self.breadth {
            Breadth::Likeliest(width) if set.len() > FEW => Some(width),
            _ => None,
        }
    }

    fn key(&self, set: &[Id]) -> Key {
        self.table.key(set, self.width(set).unwrap_or(0))
    }

    /// The total of three secrets or fewer.
    #[inline(always)]
    fn plain_total(&self, set: &[Id]) -> Option<Bound> {
        let verdict = |one, other| self.space.scorer(one).verdict(other);
        let total = match *set {
            [] => 0,
            [_] => 1,
            [_, _] => 3,
            [a, b, c] => 5 + u32::from(verdict(a, b) == verdict(a, c) && verdict(a, b) == verdict(b, c)),
            _ => return None,
        };
        Some(Bound { total, exact: true })
    }

    /// Takes the total of `set` on trust.
    pub fn learn(&mut self, set: &[Id], total: u32) {
        let known = Known { bound: Bound { total, exact: true }, reach: self.space.most_reach() };
        self.table.put(self.key(set), known);
    }

    /// The guesses of `pool` and of some `groups` of hands that may be under `limit`.
    pub fn sift(&self, set: &[Id], pool: Pool, groups: Range<usize>, reach: u32, limit: u32) -> Sifted {
        let floor = self.space.floor(reach);
        self.space.sift(set, &Sieve { pool, groups, floor, limit, typical: &self.typical })
    }

    pub fn shortlist(&self, set: &[Id], pool: Pool, width: usize) -> Vec<Candidate> {
        self.space.shortlist(set, pool, width, &self.typical)
    }

    /// The least total of `set` if that is under `limit`, and otherwise a lower bound of at least
    /// `limit`. Its reach is at most `reach`.
    pub fn solve(&mut self, set: &[Id], reach: u32, limit: u32) -> Result<Bound, OutOfTime> {
        if let Some(bound) = self.plain_total(set) {
            return Ok(bound);
        }
        let key = self.key(set);
        let Known { bound, reach } = self.table.get(key).unwrap_or_else(|| self.glance(set, key, reach));
        if bound.exact || bound.total >= limit {
            return Ok(bound);
        }
        self.spend(set.len() * 16)?;
        let total = self.branch(set, reach, bound.total, limit)?;
        let bound = Bound { total, exact: total < limit };
        self.table.put(key, Known { bound, reach });
        Ok(bound)
    }

    fn branch(&mut self, set: &[Id], reach: u32, least: u32, limit: u32) -> Result<u32, OutOfTime> {
        let mut parts = Parts::with_room_for(set);
        let mut best = NO_LIMIT;
        if let Some(width) = self.width(set) {
            for candidate in self.shortlist(set, Pool::All, width) {
                best = best.min(self.price(set, candidate.guess, &mut parts, reach, best.min(limit))?);
            }
            return Ok(best.max(least));
        }
        if let Some(guess) = self.first_try(set, limit) {
            best = self.price(set, guess, &mut parts, reach, limit)?;
            if best <= least {
                return Ok(best);
            }
        }
        let groups = self.space.groups;
        let batch = if set.len() <= SMALL { 1 } else { groups };
        let mut symmetry = None;
        for first in (0..groups).step_by(batch) {
            let sifted = self.sift(set, Pool::All, first..first + batch, reach, best.min(limit));
            best = best.min(sifted.others);
            for candidate in sifted.candidates {
                if candidate.least >= best.min(limit) {
                    best = best.min(candidate.least);
                    continue;
                }
                let symmetry = symmetry.get_or_insert_with(|| Symmetry::of(&self.space, set));
                if !symmetry.meet(&self.space, candidate.guess).is_empty() {
                    best = best.min(self.price(set, candidate.guess, &mut parts, reach, best.min(limit))?);
                }
                if best <= least {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    /// A guess that is quick to find, and that often settles `set` or else narrows the scan.
    fn first_try(&self, set: &[Id], limit: u32) -> Option<Id> {
        if set.len() <= SMALL {
            Some(self.space.widest_secret(set))
        } else if limit * FINE > self.typical[set.len()] + set.len() as u32 * FINE / 4 {
            Some(self.shortlist(set, Pool::All, 1)[0].guess)
        } else {
            None
        }
    }

    /// As [`solve`](Self::solve), with `guess` played first.
    pub fn price(
        &mut self,
        set: &[Id],
        guess: Id,
        parts: &mut Parts,
        reach: u32,
        limit: u32,
    ) -> Result<u32, OutOfTime> {
        self.spend(set.len())?;
        parts.split(&self.space, set, guess);
        let floor = self.space.floor(reach);
        let mut open = [Open::default(); VERDICTS];
        let mut count = 0;
        let mut total = set.len() as u32;
        for set in parts.iter() {
            if let Some(plain) = self.plain_total(set) {
                total += plain.total;
            } else {
                let bound = Bound { total: floor.of(set.len() as u32), exact: false };
                total += bound.total;
                open[count] = Open { set, key: self.key(set), bound, is_new: true };
                count += 1;
            }
        }
        let open = &mut open[..count];
        if total >= limit {
            return Ok(total);
        }
        open.sort_unstable_by_key(|part| part.set.len());
        // Cheap bounds for every part come before a search of any.
        for part in open.iter() {
            self.table.prefetch(part.key);
        }
        for part in open.iter_mut() {
            if let Some(known) = self.table.get(part.key) {
                total += part.raise(known.bound);
                part.is_new = false;
            }
        }
        for part in open.iter_mut().rev().filter(|part| part.is_new) {
            if total >= limit {
                return Ok(total);
            }
            total += part.raise(self.glance(part.set, part.key, reach).bound);
        }
        // The last few guesses of a total are by far the hardest to prove, so each part is first
        // asked only for a little under its share of the shortfall.
        let mut slack: u64 = open.iter().map(|part| self.slack(part)).sum();
        for part in open.iter_mut().rev() {
            if total >= limit {
                return Ok(total);
            }
            let own = self.slack(part);
            let short = u64::from(limit - total);
            if own > 0 && 2 * short * u64::from(FINE) <= 3 * slack {
                let share = (9 * short * own).div_ceil(10 * slack) as u32;
                total += part.raise(self.solve(part.set, reach, part.bound.total + share)?);
            }
            slack -= own;
        }
        for part in open {
            if total < limit && !part.bound.exact {
                total += part.raise(self.solve(part.set, reach, part.bound.total + (limit - total))?);
            }
        }
        Ok(total)
    }

    /// A lower bound from the reach of a set that the table does not have.
    fn glance(&mut self, set: &[Id], key: Key, reach: u32) -> Known {
        let size = set.len() as u32;
        let reach = self.space.reach(set, reach);
        // A guess that leaves at most one pair meets the bound.
        let bound = Bound { total: self.space.floor(reach).of(size), exact: reach >= size };
        let known = Known { bound, reach };
        self.table.put(key, known);
        known
    }

    /// How far the bound of a part is likely to rise.
    fn slack(&self, part: &Open) -> u64 {
        let bound = part.bound.total * FINE;
        if part.bound.exact { 0 } else { self.typical[part.set.len()].saturating_sub(bound).into() }
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfTime> {
        self.allowance = self.allowance.checked_sub(work as u64).ok_or(OutOfTime)?;
        Ok(())
    }
}

impl Open<'_> {
    /// Takes in a new bound, and tells how much it added.
    fn raise(&mut self, new: Bound) -> u32 {
        let gain = new.total.saturating_sub(self.bound.total);
        self.bound = Bound { total: self.bound.total + gain, exact: new.exact };
        gain
    }
}
