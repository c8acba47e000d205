//! What is derived from a player's rounds: statistics, streaks, the word book, decks and list runs.
#![cfg(not(target_arch = "wasm32"))]

mod class_tables;
mod coaching;
mod decks;
mod list_runs;
mod progress;
#[path = "../support/rounds.rs"]
mod rounds;
mod stats;
mod streaks;
mod word_book;
