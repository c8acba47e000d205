//! The computer guesses the player's secret.

mod ask;
mod controls;
pub mod game;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod texts;
mod verdict_picker;

pub use screen::ComputerGuesses;
