//! Deduction puzzles: guesses and their verdicts are given, and only one secret fits them all.
//!
//! The "ladder" is the run of puzzles that the player is dealt, whose grade rises and falls with their results.
//! A puzzle has one attempt, in the slot of its name, whether the ladder or a link leads to it. An answer that
//! is given by a link, as a day's is, is off the ladder: it is counted, but moves no grade.

pub mod attempt;
mod board;
mod chooser;
mod dealing;
pub mod ladder;
mod linked_puzzle;
mod next_puzzle;
mod own_games;
pub mod saved;
mod state;
mod status;
mod step_list;
mod step_marks;
mod step_texts;
#[cfg(test)]
mod tests;
mod texts;
mod toolbar;
mod walkthrough;

pub use linked_puzzle::{LinkedBoard, LinkedPuzzle};
pub use next_puzzle::NextPuzzle;
