//! A run as it stands in the list of today, and what comes next in it.

use std::rc::Rc;

use guesswork::engine::Seeded;
use guesswork::engine::hangman::Entry;

use super::marks::Answer;
use super::run::ListRun;
use super::run_words::{RunWord, fingerprint};
use crate::features::lists::shared_list::SharedList;
use crate::games::round::{HangmanRound, Origin, RoundMeta};
use crate::links::envelope::checksum;
use crate::words::shuffle::shuffle;

#[derive(Clone, Debug, PartialEq)]
pub struct Playing {
    pub run: ListRun,
    /// The list's entries, in the order of the run's words.
    entries: Rc<[Entry]>,
    /// Whether an edit has changed the word that was next. The old word's round may have been played.
    pub is_displaced: bool,
}

/// The word on the board.
#[derive(Debug, PartialEq)]
pub struct Turn {
    pub round: HangmanRound,
    pub progress: Progress,
    /// Whether the summary follows it.
    pub is_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    FirstTry { number: usize, of: usize },
    Retry { left: usize },
}

/// A shuffled list has one order for each run.
pub fn in_order_of_play(list: &SharedList, run_id: &str) -> Vec<Entry> {
    let mut entries = list.list.entries.clone();
    if list.homework.shuffled {
        shuffle(&mut entries, &mut Seeded::new(checksum(run_id.as_bytes()).into()));
    }
    entries
}

impl Playing {
    /// `board` is the round that was last played in the list.
    pub fn of(saved: &ListRun, list: &SharedList, board: Option<&HangmanRound>) -> Self {
        let entries = in_order_of_play(list, &saved.id);
        let begun = board.filter(|round| saved.is_waiting_for(&round.meta.id)).map(|round| round.game.word());
        let (run, places) = saved.fitted_to(&RunWord::all(&entries), begun);
        Self {
            entries: places.iter().map(|&place| entries[place].clone()).collect(),
            is_displaced: run.current_word() != saved.current_word(),
            run,
        }
    }

    /// `None` when it is time for the summary.
    pub fn turn(&self) -> Option<Turn> {
        let round = self.round()?;
        let played = self.run.attempts.len();
        let retries = self.run.retries.len();
        let progress = match retries {
            0 => Progress::FirstTry { number: played + 1, of: self.entries.len() },
            left => Progress::Retry { left },
        };
        let unplayed = self.entries.len() - played;
        Some(Turn { round, progress, is_last: retries + unplayed == 1 })
    }

    /// The round for the current word. Its id is never that of another word's round, so neither the board nor
    /// the history can bring back an old word.
    pub fn round(&self) -> Option<HangmanRound> {
        let entry = self.entries[self.run.current()?].clone();
        let mut id = self.run.round_id();
        if self.is_displaced {
            id = format!("{id}-{}", fingerprint(&entry.word.tagged()));
        }
        Some(HangmanRound::new(RoundMeta::new(id, Origin::List), entry))
    }

    pub fn is_finished(&self) -> bool {
        self.run.current().is_none()
    }

    /// Whether the selector need no longer lead here.
    pub fn is_done(&self) -> bool {
        match &self.run.homework {
            Some(homework) => homework.is_sent,
            None => self.is_finished(),
        }
    }

    /// Each word that has been played, in the order of `list`.
    pub fn answers(&self, list: &SharedList) -> Vec<Answer> {
        let answer = |entry: &Entry| {
            let place = self.entries.iter().position(|played| played == entry)?;
            Some(Answer { entry: entry.clone(), result: self.run.result(place)? })
        };
        list.list.entries.iter().filter_map(answer).collect()
    }
}
