//! Playing through a word list, from a link or from this device.

mod run;
mod saved;
mod shared;
mod summary;

pub use saved::SavedListGame;
pub use shared::SharedListGame;
