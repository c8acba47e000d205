//! What a player has chosen and done: rounds, settings, statistics and the word book.
//!
//! Like the engine, it is pure. Statistics and the word book are derived from finished rounds, so
//! merging two devices is a union of rounds and nothing else.

pub mod deck;
pub mod homework;
pub mod key_turn;
pub mod lesson;
pub mod list_draft;
pub mod list_run;
pub mod list_table;
pub mod matches;
pub mod memo;
pub mod name;
pub mod pack;
pub mod praise;
pub mod puzzles;
pub mod roll;
pub mod round;
pub mod run_words;
pub mod settings;
pub mod shuffle;
pub mod sighting;
pub mod spelling;
pub mod stats;
pub mod teams;
pub mod two_sides;
pub mod word_book;
