//! Puzzles from the player's own games: the moments at which one secret was left, and they guessed another.

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::{Length, Turn};
use guesswork::solver::puzzle::Puzzle;

use super::ladder::Ladder;
use crate::games::round::Round;
use crate::links::puzzle_name::PuzzleName;
use crate::platform::clock;

const GAMES_SEARCHED: usize = 60;
const PUZZLES_OFFERED: usize = 5;

pub struct OwnPuzzle {
    pub puzzle: Puzzle,
    /// When its game ended.
    pub date: Date,
}

impl OwnPuzzle {
    pub fn name(&self) -> PuzzleName {
        PuzzleName::of(&self.puzzle)
    }
}

/// The puzzles in the latest games of `history`, the newest first.
pub async fn own_puzzles(history: &[Round]) -> Vec<OwnPuzzle> {
    let latest_games = history.iter().rev().filter_map(|round| match round {
        Round::BullsCows(round) => Some(round),
        Round::Hangman(_) => None,
    });
    let mut puzzles = Vec::new();
    for round in latest_games.take(GAMES_SEARCHED) {
        // Five places have up to 100,000 codes, so one such game is enough work for a frame.
        if round.game.rules().length == Length::Five {
            clock::pause().await;
        }
        let turns: Vec<Turn> = round.game.turns().collect();
        if let Some(ended) = round.meta.ended
            && let Some(puzzle) = Puzzle::missed_in(round.game.rules(), &turns)
        {
            puzzles.push(OwnPuzzle { puzzle, date: ended.date });
        }
    }
    puzzles
}

/// The first few of `puzzles` that are not known to have been answered, each once.
pub fn to_offer<'a>(puzzles: &'a [OwnPuzzle], ladder: Option<&Ladder>) -> Vec<&'a OwnPuzzle> {
    let mut offered: Vec<&OwnPuzzle> = Vec::new();
    for own in puzzles {
        let is_answered = ladder.is_some_and(|ladder| ladder.result_of(&own.name()).is_some());
        let is_offered = offered.iter().any(|other| other.puzzle.turns() == own.puzzle.turns());
        if !is_answered && !is_offered {
            offered.push(own);
        }
    }
    offered.truncate(PUZZLES_OFFERED);
    offered
}
