//! Which side of a list is its words, and their language.
//!
//! A text or a file is read again, so that the reader can tidy the side that becomes the words. A table that has
//! been edited, or has no source any longer, is changed as it stands.

use std::mem;

use guesswork::engine::hangman::Language;
use guesswork_import::Doubt;
use guesswork_import::table::{Role, RowKind, Table};

use super::{State, TableEdit};
use crate::features::lists::draft::Sides;

/// How many cells of a column are enough to tell its language.
const SAMPLE: usize = 200;
/// One language for each script.
const SCRIPTS: [Language; 4] = [Language::English, Language::Korean, Language::Russian, Language::Greek];

impl State {
    /// The language of the words, or the one that they are being read in.
    pub fn language(&self) -> Language {
        match &self.table {
            Some(table) if self.request().is_none() => table.language,
            Some(table) => self.draft.sides.language.unwrap_or(table.language),
            None => self.draft.sides.language.unwrap_or_default(),
        }
    }

    /// Bare words have no other side.
    pub fn can_swap(&self) -> bool {
        let Some(table) = &self.table else { return true };
        let Some(column) = table.column(Role::Meaning) else { return false };
        table.rows.iter().any(|row| row.kind == RowKind::Data && !row.cells[column].is_empty())
    }

    pub(super) fn swap_sides(&mut self) {
        if self.can_swap() {
            self.set_sides(self.swapped_sides());
        }
    }

    /// If only the meanings are in its script, they become the words.
    pub(super) fn pick_language(&mut self, language: Language) {
        let is_in_script = |role| {
            let found = self.table.as_ref().and_then(|table| language_of_column(table, role));
            found.is_some_and(|found| share_a_script(found, language))
        };
        let wants_meanings = is_in_script(Role::Meaning) && !is_in_script(Role::Word);
        let sides = if wants_meanings { self.swapped_sides() } else { self.draft.sides };
        self.set_sides(Sides { language: Some(language), ..sides });
        if let Some(reading) = &mut self.reading {
            reading.doubts.retain(|&doubt| doubt != Doubt::Language);
        }
    }

    fn swapped_sides(&self) -> Sides {
        let mut sides = self.draft.sides;
        if let Some(table) = &self.table
            && self.request().is_none()
        {
            sides.language = Some(table.language);
        }
        mem::swap(&mut sides.language, &mut sides.meanings_language);
        sides.is_swapped = !sides.is_swapped;
        sides
    }

    fn set_sides(&mut self, sides: Sides) {
        let is_about_to_be_replaced = self.attempt.as_ref().is_some_and(|attempt| attempt.request.is_some());
        if is_about_to_be_replaced {
            return;
        }
        match &self.reading {
            Some(reading) if !self.is_table_edited => {
                self.reading = Some(reading.with_sides(sides));
                self.attempt = None;
                self.is_link_shown = false;
            }
            _ if sides.is_swapped != self.draft.sides.is_swapped => {
                self.edit_table(TableEdit::SwapSides(sides.language));
            }
            _ => self.edit_table(TableEdit::SetLanguage(sides.language.unwrap_or_default())),
        }
        self.change_draft().sides = sides;
    }
}

/// The language that the letters in a column suggest. `None` if it has none that can be played.
pub fn language_of_column(table: &Table, role: Role) -> Option<Language> {
    let column = table.column(role)?;
    let rows = table.rows.iter().filter(|row| row.kind == RowKind::Data);
    let text: String = rows.take(SAMPLE).map(|row| row.cells[column].as_str()).collect();
    let has_key = |language: Language, written| language.alphabet().keys_of(written).next().is_some();
    let script = SCRIPTS
        .into_iter()
        .max_by_key(|&script| text.chars().filter(|&written| has_key(script, written)).count())?;
    // The first letter sets the script, and a note such as `(n.)` may stand before the column's own.
    let start = text.find(|written| has_key(script, written))?;
    Language::of(&text[start..])
}

pub fn share_a_script(one: Language, other: Language) -> bool {
    one.alphabet().keys().next() == other.alphabet().keys().next()
}
