//! A pupil's way through a homework, or through a list, which may have been edited since the run was saved.

use std::rc::Rc;

use guesswork::engine::Outcome;
use guesswork_storage::{Reducer, SavedReducer};

use super::playing::{Playing, in_order_of_play};
use super::run::{Ending, HomeworkRun, ListRun};
use super::run_words::RunWord;
use crate::features::lists::shared_list::SharedList;
use crate::games::round::{HangmanRound, Moment, Round};
use crate::words::spelling::spells;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    list: Rc<SharedList>,
    /// Only a move changes it, so two tabs that show two versions of a list never write in turns.
    saved: Option<ListRun>,
    /// The round that was last played in this list.
    board: Option<HangmanRound>,
    pub playing: Playing,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The screen has opened. A new run is saved at once, so that a reload or a second tab goes on with it.
    Opened,
    /// Starts a list again from nothing, with this id.
    Restart(String),
    /// Starts a homework again. `board` is what the board's slot holds, since a word that has been begun counts.
    StartOver {
        board: Option<Box<Round>>,
        now: Moment,
    },
    /// Moves on from this finished round.
    Next(Box<Round>),
    /// The letters that were typed for the word of this round. The first answer stands.
    Spell {
        round_id: String,
        letters: String,
    },
    /// Moves on from the word of this round, once it has been spelt.
    NextSpelling {
        round_id: String,
        now: Moment,
    },
    RetryMissed,
    Name(String),
    Sent,
    Projector(bool),
}

impl State {
    /// With no run to go on with, it begins one with `new_id`.
    pub fn open(list: Rc<SharedList>, saved: Option<ListRun>, board: Option<Round>, new_id: String) -> Self {
        let board = match board {
            Some(Round::Hangman(round)) => Some(round),
            _ => None,
        };
        let run = match &saved {
            // A run that names no words goes by the list as it stands.
            Some(run) if run.words.is_empty() && run.attempts.len() <= list.list.entries.len() => {
                ListRun { words: RunWord::all(&list.list.entries), ..run.clone() }
            }
            Some(run) if !run.words.is_empty() => run.clone(),
            _ => new_run(&list, new_id),
        };
        let playing = Playing::of(&run, &list, board.as_ref());
        Self { list, saved, board, playing }
    }

    /// The same for a homework, whose run keeps its first attempts.
    pub fn of_homework(mut self) -> Self {
        self.playing.run.homework.get_or_insert_default();
        self
    }

    /// The run as it was saved, before any edit of the list, or else the one that has just begun.
    fn unedited_run(&self) -> ListRun {
        match &self.saved {
            Some(run) if !run.words.is_empty() => run.clone(),
            _ => self.playing.run.clone(),
        }
    }

    fn is_current(&self, round_id: &str) -> bool {
        self.playing.round().is_some_and(|current| current.meta.id == round_id)
    }

    /// How the current word went, if it has been spelt.
    fn spelling(&self) -> Option<Ending> {
        let run = &self.playing.run;
        let won = spells(run.homework.as_ref()?.spelt.as_ref()?, run.current_word()?);
        Some(Ending { won, helped: false, misses: if won { 0 } else { 1 } })
    }

    /// How the current word counts if it is left now: as it ended, or as missed if it is under way.
    fn ending_so_far(&self, board: Option<&Round>) -> Option<Ending> {
        match board {
            Some(round) if self.is_current(round.id()) && !round.untouched() => Some(ending_of(round)),
            _ => self.spelling(),
        }
    }
}

fn ending_of(round: &Round) -> Ending {
    Ending {
        won: round.outcome() == Some(Outcome::Won),
        helped: round.meta().helped,
        misses: round.cost() as u8,
    }
}

/// Notes how and when the current word ended.
fn move_on(run: &mut ListRun, ending: Ending, ended: Option<Moment>) {
    if let Some(ended) = ended
        && run.retries.is_empty()
    {
        run.played = (ended.epoch_millis / 1000) as u32;
    }
    if let Some(homework) = &mut run.homework {
        homework.spelt = None;
        if run.attempts.is_empty() {
            homework.begun = run.played;
        }
    }
    run.advance(ending);
}

fn change_homework(run: &mut ListRun, change: impl FnOnce(&mut HomeworkRun)) {
    if let Some(homework) = &mut run.homework {
        change(homework);
    }
}

fn new_run(list: &SharedList, id: String) -> ListRun {
    let entries = in_order_of_play(list, &id);
    ListRun::new(id, &entries)
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        let mut run = self.playing.run.clone();
        match action {
            Action::Opened => run = self.unedited_run(),
            Action::Restart(id) => {
                run = ListRun { on_projector: run.on_projector, ..new_run(&self.list, id) }
            }
            Action::StartOver { board, now } => {
                if let Some(ending) = self.ending_so_far(board.as_deref()) {
                    move_on(&mut run, ending, Some(now));
                }
                run.retry_all();
            }
            Action::Name(pupil) if pupil == run.pupil => return,
            Action::Name(pupil) => {
                run.pupil = pupil;
                change_homework(&mut run, |homework| homework.is_sent = false);
            }
            Action::Sent => change_homework(&mut run, |homework| homework.is_sent = true),
            // The run stays as it was saved, so that a word which an edit has made current keeps its round.
            Action::Projector(on_projector) => run = ListRun { on_projector, ..self.unedited_run() },
            // A second 1 for the same word must not pass over the next.
            Action::Next(round) if !self.is_current(round.id()) => return,
            Action::Next(round) => move_on(&mut run, ending_of(&round), round.meta().ended),
            Action::Spell { round_id, .. } | Action::NextSpelling { round_id, .. }
                if !self.is_current(&round_id) =>
            {
                return;
            }
            Action::Spell { letters, .. } => change_homework(&mut run, |homework| {
                homework.spelt.get_or_insert(letters);
            }),
            Action::NextSpelling { now, .. } => {
                let Some(ending) = self.spelling() else { return };
                move_on(&mut run, ending, Some(now));
            }
            // A second tab may still show the summary.
            Action::RetryMissed if !self.playing.is_finished() => return,
            Action::RetryMissed => {
                if self.playing.is_displaced {
                    // The round's id may have been used, for a word that has gone.
                    run.rounds += 1;
                }
                run.retry_missed();
            }
        }
        self.playing = Playing::of(&run, &self.list, self.board.as_ref());
        self.saved = Some(run);
    }
}

impl SavedReducer for State {
    type Saved = ListRun;

    fn saved(&self) -> Option<ListRun> {
        self.saved.clone()
    }
}
