//! A user of release 1.0.0 (commit 6fe5d6e), who names each public item of `engine` and `solver`.
//!
//! If this stops compiling or passing, a change has broken such users: change the library, not these files.
//! A function is pinned by a pointer of its type, a struct by a pattern, and a closed enum by a match
//! with no wildcard.
#![cfg(not(target_arch = "wasm32"))]
// A signature is clearest when it is spelt out.
#![allow(clippy::type_complexity)]

mod bulls_cows;
mod coach;
mod engine;
mod examples;
mod hangman;
mod hangman_coach;
mod traits;

use guesswork::engine::Entropy;

/// A user's own source of randomness, which has only the required method.
struct Zeros;

impl Entropy for Zeros {
    fn next_u32(&mut self) -> u32 {
        0
    }
}

/// Pins the items of an `impl Iterator`, which no function pointer can name.
fn items<T>(iterator: impl Iterator<Item = T>) -> Vec<T> {
    iterator.collect()
}
