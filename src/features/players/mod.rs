//! The players of one device: their list, and asking who is playing a link.

mod list;
mod menu;
mod row;
#[cfg(test)]
mod tests;
mod texts;
pub mod visit;
mod who_is_playing;

use yew::prelude::*;

use self::list::players_sheet;
use self::who_is_playing::who_is_playing;
use crate::widgets::lazy_view;

// Someone who plays alone downloads neither. Each takes what to do once a player is chosen.
lazy_view!(pub static PLAYERS_SHEET: Callback<()> = players_sheet, in play);
lazy_view!(pub static WHO_IS_PLAYING: Callback<()> = who_is_playing, in links);
