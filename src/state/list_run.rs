//! A pupil's way through a list.

use super::{Reducer, SavedReducer};
use crate::engine::Outcome;
use crate::player::list_run::ListRun;
use crate::player::round::Round;

/// `None` until a run has been started.
#[derive(Clone, Debug, PartialEq)]
pub struct State(pub Option<ListRun>);

#[derive(Clone, Debug)]
pub enum Action {
    /// Starts a run with this id, unless another tab just has.
    Begin(String),
    /// Starts again, with this id.
    Restart(String),
    /// Moves on from this finished round.
    Next(Round),
    RetryMissed,
}

impl State {
    /// A saved run that is longer than its list of `length` words is of no use.
    pub fn new(saved: Option<ListRun>, length: usize) -> Self {
        Self(saved.filter(|run| run.attempts.len() <= length))
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match (action, &mut self.0) {
            (Action::Begin(id), None) | (Action::Restart(id), _) => self.0 = Some(ListRun::new(id)),
            // A second 1 for the same word must not pass over the next.
            (Action::Next(round), Some(run)) if round.id() == run.round_id() => {
                run.advance(round.outcome() == Some(Outcome::Won), round.meta().helped);
            }
            (Action::RetryMissed, Some(run)) => run.retry_missed(),
            _ => {}
        }
    }
}

impl SavedReducer for State {
    type Saved = ListRun;

    fn saved(&self) -> Option<ListRun> {
        self.0.clone()
    }
}
