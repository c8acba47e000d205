//! What a teacher can do to the table.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::slice;

use guesswork::engine::hangman::{Entry, Language};
use guesswork_import::table::{Role, RowKind, Table};
use guesswork_import::{Fate, extract, sections};

use super::sides::{language_of_column, share_a_script};
use crate::names::tidy_name;
use crate::words::pack::GradedWord;

#[derive(Clone)]
pub enum TableEdit {
    /// It is dropped unless the cell still holds what it `was`.
    SetCell {
        row: usize,
        column: usize,
        was: String,
        text: String,
    },
    SetRowKind {
        row: usize,
        kind: RowKind,
    },
    InsertRow(usize),
    /// Parts a row that was joined from several lines.
    Part(usize),
    SetRole {
        column: usize,
        role: Role,
    },
    AddColumn(Role),
    /// With the language of the new words, if it is known.
    SwapSides(Option<Language>),
    SetLanguage(Language),
    /// Says whether the first row is a header.
    SetHeader(bool),
    /// Fills empty meanings and clues from these words of the packs.
    Fill(Rc<[GradedWord]>),
}

impl TableEdit {
    /// `taken` are the sections on show. Whatever comes from the packs joins `suggested`.
    pub fn apply(self, table: &mut Table, taken: &[String], suggested: &mut BTreeSet<String>) {
        match self {
            Self::SetCell { row, column, was, text } => {
                if let Some(row) = table.rows.get_mut(row)
                    && row.cells.get(column) == Some(&was)
                {
                    row.cells[column] = tidy_name(&text);
                }
            }
            Self::SetRowKind { row, kind } => {
                if let Some(row) = table.rows.get_mut(row) {
                    row.kind = kind;
                }
            }
            Self::InsertRow(row) => table.insert_row(row),
            Self::Part(row) => table.part(row),
            Self::SetRole { column, role } => set_role(table, column, role),
            Self::SwapSides(language) => {
                table.swap_sides();
                table.language = language.or(language_of_column(table, Role::Word)).unwrap_or(table.language);
            }
            Self::SetLanguage(language) => table.language = language,
            Self::AddColumn(role) => {
                table.ensure_column(role);
            }
            Self::SetHeader(has_header) => table.set_header(has_header),
            Self::Fill(words) => {
                fill(table, taken, &words, suggested);
                fill_repeats(table, taken);
            }
        }
    }
}

/// The language follows the words to a column in another script.
fn set_role(table: &mut Table, column: usize, role: Role) {
    let words_before = table.column(Role::Word);
    table.set_role(column, role);
    if table.column(Role::Word) != words_before
        && let Some(language) = language_of_column(table, Role::Word)
        && !share_a_script(language, table.language)
    {
        table.language = language;
    }
}

fn fill(table: &mut Table, taken: &[String], words: &[GradedWord], suggested: &mut BTreeSet<String>) {
    let packs = by_word(words.iter().map(|word| &word.entry));
    let extract = extract(table, taken);
    for (row, fate) in extract.fates.into_iter().enumerate() {
        let (Fate::Entry { place, .. } | Fate::Joined { place }) = fate else { continue };
        let entry = &extract.entries[place];
        let Some(from_pack) = packs.get(&entry.word.identity()) else { continue };
        // The pack's clue may be for another sense than the teacher's meaning.
        if !entry.meaning.is_empty() && entry.meaning != from_pack.meaning {
            continue;
        }
        let mut suggest = |role: Role, text: &str| {
            set_cell(table, row, role, text);
            suggested.insert(text.to_owned());
        };
        if entry.meaning.is_empty() && !from_pack.meaning.is_empty() {
            suggest(Role::Meaning, &from_pack.meaning);
        }
        if entry.clue.is_empty() && !from_pack.clue.is_empty() {
            suggest(Role::Clue, &from_pack.clue);
        }
    }
}

/// Each section may become a list of its own, so a word that is repeated in a later one needs its meaning there too.
fn fill_repeats(table: &mut Table, taken: &[String]) {
    let together = extract(table, taken).entries;
    let together = by_word(together.iter());
    for section in sections(table) {
        if !taken.is_empty() && !taken.contains(&section.name) {
            continue;
        }
        let alone = extract(table, slice::from_ref(&section.name));
        for (row, fate) in alone.fates.into_iter().enumerate() {
            let Fate::Entry { place, .. } = fate else { continue };
            let entry = &alone.entries[place];
            let Some(known) = together.get(&entry.word.identity()) else { continue };
            if !entry.meaning.is_empty() {
                continue;
            }
            set_cell(table, row, Role::Meaning, &known.meaning);
            if entry.clue.is_empty() && !known.clue.is_empty() {
                set_cell(table, row, Role::Clue, &known.clue);
            }
        }
    }
}

fn by_word<'a>(entries: impl Iterator<Item = &'a Entry>) -> HashMap<String, &'a Entry> {
    entries.map(|entry| (entry.word.identity(), entry)).collect()
}

fn set_cell(table: &mut Table, row: usize, role: Role, text: &str) {
    let column = table.ensure_column(role);
    table.rows[row].cells[column] = text.to_owned();
}
