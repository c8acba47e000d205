//! The Hangman board and its parts.

pub mod alphabet_ui;
pub mod board;
mod candidates;
mod example;
mod extras;
mod hangul;
mod help;
mod keyboard;
mod layout;
mod meaning_and_clue;
mod options;
pub mod picture;
mod risk;
mod speak_button;
pub mod state;
mod status;
mod texts;
pub mod typing;
mod word;
mod word_choice;

pub use board::{HangmanBoard, HangmanProps};
pub use keyboard::{Keys, hit_or_miss, shift_key};
pub use options::picture_choices;
pub use picture::picture;
pub use speak_button::SpeakButton;
