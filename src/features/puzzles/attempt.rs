//! A player's attempt at one puzzle, and its result.

use guesswork::solver::puzzle::Grade;
use serde::{Deserialize, Serialize};

use crate::games::memo::Memo;
use crate::games::round::Moment;
use crate::links::puzzle_name::PuzzleName;
use crate::saved_form;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstAnswer {
    /// Right, with no hint.
    Solved,
    /// Right, after a hint.
    Helped,
    /// Wrong.
    Missed,
}

/// The first answer decides, so a puzzle that is left after a wrong one has its result too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    #[serde(with = "saved_form")]
    pub name: PuzzleName,
    #[serde(with = "saved_form")]
    pub grade: Grade,
    /// Whether it was answered as the player's next puzzle, and not through a link.
    pub on_ladder: bool,
    pub verdict: FirstAnswer,
    pub answered: Moment,
    /// Whether it is a daily puzzle that was begun after its day.
    #[serde(default)]
    pub begun_late: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    #[serde(with = "saved_form")]
    pub name: PuzzleName,
    /// The player's own marks, without those that hints add.
    #[serde(with = "saved_form")]
    pub memo: Memo,
    /// How many steps of the reasoning have been asked for.
    pub hints: usize,
    /// `None` until the first answer.
    pub result: Option<PuzzleResult>,
    /// Whether the secret has been entered, at the first answer or a later one.
    pub finished: bool,
    /// Whether it is a daily puzzle that was begun after its day.
    #[serde(default)]
    pub begun_late: bool,
}

impl PuzzleAttempt {
    pub fn new(name: PuzzleName) -> Self {
        Self { name, memo: Memo::default(), hints: 0, result: None, finished: false, begun_late: false }
    }

    pub fn is_begun(&self) -> bool {
        self.hints > 0 || self.memo != Memo::default() || self.result.is_some() || self.finished
    }

    /// Whether it has a hint or a mark, and no answer yet.
    pub fn is_half_done(&self) -> bool {
        self.is_begun() && self.result.is_none()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.finished
    }

    /// Takes the result of an answer from before its own, if it has one: the first answer decides.
    pub fn take_earlier_result(&mut self, earlier: PuzzleResult) {
        if self.result.as_ref().is_none_or(|own| earlier.answered.epoch_millis < own.answered.epoch_millis) {
            self.finished |= earlier.verdict != FirstAnswer::Missed;
            self.begun_late = earlier.begun_late;
            self.result = Some(earlier);
        }
    }

    pub fn verdict(&self) -> Option<FirstAnswer> {
        self.result.as_ref().map(|result| result.verdict)
    }
}
