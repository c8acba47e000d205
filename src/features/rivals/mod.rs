//! A challenge, and the duel by links that an answer makes of it.
//!
//! Each link of a duel is a [`Letter`](letter::Letter). A player keeps those that they send and receive, and
//! all else is derived from them, so no order of opening them can count a round twice.

mod attempt_view;
mod challenge_extras;
mod challenge_screen;
mod duel;
mod duel_page;
mod letter;
mod letter_board;
mod letter_screen;
mod link;
mod list;
mod namesakes;
mod next_step;
mod reading;
mod reply_screen;
mod result;
pub mod saved;
mod stranger;
#[cfg(test)]
mod tests;
mod texts;
mod with_letter;

pub use challenge_screen::ChallengeScreen;
pub use duel_page::RivalScreen;
pub use letter_screen::letter_screen;
pub use list::{Turns, rival_list, use_turns};
pub use reply_screen::reply_screen;
