//! The page: one Yew component to a file. A part with no state is a plain function that returns
//! `Html`, because each component adds about 1 KB to the download.

mod app;
mod bulls_cows;
mod bulls_cows_board;
mod coach;
mod contest;
mod game_selector;
mod hand_over;
mod hangman;
mod hangman_board;
mod hooks;
mod lists;
mod notices;
mod pages;
mod parts;
mod play;
mod replay_dialog;
mod screens;
mod shell;
mod sitting;
mod store;
mod toolbar;

pub use app::start;
pub use bulls_cows_board::BullsCowsBoard;
pub use game_selector::GameSelector;
pub use hangman_board::HangmanBoard;
pub use replay_dialog::ReplayDialog;
pub use screens::{every_screen, first_screens};
pub use shell::ShellProvider;
pub use sitting::Sitting;
