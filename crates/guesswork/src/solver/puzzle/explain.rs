//! The reasoner's moves as steps to show, and the grade that they earn.

use super::Puzzle;
use super::count::{Count, Finding};
use super::knowledge::{Knowledge, PLACES};
use super::reasoner::{Move, Reasoner, length_of};
use crate::engine::Date;
use crate::solver::Fact;

/// The most counts in a trial of grade 4, the contradiction included.
const SHORT_TRIAL: usize = 2;

/// The hardest kind of reasoning that a puzzle needs.
///
/// | Grade | It needs |
/// |---|---|
/// | 1 | Counting the hits or the bulls of one verdict |
/// | 2 | Elimination: a verdict with no cows, the digits outside a guess, the last digit for a place |
/// | 3 | Comparing two verdicts |
/// | 4 | Trying a case that meets a contradiction within two steps |
/// | 5 | Following a case further |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(u8);

impl Grade {
    /// The easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// `None` unless `number` is from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.0 == number)
    }

    /// The grade of the [daily puzzle](super::Puzzle::daily) of `date`: 1, 1, 2, 2, 3, 4 and 5, from Monday.
    pub fn of_day(date: Date) -> Self {
        const FROM_SUNDAY: [u8; 7] = [5, 1, 1, 2, 2, 3, 4];
        Self(FROM_SUNDAY[usize::from(date.weekday())])
    }

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn of(moves: &[Move]) -> Self {
        let grade = |next: &Move| match next {
            Move::Count(sum) => sum.count.grade(),
            Move::Trial(_, moves) if length_of(moves) <= SHORT_TRIAL => 4,
            Move::Trial(..) => 5,
        };
        Self(moves.iter().map(grade).max().unwrap_or(1))
    }
}

/// How a puzzle is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// After the last, every digit has its place.
    pub steps: Vec<Step>,
    /// That of the hardest step.
    pub grade: Grade,
}

/// One short step. It follows from the rules, the verdicts that it cites, and the steps that stand before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Why it can be taken.
    pub reason: Reason,
    /// What it adds.
    pub facts: Vec<Fact>,
    /// How many suppositions its facts rest on. They stop standing at the first later step with fewer.
    pub depth: u8,
}

/// Why a step can be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This count comes out right in only one way.
    Counted(Count),
    /// The step's one fact is only supposed, to see where it leads.
    Suppose,
    /// This count cannot come out right, so the last supposition was false. The step's fact is its opposite.
    Contradiction {
        /// What was counted.
        count: Count,
        /// Whether there would be too many, and not too few.
        too_many: bool,
    },
}

impl Step {
    /// The places of the turns whose verdicts it uses.
    pub fn cites(&self) -> Vec<usize> {
        match self.reason {
            Reason::Counted(count) | Reason::Contradiction { count, .. } => count.turns(),
            Reason::Suppose => Vec::new(),
        }
    }
}

pub(super) fn explain(puzzle: &Puzzle) -> Explanation {
    let reasoner = Reasoner::new(puzzle, 3);
    // Supposing a digit for every place decides any case, so that depth is always enough.
    let moves = reasoner.solve(PLACES as u8, usize::MAX).unwrap_or_default();
    let mut steps = Vec::new();
    write(&moves, reasoner.start, &mut Vec::new(), &mut steps);
    Explanation { steps, grade: Grade::of(&moves) }
}

fn write(moves: &[Move], mut known: Knowledge, cases: &mut Vec<Knowledge>, steps: &mut Vec<Step>) {
    for next in moves {
        let depth = cases.len() as u8;
        match next {
            Move::Count(sum) => match sum.check(known) {
                Finding::News(news) => {
                    steps.push(Step { reason: Reason::Counted(sum.count), facts: news.facts(), depth });
                    known.learn(news);
                }
                Finding::Broken { too_many } => {
                    let facts = cases.last().map(|case| case.negated().facts()).unwrap_or_default();
                    let reason = Reason::Contradiction { count: sum.count, too_many };
                    return steps.push(Step { reason, facts, depth: depth.saturating_sub(1) });
                }
                Finding::Nothing => {}
            },
            Move::Trial(case, moves) => {
                steps.push(Step { reason: Reason::Suppose, facts: case.facts(), depth: depth + 1 });
                let mut supposing = known;
                supposing.learn(*case);
                cases.push(*case);
                write(moves, supposing, cases, steps);
                cases.pop();
                known.learn(case.negated());
            }
        }
    }
}
