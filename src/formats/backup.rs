//! The file that carries finished games and lists to another device.

use std::collections::BTreeSet;

use super::envelope::checksum;
use super::save::{SaveError, Saved, VERSION, list_id};
use super::word_list::SharedList;
use crate::player::round::Round;

/// The largest file that is imported: room for about 300,000 games.
pub const MAX_BYTES: usize = 50_000_000;

const HEADER: &str = "guesswork-backup v";
const END: &str = "\nend ";

/// The word book needs no place of its own: it is derived from the rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub rounds: Vec<Round>,
    pub lists: Vec<SharedList>,
}

/// Why a file is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    Newer,
    CutShort,
    /// It has been changed since it was exported.
    Damaged,
}

impl Backup {
    pub fn to_text(&self) -> String {
        let mut lines = vec![format!("{HEADER}{VERSION}")];
        lines.extend(self.rounds.iter().map(Saved::to_line));
        lines.extend(self.lists.iter().map(Saved::to_line));
        let text = lines.join("\n");
        format!("{text}{END}{}\n", sum(&text))
    }

    /// Reads the whole file, or nothing.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        // Mail and editors add a byte order mark and change line ends; neither is damage.
        let text = String::from_utf8_lossy(bytes)
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let first = text.lines().next().unwrap_or_default().trim_end();
        let version = first.strip_prefix(HEADER).and_then(|number| number.parse::<u32>().ok());
        if version.ok_or(BackupError::NotABackup)? > VERSION {
            return Err(BackupError::Newer);
        }
        let (body, end) = text.trim_end().rsplit_once(END).ok_or(BackupError::CutShort)?;
        let sum = sum(body);
        if end != sum {
            return Err(if sum.starts_with(end) { BackupError::CutShort } else { BackupError::Damaged });
        }
        let mut backup = Self::default();
        for line in body.lines().skip(1) {
            backup.add(line).map_err(|_| BackupError::Damaged)?;
        }
        Ok(backup)
    }

    fn add(&mut self, line: &str) -> Result<(), SaveError> {
        match Round::from_line(line) {
            Ok(round) if round.ticket().ended.is_some() => self.rounds.push(round),
            _ => self.lists.push(SharedList::from_line(line)?),
        }
        Ok(())
    }

    /// What this backup has and `present` lacks. A round that both have, such as a daily played on
    /// two devices, stays as it is in `present`.
    pub fn missing_from(mut self, present: &Self) -> Self {
        let mut known: BTreeSet<String> =
            present.rounds.iter().map(|round| round.ticket().id.clone()).collect();
        self.rounds.retain(|round| known.insert(round.ticket().id.clone()));
        known = present.lists.iter().map(list_id).collect();
        self.lists.retain(|list| known.insert(list_id(list)));
        self
    }
}

fn sum(body: &str) -> String {
    format!("{:08x}", checksum(body.as_bytes()))
}
