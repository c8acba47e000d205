//! The reducer of a puzzle's board: answering, hints and the memo.

use guesswork::engine::bulls_cows::{Code, CodeError};
use guesswork::solver::puzzle::Grade;
use guesswork_storage::{Reducer, SavedReducer};

use super::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use crate::games::memo::Memo;
use crate::games::round::Moment;

/// How the player has come to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReachedBy {
    Ladder,
    Link,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub attempt: PuzzleAttempt,
    reached_by: ReachedBy,
    /// Why the last entry was not taken, until the player types again or asks for a hint.
    pub refusal: Option<Refusal>,
    /// Counts entries, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// It is no code under the rules, so it does not count as an answer.
    Malformed(CodeError),
    Wrong(Code),
}

#[derive(Clone, Debug)]
pub enum Action {
    Answer {
        answer: Result<Code, CodeError>,
        secret: Code,
        grade: Grade,
        now: Moment,
    },
    /// The player has typed in the answer's field.
    Edit,
    /// The player has changed the memo on show, which has the hints' marks as well as their own.
    Memo {
        shown: Memo,
        changed: Memo,
    },
    /// Shows one more step of the reasoning.
    Hint {
        total_steps: usize,
    },
}

impl State {
    pub fn new(attempt: PuzzleAttempt, reached_by: ReachedBy) -> Self {
        Self { attempt, reached_by, refusal: None, entered: 0 }
    }

    fn answer(&mut self, answer: Result<Code, CodeError>, secret: Code, grade: Grade, now: Moment) {
        self.entered += 1;
        let answer = match answer {
            Ok(answer) => answer,
            Err(error) => {
                self.refusal = Some(Refusal::Malformed(error));
                return;
            }
        };

        let attempt = &mut self.attempt;
        let is_right = answer == secret;
        attempt.finished = is_right;
        self.refusal = if is_right { None } else { Some(Refusal::Wrong(answer)) };
        if attempt.result.is_none() {
            let verdict = if !is_right {
                FirstAnswer::Missed
            } else if attempt.hints > 0 {
                FirstAnswer::Helped
            } else {
                FirstAnswer::Solved
            };
            attempt.result = Some(PuzzleResult {
                name: attempt.name.clone(),
                grade,
                on_ladder: self.reached_by == ReachedBy::Ladder,
                verdict,
                answered: now,
                begun_late: attempt.begun_late,
            });
        }
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        if self.attempt.finished {
            return;
        }
        match action {
            Action::Answer { answer, secret, grade, now } => self.answer(answer, secret, grade, now),
            Action::Edit => self.refusal = None,
            // Only what the player changed, so that a hint's marks do not become their own.
            Action::Memo { shown, changed } => self.attempt.memo.take_changes(shown, changed),
            Action::Hint { total_steps } => {
                self.attempt.hints = (self.attempt.hints + 1).min(total_steps);
                self.refusal = None;
            }
        }
    }
}

impl SavedReducer for State {
    type Saved = PuzzleAttempt;

    /// A puzzle that has only been looked at leaves nothing behind.
    fn saved(&self) -> Option<PuzzleAttempt> {
        if self.attempt.is_begun() { Some(self.attempt.clone()) } else { None }
    }
}
