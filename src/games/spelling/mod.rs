//! The board on which a word is spelt whole. Whoever shows it asks the question and keeps the answer.

mod board;
mod half_spelt;
mod hangul_keys;
mod question;
mod state;
#[cfg(test)]
mod tests;
mod texts;
mod tiles;
mod word;
mod writing;

pub use board::SpellingBoard;
pub use question::{clue_as_question, meaning_as_question};
