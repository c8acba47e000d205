//! Solves a puzzle as a person would: count what can be counted, and when that runs out, try a case.

use super::Puzzle;
use super::count::{Finding, Sum};
use super::knowledge::{ALL_AT, ALL_PRESENT, Claims, Knowledge, bits};

/// A trial with trials inside it is slow to find, so the shortest of only so many is taken.
const NESTED_TRIALS_COMPARED: usize = 2;

#[derive(Clone)]
pub enum Move {
    Count(Sum),
    /// Supposing this, the moves lead to a contradiction.
    Trial(Knowledge, Vec<Move>),
}

/// Where some moves lead.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Stuck,
    Solved,
    Contradiction,
}

pub struct Reasoner {
    sums: Vec<Sum>,
    length: usize,
    pub start: Knowledge,
}

impl Reasoner {
    /// It counts nothing that is harder than `grade`.
    pub fn new(puzzle: &Puzzle, grade: u8) -> Self {
        let sums = Sum::all(puzzle).into_iter().filter(|sum| sum.count.grade() <= grade).collect();
        Self { sums, length: puzzle.rules().length.digits(), start: Knowledge::new(puzzle.rules()) }
    }

    /// The moves to the secret, none of them needless, with trials inside trials up to `depth`.
    /// It gives up after `patience` trials.
    pub fn solve(&self, depth: u8, patience: usize) -> Option<Vec<Move>> {
        self.reach(End::Solved, self.start, &self.sums, depth, patience)
    }

    fn reach(
        &self,
        goal: End,
        start: Knowledge,
        sums: &[Sum],
        depth: u8,
        mut patience: usize,
    ) -> Option<Vec<Move>> {
        let mut known = start;
        let mut moves = Vec::new();
        while goal == End::Contradiction || known.placed() < self.length {
            let mut easiest = None;
            for &sum in sums {
                match sum.check(known) {
                    Finding::Broken { .. } => {
                        moves.push(Move::Count(sum));
                        return Some(self.pruned(goal, start, moves));
                    }
                    Finding::News(news) if easiest.is_none() => easiest = Some((Move::Count(sum), news)),
                    Finding::News(_) | Finding::Nothing => {}
                }
                // Only inside a trial can a sum be broken.
                if easiest.is_some() && goal == End::Solved {
                    break;
                }
            }
            let (next, news) = easiest.or_else(|| {
                patience = patience.checked_sub(1)?;
                self.shortest_trial(known, depth)
            })?;
            moves.push(next);
            known.learn(news);
        }
        Some(self.pruned(goal, start, moves))
    }

    /// Inside a trial, one verdict is looked at at a time: a person is holding the supposition in mind too.
    fn shortest_trial(&self, known: Knowledge, depth: u8) -> Option<(Move, Knowledge)> {
        let simple = &self.sums[..self.sums.partition_point(|sum| sum.count.grade() < 3)];
        let cases = |claims, case: fn(Claims) -> Knowledge| {
            bits(known.open() & claims).map(move |bit| case(1 << bit))
        };
        let holds = |yes| Knowledge { yes, no: 0 };
        let fails = |no| Knowledge { yes: 0, no };
        (0..depth).find_map(|inner| {
            let cases =
                cases(ALL_PRESENT, fails).chain(cases(ALL_PRESENT, holds)).chain(cases(ALL_AT, holds));
            let trials = cases.filter_map(|case| {
                let mut supposing = known;
                supposing.learn(case);
                if inner == 0 && !breaks_a_sum(supposing, simple) {
                    return None;
                }
                Some((case, self.reach(End::Contradiction, supposing, simple, inner, usize::MAX)?))
            });
            let compared = if inner == 0 { usize::MAX } else { NESTED_TRIALS_COMPARED };
            let (case, moves) = trials.take(compared).min_by_key(|(_, moves)| length_of(moves))?;
            Some((Move::Trial(case, moves), case.negated()))
        })
    }

    /// Leaves out each move that the goal can be reached without, the latest first.
    fn pruned(&self, goal: End, start: Knowledge, mut moves: Vec<Move>) -> Vec<Move> {
        for place in (0..moves.len()).rev() {
            let spared = moves.remove(place);
            if self.replay(start, &moves) != goal {
                moves.insert(place, spared);
            }
        }
        moves
    }

    fn replay(&self, mut known: Knowledge, moves: &[Move]) -> End {
        for next in moves {
            match next {
                Move::Count(sum) => match sum.check(known) {
                    Finding::Broken { .. } => return End::Contradiction,
                    Finding::News(news) => known.learn(news),
                    Finding::Nothing => return End::Stuck,
                },
                Move::Trial(case, moves) => {
                    let mut supposing = known;
                    supposing.learn(*case);
                    let is_open = (case.yes | case.no) & known.open() != 0;
                    if !is_open || self.replay(supposing, moves) != End::Contradiction {
                        return End::Stuck;
                    }
                    known.learn(case.negated());
                }
            }
        }
        if known.placed() == self.length { End::Solved } else { End::Stuck }
    }
}

/// A quick look ahead, which takes every count as it comes and not the easiest.
fn breaks_a_sum(mut known: Knowledge, sums: &[Sum]) -> bool {
    loop {
        let before = known;
        for sum in sums {
            match sum.check(known) {
                Finding::Broken { .. } => return true,
                Finding::News(news) => known.learn(news),
                Finding::Nothing => {}
            }
        }
        if known == before {
            return false;
        }
    }
}

/// How many counts there are, those inside trials included.
pub fn length_of(moves: &[Move]) -> usize {
    let length = |next: &Move| match next {
        Move::Count(_) => 1,
        Move::Trial(_, moves) => 1 + length_of(moves),
    };
    moves.iter().map(length).sum()
}
