//! The best guess in a position, proven.

use super::parts::Parts;
use super::prover::{Breadth, NO_LIMIT, OutOfTime, SMALL};
use super::scan::{Candidate, Pool};
use super::space::Id;
use super::symmetry::Symmetry;
use super::{Among, Choice, Search};
use crate::engine::bulls_cows::{Code, Score, Turn};
use crate::solver::position::Position;

impl Search {
    /// Of equal guesses it picks a possible secret, and then the likeliest. That order depends on nothing
    /// but the position, so neither does the choice. `report` hears of each guess that leads for a while.
    pub(super) fn prove(
        &mut self,
        position: &Position,
        among: Among,
        report: &mut dyn FnMut(Choice),
    ) -> Result<Choice, OutOfTime> {
        self.prover.breadth = Breadth::Every;
        let set = self.prover.space.set(&position.secrets);
        let reach = self.prover.space.reach(&set, self.prover.space.most_reach());
        let mut least = self.prover.space.floor(reach).of(set.len() as u32);
        let mut best = Choice::estimate(position.secrets[0], NO_LIMIT);
        if among == Among::All && set.len() <= SMALL {
            // With the total known, only the guesses that may reach it need sorting.
            least = self.prover.solve(&set, reach, NO_LIMIT)?.total;
            best.total = least + 1;
        }
        let mut parts = Parts::with_room_for(&set);
        let is_worth_it = set.len() > SMALL && !matches!(among, Among::Only(_));
        let mut symmetry =
            if is_worth_it { Symmetry::of(&self.prover.space, &set) } else { Symmetry::none() };
        let pools: &[Pool] = if among == Among::All { &[Pool::Secrets, Pool::All] } else { &[Pool::Secrets] };
        for &pool in pools {
            if best.total <= least {
                break;
            }
            for candidate in self.candidates(&set, among, pool, reach, best.total) {
                if candidate.least.max(least) >= best.total {
                    continue;
                }
                if symmetry.meet(&self.prover.space, candidate.guess).is_empty() {
                    continue;
                }
                let guess = self.prover.space.code(candidate.guess);
                self.recall_parts(position, &set, guess);
                let total = self.prover.price(&set, candidate.guess, &mut parts, reach, best.total)?;
                if total < best.total {
                    best = Choice::estimate(guess, total);
                    report(best);
                }
            }
        }
        Ok(Choice { exact: true, ..best })
    }

    fn candidates(&self, set: &[Id], among: Among, pool: Pool, reach: u32, limit: u32) -> Vec<Candidate> {
        let space = &self.prover.space;
        match among {
            Among::Only(guess) => vec![Candidate { guess: space.id(guess), least: 0, promise: 0 }],
            Among::All | Among::Secrets => {
                self.prover.sift(set, pool, 0..space.groups, reach, limit).candidates
            }
        }
    }

    /// Tells the prover what the book has proven about the positions after `guess`.
    fn recall_parts(&mut self, position: &Position, set: &[Id], guess: Code) {
        if !self.book.may_have_parts(position) {
            return;
        }
        let parts = Parts::of(&self.prover.space, set, self.prover.space.id(guess));
        for part in parts.iter().filter(|part| !part.is_empty()) {
            let turn = Turn { guess, score: Score::of(self.prover.space.code(part[0]), guess) };
            let news = (part.len() < set.len()).then_some(turn);
            let turns: Vec<Turn> = position.telling.iter().copied().chain(news).collect();
            if let Some(opening) = self.book.find(&turns).filter(|opening| opening.exact) {
                self.prover.learn(part, opening.total);
            }
        }
    }
}
