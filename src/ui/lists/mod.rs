//! Teachers' own word lists: making, sharing and playing them.

mod csv_button;
mod editor;
mod list_game;
mod lists_screen;
mod preview;
mod saved_list_game;
mod saved_lists;
mod share_card;
mod shared_list_game;
mod summary;

pub use lists_screen::Lists;
pub use saved_list_game::SavedListGame;
pub use shared_list_game::SharedListGame;
