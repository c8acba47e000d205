//! Teachers' own word lists: making, sharing and playing them.

mod csv_button;
mod editor;
mod list_game;
mod lists_screen;
mod open_list;
mod preview;
mod share_card;
mod summary;

pub use lists_screen::Lists;
pub use open_list::{SavedListGame, SharedListGame};
