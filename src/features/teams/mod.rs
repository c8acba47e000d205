//! The class game, for a projector.

mod board;
mod clock;
mod controls;
pub mod game;
mod podium;
pub mod saved;
mod screen;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod texts;
mod word_keys;

pub use screen::Teams;
