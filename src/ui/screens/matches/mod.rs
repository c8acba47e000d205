//! Matches for a group: starting one, playing it, and its standings.

mod game;
mod join_form;
mod moves;
mod new_match;
mod report;
mod standings;

pub use game::MatchScreen;
pub use new_match::NewMatch;
