//! The screens that are not boards.

mod archive;
mod backup_card;
mod calendar;
mod challenge_setter;
mod stats;
mod word_book;

pub use archive::Archive;
pub use challenge_setter::ChallengeSetter;
pub use stats::Stats;
pub use word_book::WordBook;
