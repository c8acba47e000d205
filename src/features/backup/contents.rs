//! What a backup's lines hold, in the terms that a player knows.

use guesswork_storage::Saved;
use guesswork_storage::backup::{FilledSlot, Imported};
use guesswork_storage::line::kind_of;

use crate::features::class::model::{Assignment, Class, PupilResult};
use crate::features::homework::run::OpenList;
use crate::features::lists::saved_list::SavedList;
use crate::features::matches::contest::{MatchNews, MatchRun};
use crate::features::puzzles::attempt::{PuzzleAttempt, PuzzleResult};
use crate::features::puzzles::saved::DealtPuzzle;
use crate::features::rivals::saved::KeptLetter;
use crate::features::vocabulary::event::WordEvent;
use crate::games::round::Round;
use crate::settings::Settings;
use crate::words::deck::Deck;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub games: usize,
    pub lists: usize,
    pub word_events: usize,
    pub puzzles: usize,
    pub match_results: usize,
    pub duel_links: usize,
    pub pupils_results: usize,
    pub classes: usize,
    pub homework: usize,
    /// Games, lessons, lists being played and drafts.
    pub in_progress: usize,
    pub has_settings: bool,
}

impl Contents {
    pub fn of_backup(lines: &[String]) -> Self {
        let mut contents = Self::default();
        for line in lines {
            match FilledSlot::from_line(line) {
                Ok(slot) => contents.add_slot(&slot.line),
                Err(_) => contents.add_records(kind_of(line).unwrap_or_default(), 1),
            }
        }
        contents
    }

    pub fn of_import(imported: &Imported) -> Self {
        let mut contents = Self::default();
        for (kind, tally) in &imported.records {
            contents.add_records(kind, tally.added);
        }
        for line in &imported.slots {
            contents.add_slot(line);
        }
        contents
    }

    fn add_records(&mut self, kind: &str, count: usize) {
        match kind {
            Round::KIND => self.games += count,
            SavedList::KIND => self.lists += count,
            WordEvent::KIND => self.word_events += count,
            PuzzleResult::KIND => self.puzzles += count,
            MatchNews::KIND => self.match_results += count,
            KeptLetter::KIND => self.duel_links += count,
            PupilResult::KIND => self.pupils_results += count,
            Class::KIND => self.classes += count,
            Assignment::KIND => self.homework += count,
            _ => {}
        }
    }

    fn add_slot(&mut self, line: &str) {
        match kind_of(line) {
            Some(Settings::KIND) | None => self.has_settings = true,
            Some(Round::KIND) if Round::from_line(line).is_ok_and(|round| !round.under_way()) => {}
            Some(PuzzleAttempt::KIND)
                if PuzzleAttempt::from_line(line).is_ok_and(|puzzle| puzzle.finished) => {}
            Some(MatchRun::KIND) if MatchRun::from_line(line).is_ok_and(|run| run.is_finished()) => {}
            Some(Deck::KIND | DealtPuzzle::KIND | OpenList::KIND) => {}
            Some(_) => self.in_progress += 1,
        }
    }
}
