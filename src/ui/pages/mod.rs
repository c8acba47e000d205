//! The screens that are not boards.

mod archive;
mod backup_card;
mod calendar;
mod challenge_link;
mod number_setter;
mod stats;
mod word_book;
mod word_setter;

pub use archive::Archive;
pub use number_setter::NumberSetter;
pub use stats::Stats;
pub use word_book::WordBook;
pub use word_setter::WordSetter;
