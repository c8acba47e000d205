//! The third stage: which rows are entries, and one entry to each of them.

mod kinds;
mod margins;
mod rearrange;

pub use rearrange::follow_numbers;

use guesswork::engine::hangman::Language;

use crate::cells::MAX_ROWS;
use crate::export::{HEADER, word_heading};
use crate::proposal::{Choices, Refusal, Separator};
use crate::table::{Row, RowKind};
use crate::text::numbering::{Numbering, is_mark};
use crate::text::{column_names, is_table, most};

/// The rows, and what is known of them as a whole.
#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    pub numbering: Numbering,
    /// It is our own export, whose cells are taken just as they are.
    pub is_exported: bool,
    /// The language that an export's header names.
    pub language: Option<Language>,
    /// A line holds both word and meaning: `apple - 사과`.
    pub is_typed: bool,
    pub keep_layout: bool,
    pub is_rearranged: bool,
}

impl Sheet {
    pub fn data(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_data())
    }

    fn is_table(&self) -> bool {
        is_table(&Vec::from_iter(self.data()))
    }

    /// The first header, if it has columns to name.
    pub fn header(&self) -> Option<&Row> {
        let has_columns = |row: &Row| row.lone().is_none_or(|name| column_names::role(name).is_some());
        let mut top = self.rows.iter().take_while(|row| !row.is_data());
        top.find(|row| row.kind == RowKind::Header && has_columns(row))
    }

    /// Takes `rows` in place of its own, unless the teacher wants the layout kept.
    pub fn rearrange(&mut self, rows: Option<Vec<Row>>) -> Result<(), Refusal> {
        self.is_rearranged |= rows.is_some();
        if !self.keep_layout
            && let Some(rows) = rows
        {
            self.rows = rows;
        }
        if self.rows.len() > MAX_ROWS { Err(Refusal::TooManyEntries) } else { Ok(()) }
    }
}

pub fn sort(mut rows: Vec<Row>, choices: &Choices) -> Result<Sheet, Refusal> {
    let keep_layout = choices.keep_layout;
    if let Some(language) = rows.first().and_then(language_of_export) {
        // Under our own header, only a line that was typed with no separator can be a heading.
        for row in rows.iter_mut().filter(|row| row.cells.len() == 1 && kinds::is_heading(row)) {
            row.kind = RowKind::Heading;
        }
        kinds::trim_headings(&mut rows);
        rows[0].kind = RowKind::Header;
        // Teachers write `word,meaning,clue` too, so with no tag the words must show their language.
        let language = if language == Language::English { None } else { Some(language) };
        return Ok(Sheet { rows, keep_layout, language, is_exported: true, ..Sheet::default() });
    }
    let mut rows = margins::trim(rows);
    let firsts: Vec<_> = rows.iter().filter(|row| !kinds::is_heading(row)).map(Row::first).collect();
    let numbering = Numbering::of(&firsts);
    kinds::mark(&mut rows, numbering);
    let mut sheet = Sheet { rows, numbering, keep_layout, ..Sheet::default() };
    if choices.separator == Some(Separator::NextLine) {
        sheet.rows = rearrange::in_pairs(&sheet);
        sheet.is_typed = true;
    } else if sheet.header().is_none() {
        sheet.rearrange(rearrange::RULES.iter().find_map(|rule| rule(&sheet)))?;
        // A number after a word, as in `one,1`, is its meaning.
        let has_columns = |row: &Row| row.filled().skip_while(|cell| is_mark(cell)).nth(1).is_some();
        let has_whole_entries = most(sheet.data(), |row| row.is_typed(numbering)) && !sheet.is_table();
        sheet.is_typed = has_whole_entries || !sheet.data().any(has_columns);
        if sheet.is_typed {
            sheet.rearrange(rearrange::run_on_lines(&sheet))?;
        }
    }
    Ok(sheet)
}

/// The language in the header of one of our own exports, if that is what `row` is.
fn language_of_export(row: &Row) -> Option<Language> {
    let mut names = row.filled().filter(|name| !["section", "unused"].contains(name));
    let first = names.next()?;
    let language = Language::ALL.into_iter().find(|&language| word_heading(language) == first)?;
    names.eq(HEADER[1..].iter().copied()).then_some(language)
}
