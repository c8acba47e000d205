//! The rules of both games. A test that starts with a rule's number, such as `b5_`, is that rule's.
#![cfg(not(target_arch = "wasm32"))]

mod alphabets;
mod bulls_cows;
mod cells;
mod dates;
mod devious;
mod draws;
mod duels;
mod family;
mod hangman;
mod hangul;
mod risks;
mod scoring;
mod support;
mod typed_input;
mod variants;
mod words;
