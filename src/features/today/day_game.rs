//! The three games of a day.

use guesswork::engine::Date;

use crate::game_kind::Kind;
use crate::routes::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayGame {
    Round(Kind),
    Puzzle,
}

impl DayGame {
    /// In the order in which they are played.
    pub const ALL: [Self; 3] = [Self::Round(Kind::BullsCows), Self::Round(Kind::Hangman), Self::Puzzle];

    /// With no date, the route shows today's game, or yesterday's while that waits to be finished.
    pub fn route(self, date: Option<Date>) -> Route {
        match self {
            Self::Round(kind) => Route::Daily(kind, date),
            Self::Puzzle => Route::DailyPuzzle(date),
        }
    }

    /// For the style sheet and the history.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Round(kind) => kind.slug(),
            Self::Puzzle => "puzzle",
        }
    }

    /// The first that is not among `played`, from this one on and then round to the start of the day.
    pub fn first_unplayed(self, played: &[Self]) -> Option<Self> {
        let from_here = Self::ALL.into_iter().skip_while(|&game| game != self);
        from_here.chain(Self::ALL).find(|game| !played.contains(game))
    }
}
