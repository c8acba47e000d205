//! Says what each column of a table seems to hold.

use std::collections::{BTreeMap, BTreeSet};

use super::headings::names_section;
use super::numbering::{Numbering, is_mark};
use super::row::Row;
use super::text::{count_words, is_foreign, is_latin, is_notation, is_word, split_notation};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Numbers, dates or bullets.
    Numbers,
    /// Parts of speech, pronunciations or the names of sections.
    Notation,
    Foreign,
    /// English words and short phrases.
    Words,
    /// Longer English.
    Prose,
}

pub struct Profile {
    pub column: u32,
    pub kind: Kind,
    /// It repeats itself, as topics do, or repeats the word, as examples do.
    pub is_aside: bool,
}

/// The columns that have cells, from the left.
pub fn profiles(rows: &[&Row], numbering: Numbering) -> Vec<Profile> {
    let mut columns: BTreeMap<u32, Vec<(&str, &str)>> = BTreeMap::new();
    for row in rows {
        let word = row.texts().find(|text| text.len() > 2 && is_word(text)).unwrap_or_default();
        for cell in &row.cells {
            columns.entry(cell.column).or_default().push((&cell.text, word));
        }
    }
    columns.into_iter().map(|(column, cells)| profile(column, &cells, numbering)).collect()
}

/// Each cell comes with the first word in its row.
fn profile(column: u32, cells: &[(&str, &str)], numbering: Numbering) -> Profile {
    let most =
        |test: &dyn Fn(&str) -> bool| cells.iter().filter(|(text, _)| test(text)).count() * 2 > cells.len();
    let is_short = |text: &str| {
        let word = split_notation(numbering.strip(text)).0;
        count_words(word) <= 2 && word.contains(is_latin) && !word.ends_with(['.', '?', '!'])
    };
    let kind = if most(&|text| is_mark(text) || !text.contains(char::is_alphabetic)) {
        Kind::Numbers
    } else if cells.len() > 1 && most(&|text| is_notation(text) || names_section(text)) {
        Kind::Notation
    } else if most(&|text| split_notation(text).0.contains(is_foreign)) {
        Kind::Foreign
    } else if most(&is_short) {
        Kind::Words
    } else {
        Kind::Prose
    };
    let distinct = cells.iter().map(|(text, _)| text).collect::<BTreeSet<_>>().len();
    let echoes = cells.iter().filter(|(text, word)| {
        !word.is_empty()
            && text.len() > word.len()
            && text.to_ascii_lowercase().contains(&word.to_ascii_lowercase())
    });
    Profile { column, kind, is_aside: distinct * 2 <= cells.len() || echoes.count() * 2 > cells.len() }
}
