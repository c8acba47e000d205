//! The page: one Yew component to a file. A part with no state is a plain function that returns
//! `Html`, because each component adds about 1 KB to the download.
//!
//! Imports point down this list: `app`, `screens`, `boards`, `parts`, `hooks`.

mod app;
mod boards;
mod hooks;
mod parts;
mod screens;

pub use app::start;
pub use boards::{BoardOptions, BullsCowsBoard, HangmanBoard, ReplayDialog};
pub use hooks::PreferencesProvider;
pub use screens::GameSelector;
