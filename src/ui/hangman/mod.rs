//! The parts of a Hangman board.

mod entry_row;
mod gloss;
mod help;
mod keyboard;
mod options;
mod picture;
mod speak_button;
mod word;
mod word_form;

pub use entry_row::entry_row;
pub use gloss::Gloss;
pub use help::help;
pub use keyboard::Keyboard;
pub use options::{Options, picture_choices};
pub use picture::picture;
pub use speak_button::SpeakButton;
pub use word::word;
pub use word_form::WordForm;
