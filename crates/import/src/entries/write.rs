//! The ways back: from entries to a table, and from a table to text.

use guesswork::engine::hangman::Entry;

use super::{Fate, Reason, cells_of, extract, is_blank, join, sections};
use crate::export::{HEADER, push_editable_line, word_heading};
use crate::table::{Role, Row, RowKind, Table};

/// A saved list, to be edited.
pub fn table_of(entries: &[Entry]) -> Table {
    let row = |(line, entry): (u32, &Entry)| {
        let cells = vec![entry.word.to_string(), entry.meaning.clone(), entry.clue.clone()];
        Row { line, kind: RowKind::Data, cells }
    };
    Table {
        roles: vec![Role::Word, Role::Meaning, Role::Clue],
        rows: (1..).zip(entries).map(row).collect(),
        language: entries.first().map(|entry| entry.word.language()).unwrap_or_default(),
        ..Table::default()
    }
}

/// Tab-separated lines that read back as the same entries and sections. Unused columns come last.
pub fn to_text(table: &Table) -> String {
    let has_sections = !sections(table).is_empty();
    let unused = table.roles.iter().filter(|&&role| role == Role::Unused).map(|_| "unused");
    let mut text = String::new();
    let heading = word_heading(table.language);
    let header = [&heading, HEADER[1], HEADER[2]];
    push_editable_line(&mut text, header.into_iter().chain(has_sections.then_some("section")).chain(unused));
    let mut fates = extract(table, &[]).fates.into_iter();
    sections::walk(table, |row, section| {
        let fate = fates.next();
        let Some(section) = section else { return };
        let cells = |role| cells_of(table, row, role);
        let mut word = cells(Role::Word).next().unwrap_or_default();
        let clue = cells(Role::Clue).next().unwrap_or_default();
        // Left blank, it could join the row that is now above it.
        if is_blank(word) && fate == Some(Fate::LeftOut(Reason::NoWord)) {
            word = "?";
        }
        let mut meaning = String::new();
        for more in cells(Role::Meaning) {
            join(&mut meaning, more);
        }
        let used = [word, &meaning, clue].into_iter().chain(has_sections.then_some(section));
        push_editable_line(&mut text, used.chain(cells(Role::Unused)));
    });
    text
}
