//! Where a board's word is from, and the choice of words for a free game.

mod row;
mod sheet;
mod texts;

pub use row::{WordChoice, use_word_choice, use_word_source};
