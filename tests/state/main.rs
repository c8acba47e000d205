//! The reducers, with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod boards;
#[expect(dead_code, reason = "only its seed is needed here")]
#[path = "../support/generators.rs"]
mod generators;
mod lessons;
#[cfg(feature = "importer")]
mod list_editor;
mod list_runs;
mod puzzles;
#[path = "../support/rounds.rs"]
mod rounds;
mod saved_lists;
mod slots;
mod teams;
mod two_sides;

use guesswork::engine::bulls_cows::{Code, Rules};
use guesswork::state::Reducer;

fn after<S: Reducer>(mut state: S, actions: impl IntoIterator<Item = S::Action>) -> S {
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn code(text: &str) -> Code {
    Rules::default().parse(text).unwrap()
}
