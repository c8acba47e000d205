//! What the game selector knows about each game.

use super::Reducer;
use crate::player::round::{Kind, Round};

#[derive(Clone, Default)]
pub struct State([Progress; 2]);

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub under_way: bool,
    pub daily_done: bool,
}

/// The saved rounds of one game have been read.
pub struct Found {
    pub kind: Kind,
    pub free: Option<Round>,
    pub daily: Option<Round>,
}

impl State {
    pub fn progress(&self, kind: Kind) -> Progress {
        self.0[kind as usize]
    }
}

impl Reducer for State {
    type Action = Found;

    fn apply(&mut self, Found { kind, free, daily }: Found) {
        self.0[kind as usize] = Progress {
            under_way: free.is_some_and(|round| round.under_way()),
            daily_done: daily.is_some_and(|round| round.outcome().is_some()),
        };
    }
}
