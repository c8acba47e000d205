//! Playing through a word list, from a link or from this device.

mod hand_in;
mod run;
mod shared;
mod summary;

pub use run::ListGame;
pub use shared::SharedListGame;
