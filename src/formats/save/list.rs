//! The lines for a teacher's list, for its draft, and for a pupil's progress through one.

use super::fields::{Reader, Writer};
use super::round::read_id;
use super::{LineKind, Salvaged, SaveError, Saved};
use crate::engine::hangman::Entry;
use crate::formats::envelope::checksum;
use crate::formats::word_list::{MAX_ENTRIES, SharedList, WordList};
use crate::player::list_draft::ListDraft;
use crate::player::list_run::{Attempt, ListRun};
use crate::player::settings::Picture;

const ATTEMPTS: [Attempt; 4] =
    [Attempt::Found, Attempt::FoundWithHelp, Attempt::Missed, Attempt::FoundOnRetry];

/// A list is known by its content. Merging two devices' lists can then lose no edit, and a link
/// finds its progress again.
pub fn list_id(list: &SharedList) -> String {
    format!("{:08x}", checksum(&list.to_bytes()))
}

impl Saved for SharedList {
    fn to_line(&self) -> String {
        let mut fields = Writer::new(LineKind::List, 1);
        fields.put(&self.list.name).put_flag("meanings", self.meanings_shown);
        fields.put_flag("balloons", self.picture == Picture::Balloons).put(&self.list.entries.len());
        for entry in &self.list.entries {
            fields.put(&entry.word).put(&entry.meaning).put(&entry.clue);
        }
        fields.finish()
    }

    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError> {
        Reader::salvage(line, &[LineKind::List], |fields| {
            let (name, meanings_shown) = (fields.text(), fields.flag("meanings"));
            let picture = if fields.flag("balloons") { Picture::Balloons } else { Picture::Gallows };
            let count = fields.raw().parse().ok().filter(|&count: &usize| count <= MAX_ENTRIES)?;
            let entry =
                |_| Some(Entry { word: fields.uncut()?, meaning: fields.text(), clue: fields.text() });
            let list = WordList { name, entries: (0..count).map(entry).collect::<Option<_>>()? };
            list.is_valid().then_some(Self { list, meanings_shown, picture })
        })
    }
}

impl Saved for ListDraft {
    fn to_line(&self) -> String {
        Writer::new(LineKind::Draft, 1).put(&self.name).put(&self.text).finish()
    }

    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError> {
        Reader::salvage(line, &[LineKind::Draft], |fields| {
            Some(Self { name: fields.text(), text: fields.text() })
        })
    }
}

fn attempt_name(attempt: Attempt) -> &'static str {
    match attempt {
        Attempt::Found => "f",
        Attempt::FoundWithHelp => "h",
        Attempt::Missed => "m",
        Attempt::FoundOnRetry => "r",
    }
}

impl Saved for ListRun {
    fn to_line(&self) -> String {
        let mut fields = Writer::new(LineKind::Run, 1);
        fields.put(&self.id).put(&self.rounds);
        fields
            .put_all(self.attempts.iter().map(|&attempt| attempt_name(attempt)))
            .put_all(&self.retries)
            .finish()
    }

    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError> {
        Reader::salvage(line, &[LineKind::Run], |fields| {
            let mut run = Self::new(read_id(fields)?);
            run.rounds = fields.uncut()?;
            fields.each(&mut |name| {
                run.attempts.push(ATTEMPTS.into_iter().find(|&attempt| attempt_name(attempt) == name)?);
                Some(())
            });
            fields.each(&mut |place| {
                run.retries.push(place.parse().ok().filter(|&place| place < run.attempts.len())?);
                Some(())
            });
            Some(run)
        })
    }
}
