//! The last stage: a table becomes entries. It guesses nothing, so a cell counts just as it stands.

mod sections;
mod write;

pub use sections::{Section, sections};
pub use write::{table_of, to_text};

use std::collections::BTreeMap;

use guesswork::engine::hangman::{Entry, Language, Word, WordError};
use serde::{Deserialize, Serialize};

use crate::table::{Role, Row, Table};
use crate::word_list::{MAX_CLUE, MAX_MEANING};

/// What stands between a word's meanings.
const JOINT: &str = "; ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extract {
    /// There may be more than a list can hold.
    pub entries: Vec<Entry>,
    /// One for each row of the table.
    pub fates: Vec<Fate>,
}

/// What became of a row. A place is one in [`Extract::entries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Entry {
        place: usize,
        /// Its meaning or its clue was cut to the limit.
        cut: bool,
    },
    /// It repeats a word, or has none and follows one, and adds to that entry.
    Joined {
        place: usize,
    },
    LeftOut(Reason),
    /// A title, a header, a heading, a removed row, a wrapped line or a blank row.
    Skipped,
    /// It is in a section that was not asked for.
    NotTaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It has no word in the list's alphabet.
    NoWord,
    Word(WordError),
    /// It says nothing that this earlier line does not.
    Duplicate(u32),
    /// Its text was lost before it came here, and shows as U+FFFD.
    Garbled,
}

/// The entries in the sections that are `taken`, or in the whole table if none is.
pub fn extract(table: &Table, taken: &[String]) -> Extract {
    let mut gathered =
        Gathered { table, entries: Vec::new(), first_rows: Vec::new(), places: BTreeMap::new(), above: None };
    let mut fates = Vec::with_capacity(table.rows.len());
    let mut current_section = None;
    let mut is_taken = true;
    sections::walk(table, |row, section| {
        let Some(section) = section else {
            gathered.above = None;
            fates.push(Fate::Skipped);
            return;
        };
        if current_section.as_deref() != Some(section) {
            current_section = Some(section.to_owned());
            is_taken = taken.is_empty() || taken.iter().any(|name| name == section);
            gathered.above = None;
        }
        let fate = if is_taken {
            gathered.add(fates.len(), row).unwrap_or_else(Fate::LeftOut)
        } else {
            Fate::NotTaken
        };
        fates.push(fate);
    });
    for (place, entry) in gathered.entries.iter_mut().enumerate() {
        let is_meaning_cut = fit(&mut entry.meaning, MAX_MEANING);
        let is_clue_cut = fit(&mut entry.clue, MAX_CLUE);
        fates[gathered.first_rows[place]] = Fate::Entry { place, cut: is_meaning_cut || is_clue_cut };
    }
    Extract { entries: gathered.entries, fates }
}

struct Gathered<'a> {
    table: &'a Table,
    entries: Vec<Entry>,
    /// The row that began each entry.
    first_rows: Vec<usize>,
    /// Each entry's place, by its word in capitals.
    places: BTreeMap<String, usize>,
    /// The entry that a row with no word would go on with.
    above: Option<usize>,
}

impl Gathered<'_> {
    fn add(&mut self, index: usize, row: &Row) -> Result<Fate, Reason> {
        let above = self.above.take();
        let cells = |role| cells_of(self.table, row, role);
        let word = cells(Role::Word).next().unwrap_or_default();
        let clue = cells(Role::Clue).next().unwrap_or_default();
        if cells(Role::Meaning).chain([word, clue]).any(|cell| cell.contains('\u{fffd}')) {
            return Err(Reason::Garbled);
        }
        let place = if is_blank(word) {
            // In a swapped table it is a word that had no meaning, and not more of the meaning above.
            if cells(Role::Meaning).all(is_blank) || self.table.swapped_from.is_some() {
                return Err(Reason::NoWord);
            }
            above.ok_or(Reason::NoWord)?
        } else {
            let word = parse(word, self.table.language)?;
            let place = *self.places.entry(word.capitals()).or_insert(self.entries.len());
            if place == self.entries.len() {
                self.entries.push(word.into());
                self.first_rows.push(index);
            }
            place
        };
        self.above = Some(place);
        let entry = &mut self.entries[place];
        let before = entry.meaning.len() + entry.clue.len();
        for meaning in cells(Role::Meaning) {
            join(&mut entry.meaning, meaning);
        }
        if entry.clue.is_empty() {
            entry.clue.push_str(clue);
        }
        let first_row = self.first_rows[place];
        if first_row == index {
            Ok(Fate::Entry { place, cut: false })
        } else if entry.meaning.len() + entry.clue.len() > before {
            Ok(Fate::Joined { place })
        } else {
            Err(Reason::Duplicate(self.table.rows[first_row].line))
        }
    }
}

fn cells_of<'a>(table: &'a Table, row: &'a Row, role: Role) -> impl Iterator<Item = &'a str> {
    table.roles.iter().zip(&row.cells).filter(move |(own, _)| **own == role).map(|(_, cell)| cell.as_str())
}

fn is_blank(cell: &str) -> bool {
    cell.trim_start().is_empty()
}

fn parse(word: &str, language: Language) -> Result<Word, Reason> {
    let has_own_letter = || word.chars().any(|letter| language.alphabet().keys_of(letter).next().is_some());
    Word::new(word, language).map_err(|error| match error {
        // It is a meaning that stands where its word should.
        WordError::OtherAlphabet(_) if !has_own_letter() => Reason::NoWord,
        _ => Reason::Word(error),
    })
}

/// Adds the senses that `meanings` lacks, until it is sure to be cut.
fn join(meanings: &mut String, more: &str) {
    if is_blank(meanings) && !more.is_empty() {
        more.clone_into(meanings);
        return;
    }
    for sense in more.split(JOINT).map(str::trim).filter(|sense| !sense.is_empty()) {
        if meanings.len() <= 4 * MAX_MEANING && !meanings.split(JOINT).any(|known| known.trim() == sense) {
            meanings.extend([JOINT, sense]);
        }
    }
}

/// Makes `text` fit to be saved, and says whether it had to be cut.
fn fit(text: &mut String, most: usize) -> bool {
    if text.contains(char::is_control) {
        *text = text.replace(char::is_control, " ");
    }
    let is_long = text.len() > most && text.chars().count() > most;
    if is_long {
        *text = text.chars().take(most - 1).chain(['…']).collect();
    }
    is_long
}
