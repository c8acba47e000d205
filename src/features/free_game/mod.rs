//! The plain game: the round in progress, or a new one.

mod dealing;
mod one_off;
mod screen;
#[cfg(test)]
mod tests;
mod texts;
mod words;
mod workflow;

pub use one_off::{board_of, one_off_board, then_free_game};
pub use screen::{colours_game, free_game};
