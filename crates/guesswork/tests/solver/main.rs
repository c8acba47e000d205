//! The coach, checked against solved positions, plain exhaustive search and its own promises.
#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod book;
mod deductions;
mod exact;
mod games;
mod hangman;
mod opponent;
mod puzzles;
mod review;
mod totals;
