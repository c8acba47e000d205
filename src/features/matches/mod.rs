//! Matches: five secrets that everyone in a group plays.

pub mod contest;
mod earlier;
mod games;
mod invitation;
mod join_form;
pub mod link;
mod lobby;
mod moves;
mod namesakes;
mod new_match;
mod poster;
mod report;
pub mod saved;
mod screen;
mod stage;
mod standings;
mod state;
mod stopwatch;
#[cfg(test)]
mod tests;
mod texts;

pub use new_match::NewMatch;
pub use screen::MatchScreen;
