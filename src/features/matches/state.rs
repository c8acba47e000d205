//! The reducer of a player's way through a match.

use guesswork_storage::{Reducer, SavedReducer};

use super::contest::MatchRun;
use crate::games::round::{BullsCowsRound, Round};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// `None` until the player has joined.
    pub run: Option<MatchRun>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// It does nothing if another tab has just joined.
    Join(MatchRun),
    /// The screen has come to the games. A run from a backup may be dated by a clock that is ahead of this one.
    Resume { now: u64 },
    /// The board has been in view for the `millis` up to `now`.
    Viewed { millis: u64, now: u64 },
    /// Moves on from a finished round.
    Next { finished: Round, now: u64 },
    /// The coach has reviewed all five games, and found this much luck in them, in guesses.
    Reviewed { luck: f64 },
}

impl State {
    pub fn new(run: Option<MatchRun>) -> Self {
        Self { run }
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match (action, &mut self.run) {
            (Action::Join(run), None) => self.run = Some(run),
            (Action::Resume { now }, Some(run)) => run.last_played = run.last_played.min(now),
            (Action::Viewed { millis, now }, Some(run)) => run.count_time(millis, now),
            (Action::Next { finished: Round::BullsCows(round), now }, Some(run)) => move_on(run, &round, now),
            (Action::Reviewed { luck }, Some(run)) => {
                if let Some(result) = run.result() {
                    run.skill = Some(skill_figure(result.total(), luck));
                }
            }
            _ => {}
        }
    }
}

fn move_on(run: &mut MatchRun, finished: &BullsCowsRound, now: u64) {
    // Another tab's tick may have overwritten the ending.
    run.take_ending(finished);
    // A second tap on Next brings a round that has left the board.
    if run.has_on_board(finished) {
        run.is_at_ending = false;
        run.last_played = now;
    }
}

/// The total with the luck taken out, in tenths of a guess. It is never 0, which in a link means "unknown".
fn skill_figure(total: u8, luck: f64) -> u16 {
    let tenths = (f64::from(total) - luck) * 10.0;
    (tenths.round() as u16).max(1)
}

impl SavedReducer for State {
    type Saved = MatchRun;

    fn saved(&self) -> Option<MatchRun> {
        self.run.clone()
    }
}
