//! One game of one day, as the player has left it. Every screen learns here whether it has begun, and whether it counts.

use guesswork::engine::{Date, Outcome};
use guesswork_storage::Store;

use super::day_game::DayGame;
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use crate::features::puzzles::saved::attempt_slot;
use crate::games::history::counted_slot;
use crate::games::round::{Moment, Origin, Round};
use crate::links::puzzle_name::PuzzleName;

/// A daily that has begun: with a guess, a hint, a clue or a mark in the memo. One that was only opened has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub game: DayGame,
    pub date: Date,
    begun_on_time: bool,
    pub ended: Option<Moment>,
    /// `None` while it is under way.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Round(Box<Round>),
    Puzzle(FirstAnswer),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DayState {
    #[default]
    Waiting,
    UnderWay,
    Won,
    /// Won, but too late for the streak.
    Late,
    Lost,
}

impl Daily {
    /// `None` unless `round` is a daily that has begun.
    pub fn of_round(round: Round) -> Option<Self> {
        let Origin::Daily { date, on_time } = round.meta().origin else { return None };
        if round.untouched() {
            return None;
        }
        let game = DayGame::Round(round.kind());
        let ended = round.meta().ended;
        let ending = if round.outcome().is_some() { Some(Ending::Round(Box::new(round))) } else { None };
        Some(Self { game, date, begun_on_time: on_time, ended, ending })
    }

    /// `None` unless `result` is a daily puzzle's.
    pub fn of_result(result: &PuzzleResult) -> Option<Self> {
        let PuzzleName::Daily(date) = result.name else { return None };
        Some(Self {
            game: DayGame::Puzzle,
            date,
            begun_on_time: !result.begun_late,
            ended: Some(result.answered),
            ending: Some(Ending::Puzzle(result.verdict)),
        })
    }

    /// `None` unless `attempt` is at a daily puzzle, and has begun.
    pub fn of_attempt(attempt: &PuzzleAttempt) -> Option<Self> {
        if let Some(result) = &attempt.result {
            return Self::of_result(result);
        }
        let PuzzleName::Daily(date) = attempt.name else { return None };
        if !attempt.is_begun() {
            return None;
        }
        let begun_on_time = !attempt.begun_late;
        Some(Self { game: DayGame::Puzzle, date, begun_on_time, ended: None, ending: None })
    }

    pub fn in_slot(store: &Store, game: DayGame, date: Date) -> Option<Self> {
        match game {
            DayGame::Round(kind) => Self::of_round(store.read(&counted_slot(&kind.daily_id(date)))?),
            DayGame::Puzzle => Self::of_attempt(&store.read(&attempt_slot(&PuzzleName::Daily(date)))?),
        }
    }

    /// Whether a win on `day` adds to the streak. Midnight may pass during a game, but only once.
    pub fn counts_on(&self, day: Date) -> bool {
        self.begun_on_time && day.days_since(self.date) <= 1
    }

    /// Whether it is yesterday's, and to finish it `today` would still add to the streak.
    pub fn waits_on(&self, today: Date) -> bool {
        self.date < today && self.ending.is_none() && self.counts_on(today)
    }

    pub fn state(&self) -> DayState {
        let is_won = match &self.ending {
            None => return DayState::UnderWay,
            Some(Ending::Round(round)) => round.outcome() == Some(Outcome::Won),
            Some(Ending::Puzzle(verdict)) => *verdict != FirstAnswer::Missed,
        };
        let ended_on = self.ended.map_or(self.date, |end| end.date);
        if !is_won {
            DayState::Lost
        } else if self.counts_on(ended_on) {
            DayState::Won
        } else {
            DayState::Late
        }
    }
}

impl DayState {
    pub fn of(daily: Option<&Daily>) -> Self {
        daily.map_or(Self::Waiting, Daily::state)
    }

    pub fn is_played(self) -> bool {
        !matches!(self, Self::Waiting | Self::UnderWay)
    }

    pub fn is_won(self) -> bool {
        matches!(self, Self::Won | Self::Late)
    }

    /// For the style sheet.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::UnderWay => "under-way",
            Self::Won => "won",
            Self::Late => "late",
            Self::Lost => "lost",
        }
    }
}
