//! The reducer of a puzzle's screen: dealing, answering, hints and the memo.

use std::rc::Rc;

use guesswork::engine::bulls_cows::{Code, CodeError};
use guesswork::solver::puzzle::Grade;
use guesswork_storage::{Reducer, SavedReducer};

use super::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use super::ladder::Ladder;
use crate::games::memo::Memo;
use crate::games::round::Moment;
use crate::links::puzzle_name::PuzzleName;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// `None` until the first puzzle is dealt.
    pub attempt: Option<PuzzleAttempt>,
    /// Whether puzzles are dealt here, and not opened by a link.
    pub on_ladder: bool,
    /// Whether the attempt was already finished when the player came from another screen.
    pub is_left_over: bool,
    /// Why the last entry was not taken, until the player types again or asks for a hint.
    pub refusal: Option<Refusal>,
    /// Counts entries, so that the same message twice is announced twice.
    pub entered: usize,
    /// The results of this visit's earlier puzzles, which failing storage may not give back.
    earlier_results: Vec<PuzzleResult>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// It is no code under the rules, so it does not count as an answer.
    Malformed(CodeError),
    Wrong(Code),
}

/// What the ladder's screen does next.
#[derive(Debug, PartialEq)]
pub enum PlayOrDeal<'a> {
    Play(&'a PuzzleAttempt),
    Deal(Grade),
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The stored results have arrived, with the half-done attempts that a deal would resume.
    ResultsRead {
        ladder: Rc<Ladder>,
        parked: Vec<PuzzleAttempt>,
    },
    /// The player has asked for `next` in place of `replacing`. A second tap finds that gone, and does nothing.
    Deal {
        replacing: Option<PuzzleName>,
        next: PuzzleAttempt,
    },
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
    pub fn on_ladder(attempt: Option<PuzzleAttempt>) -> Self {
        Self { attempt, on_ladder: true, ..Self::default() }
    }

    pub fn linked(attempt: PuzzleAttempt) -> Self {
        Self { attempt: Some(attempt), on_ladder: false, ..Self::default() }
    }

    /// An end screen outlives a reload, but not a trip to another screen.
    pub fn coming_from_another_screen(self) -> Self {
        let is_left_over = self.attempt.as_ref().is_some_and(|attempt| attempt.finished);
        Self { is_left_over, ..self }
    }

    pub fn puzzle_name(&self) -> Option<&PuzzleName> {
        self.attempt.as_ref().map(|attempt| &attempt.name)
    }

    pub fn results_of_this_visit(&self) -> Vec<PuzzleResult> {
        let mut results = self.earlier_results.clone();
        if let Some(PuzzleAttempt { result: Some(latest), .. }) = &self.attempt {
            results.push(latest.clone());
        }
        results
    }

    pub fn play_or_deal(&self, ladder: &Ladder) -> PlayOrDeal<'_> {
        let Some(attempt) = &self.attempt else { return PlayOrDeal::Deal(ladder.grade) };
        if self.is_left_over {
            return PlayOrDeal::Deal(ladder.grade);
        }
        // The player has answered this very puzzle through its link, so it gives way to the next of its grade.
        if attempt.result.is_none()
            && let Some(result) = ladder.result_of(&attempt.name)
            && !result.on_ladder
        {
            return PlayOrDeal::Deal(result.grade);
        }
        PlayOrDeal::Play(attempt)
    }

    fn deal(&mut self, next: PuzzleAttempt) {
        if self.puzzle_name() != Some(&next.name) {
            *self = Self { earlier_results: self.results_of_this_visit(), ..Self::on_ladder(Some(next)) };
        }
    }

    fn answer(&mut self, answer: Result<Code, CodeError>, secret: Code, grade: Grade, now: Moment) {
        let Some(attempt) = unfinished(&mut self.attempt) else { return };
        self.entered += 1;
        let answer = match answer {
            Ok(answer) => answer,
            Err(error) => {
                self.refusal = Some(Refusal::Malformed(error));
                return;
            }
        };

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
            let name = attempt.name.clone();
            attempt.result = Some(PuzzleResult {
                name,
                grade,
                on_ladder: self.on_ladder,
                verdict,
                answered: now,
                begun_late: attempt.begun_late,
            });
        }
    }

    /// Takes only the marks that the player changed, so that a hint's marks do not become their own.
    fn change_memo(&mut self, shown: Memo, changed: Memo) {
        let Some(attempt) = unfinished(&mut self.attempt) else { return };
        attempt.memo.take_changes(shown, changed);
    }

    fn hint(&mut self, total_steps: usize) {
        let Some(attempt) = unfinished(&mut self.attempt) else { return };
        attempt.hints = (attempt.hints + 1).min(total_steps);
        self.refusal = None;
    }
}

fn unfinished(attempt: &mut Option<PuzzleAttempt>) -> Option<&mut PuzzleAttempt> {
    let attempt = attempt.as_mut()?;
    if attempt.finished { None } else { Some(attempt) }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::ResultsRead { ladder, parked } => {
                if let PlayOrDeal::Deal(grade) = self.play_or_deal(&ladder) {
                    let name = ladder.next_of(grade);
                    let resumed = parked.into_iter().find(|attempt| attempt.name == name);
                    self.deal(resumed.unwrap_or_else(|| PuzzleAttempt::new(name)));
                }
            }
            Action::Deal { replacing, next } => {
                if self.puzzle_name() == replacing.as_ref() {
                    self.deal(next);
                }
            }
            Action::Answer { answer, secret, grade, now } => self.answer(answer, secret, grade, now),
            Action::Edit => self.refusal = None,
            Action::Memo { shown, changed } => self.change_memo(shown, changed),
            Action::Hint { total_steps } => self.hint(total_steps),
        }
    }
}

impl SavedReducer for State {
    type Saved = PuzzleAttempt;

    /// A link that has only been looked at leaves nothing behind.
    fn saved(&self) -> Option<PuzzleAttempt> {
        let attempt = self.attempt.as_ref()?;
        if self.on_ladder || attempt.is_begun() { Some(attempt.clone()) } else { None }
    }
}
