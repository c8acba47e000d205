//! Totals, charts and past games.

mod cards;
mod days;
mod game_row;
mod past_games;
mod progress;
mod puzzle_card;
mod recorded_game;
mod screen;
mod tally;
#[cfg(test)]
mod tests;
mod texts;

pub use past_games::PastGames;
pub use recorded_game::RecordedGame;
pub use screen::Stats;
