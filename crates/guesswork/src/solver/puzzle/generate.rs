//! Makes the numbered puzzles: random ones are drawn until one has the grade.
//!
//! Every release must give the same puzzles, so neither this nor the reasoner's choices may change.

use super::reasoner::{Move, Reasoner, length_of};
use super::secrets::{Space, size};
use super::{Grade, Puzzle};
use crate::engine::Seeded;
use crate::engine::bulls_cows::{Rules, Score, Turn};

/// For each grade, the most verdicts and the most steps. A longer puzzle is tiring, not harder.
const LIMITS: [(usize, usize); 5] = [(4, 8), (5, 12), (5, 16), (5, 20), (5, 30)];
/// The most counts in one trial.
const LONGEST_TRIAL: usize = 6;
/// A puzzle is dropped if the reasoner tries more cases than this.
const MOST_TRIALS: usize = 7;

pub fn numbered(grade: Grade, number: u32) -> Puzzle {
    let mut entropy = Seeded::new(u64::from(grade.number()) << 32 | u64::from(number));
    let space = Space::new(Rules::default());
    loop {
        if let Some(puzzle) = draw(&space, grade, &mut entropy).filter(|puzzle| suits(puzzle, grade)) {
            return puzzle;
        }
    }
}

fn draw(space: &Space, grade: Grade, entropy: &mut Seeded) -> Option<Puzzle> {
    let rules = Rules::default();
    let secret = rules.draw(entropy);
    let mut left = space.all.clone();
    let mut turns = Vec::new();
    while size(&left) > 1 {
        let guess = rules.draw(entropy);
        let turn = Turn { guess, score: Score::of(secret, guess) };
        let hits = turn.score.bulls + turn.score.cows;
        // A child starts from a guess that rules four digits out, and then from one that is nearly right.
        let is_wanted = match (grade.number(), turns.len()) {
            (1, 0) => hits == 0,
            (1, 1) => hits >= 3,
            _ => true,
        };
        if is_wanted && !turn.wins() {
            let fewer = space.narrow(&left, turn);
            if fewer != left {
                turns.push(turn);
            }
            left = fewer;
        }
    }
    space.puzzle(&turns)
}

fn suits(puzzle: &Puzzle, grade: Grade) -> bool {
    let (verdicts, steps) = LIMITS[usize::from(grade.number()) - 1];
    let starts_plainly = grade.number() > 1 || puzzle.turns()[0].score == Score::default();
    let is_short = |next: &Move| !matches!(next, Move::Trial(_, moves) if length_of(moves) > LONGEST_TRIAL);
    let solve = || Reasoner::new(puzzle, grade.number()).solve(u8::from(grade.number() > 3), MOST_TRIALS);
    puzzle.turns().len() <= verdicts
        && starts_plainly
        && solve().is_some_and(|moves| {
            Grade::of(&moves) == grade && length_of(&moves) <= steps && moves.iter().all(is_short)
        })
}
