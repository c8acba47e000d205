//! Says what each column seems to hold.

use std::collections::BTreeSet;

use crate::import::rows::Sheet;
use crate::import::text::headword::{self, is_part_of_speech, is_pronunciation};
use crate::import::text::numbering::is_mark;
use crate::import::text::section_names::names_section;
use crate::import::text::{column_names, count_words, is_foreign, is_latin, is_word, most, uses_word};
use crate::player::list_table::{Role, Row, RowKind};

/// Enough for sixty days side by side.
const MAX_PROFILED: usize = 256;
/// How many of a column's cells are looked at.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    /// Numbers, dates or bullets.
    Numbers,
    /// `Day 1`
    Sections,
    /// Parts of speech or pronunciations.
    Notation,
    Foreign,
    /// English of one or two words.
    Words,
    /// English of up to five words that is not a sentence: idioms, or short definitions.
    Phrases,
    Prose,
}

pub struct Column {
    pub kind: Kind,
    /// The role that its name gives it.
    pub named: Option<Role>,
    pub has_name: bool,
    pub filled: usize,
    /// It repeats itself, as topics do, or repeats the word, as examples do.
    pub is_aside: bool,
    /// It is half blank or more.
    pub is_sparse: bool,
    /// Its values come in long runs that never return: `1 1 1 2 2 2`, or merged cells.
    pub has_runs: bool,
}

pub struct Columns(pub Vec<Column>);

impl Columns {
    pub fn of(sheet: &Sheet) -> Self {
        // A line with one cell is more likely typed or wrapped than a sign of what its column holds.
        let mut rows: Vec<&Row> = sheet.data().filter(|row| row.lone().is_none()).collect();
        if rows.is_empty() {
            rows = sheet.data().collect();
        }
        let width = rows.iter().copied().chain(sheet.header()).map(|row| row.cells.len()).max().unwrap_or(0);
        Self((0..width.min(MAX_PROFILED)).map(|column| profile(sheet, &rows, column)).collect())
    }

    pub fn all(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        (0..self.0.len()).filter(|&column| test(&self.0[column])).collect()
    }

    /// `Day,VOCA,TRANS`: the first row is a header if it has short names, unlike what is below them.
    pub fn unknown_header(&self, sheet: &Sheet) -> Option<usize> {
        let index = sheet.rows.iter().position(|row| row.kind == RowKind::Data)?;
        let (row, below) = (&sheet.rows[index], || sheet.data().skip(1).take(SAMPLE));
        let is_unlike = |(place, column): (usize, &Column)| {
            let name = row.at(place);
            let is_alone = |test: fn(char) -> bool| {
                below()
                    .filter(|row| !row.at(place).is_empty())
                    .all(|row| row.at(place).contains(test) != name.contains(test))
            };
            match column.kind {
                Kind::Numbers => {
                    name.contains(char::is_alphabetic)
                        && is_alone(char::is_alphabetic)
                        && row.content().count() > 2
                }
                Kind::Foreign => {
                    name.contains(is_latin) && !row.joined().contains(is_foreign) && is_alone(is_foreign)
                }
                Kind::Words => {
                    name.contains(is_foreign)
                        && row.filled().all(|cell| !is_word(cell))
                        && !name.contains(is_latin)
                }
                _ => false,
            }
        };
        let names: BTreeSet<_> =
            row.filled().filter(|cell| count_words(cell) <= 2 && !is_mark(cell)).collect();
        let is_names = names.len() > 1 && names.len() == row.filled().count() && !names_section(row.first());
        (sheet.header().is_none()
            && below().count() > 1
            && is_names
            && self.0.iter().enumerate().any(is_unlike))
        .then_some(index)
    }
}

fn profile(sheet: &Sheet, rows: &[&Row], column: usize) -> Column {
    let filled: Vec<_> = rows.iter().filter(|row| !row.at(column).is_empty()).collect();
    let sample = || filled.iter().step_by(filled.len().div_ceil(SAMPLE).max(1));
    let mostly = |test: &dyn Fn(&str) -> bool| most(sample(), |row| test(row.at(column)));
    let is_within = |text: &str, words| {
        let text = sheet.numbering.strip(text);
        let word = headword::parts(text).map_or_else(|| text.to_owned(), |(word, _)| word);
        count_words(&word) <= words
            && !word.contains(is_foreign)
            && word.contains(is_latin)
            && !word.ends_with(['.', '?', '!'])
    };
    // Beside nothing but words, `명사` is what `noun` means.
    let is_only_meaning = |text: &str| text.contains(is_foreign) && rows[0].content().count() < 3;
    let kind = match () {
        _ if filled.is_empty() => Kind::Empty,
        _ if mostly(&|text| !text.contains(char::is_alphabetic) || is_mark(text)) => Kind::Numbers,
        _ if mostly(&names_section) => Kind::Sections,
        _ if rows.len() > 1
            && mostly(&|text| {
                (is_part_of_speech(text) && !is_only_meaning(text)) || is_pronunciation(text)
            }) =>
        {
            Kind::Notation
        }
        _ if mostly(&|text| is_within(text, 2)) => Kind::Words,
        _ if mostly(&|text| text.contains(is_foreign) && !is_within(text, 5)) => Kind::Foreign,
        _ if mostly(&|text| is_within(text, 5)) => Kind::Phrases,
        _ => Kind::Prose,
    };
    let echoes = |row: &&&Row| {
        let text = row.at(column);
        row.filled().take(8).any(|word| word.len() < text.len() && is_word(word) && uses_word(text, word))
    };
    let mut runs: Vec<_> = filled.iter().map(|row| row.at(column)).collect();
    runs.dedup();
    let distinct = runs.iter().collect::<BTreeSet<_>>().len();
    let name = sheet.header().map_or("", |header| header.at(column));
    Column {
        kind,
        named: column_names::role(name),
        has_name: !name.is_empty(),
        filled: filled.len(),
        is_aside: distinct * 2 <= filled.len() || most(sample(), echoes),
        is_sparse: filled.len() * 2 <= rows.len(),
        has_runs: distinct == runs.len() && distinct * 2 <= rows.len(),
    }
}
