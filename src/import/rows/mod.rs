//! The third stage: which rows are entries, and one entry to each of them.

mod kinds;
mod margins;
mod rearrange;
mod run_on;
mod titles;

pub use rearrange::follow_numbers;

use super::cells::MAX_ROWS;
use super::proposal::Refusal;
use super::text::numbering::{Numbering, is_mark};
use super::text::{column_names, most, typed};
use crate::formats::word_list::HEADER;
use crate::player::list_table::{Row, RowKind};

/// The rows, and what is known of them as a whole.
pub struct Sheet {
    pub rows: Vec<Row>,
    pub numbering: Numbering,
    pub form: Form,
    pub keep_layout: bool,
    pub is_rearranged: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Our own export, whose cells are taken just as they are.
    Exported,
    Columns,
    /// A line holds both word and meaning: `apple - 사과`.
    Typed,
}

impl Sheet {
    pub fn data(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.kind == RowKind::Data)
    }

    /// The first header, if it has columns to name.
    pub fn header(&self) -> Option<&Row> {
        let mut top = self.rows.iter().take_while(|row| row.kind != RowKind::Data);
        top.find(|row| {
            row.kind == RowKind::Header && (row.lone().is_none() || column_names::role(row.first()).is_some())
        })
    }

    /// Takes `rows` in place of its own, unless the teacher wants the layout kept.
    pub fn rearrange(&mut self, rows: Option<Vec<Row>>) -> Result<(), Refusal> {
        if let Some(rows) = rows {
            self.is_rearranged = true;
            if !self.keep_layout {
                self.rows = rows;
            }
        }
        if self.rows.len() > MAX_ROWS { Err(Refusal::TooManyEntries) } else { Ok(()) }
    }
}

pub fn sort(mut rows: Vec<Row>, keep_layout: bool) -> Result<Sheet, Refusal> {
    let is_ours = |row: &Row| {
        row.filled().take(3).eq(HEADER)
            && row.filled().skip(3).all(|name| ["section", "unused"].contains(&name))
    };
    let is_exported = rows.first().is_some_and(is_ours);
    if !is_exported {
        rows = margins::trim(rows);
    }
    let numbering = Numbering::of(
        &rows.iter().filter(|row| !titles::is_heading(row)).map(Row::first).collect::<Vec<_>>(),
    );
    let mut sheet = Sheet { rows, numbering, form: Form::Columns, keep_layout, is_rearranged: false };
    if is_exported {
        kinds::mark_export(&mut sheet.rows);
        return Ok(Sheet { form: Form::Exported, numbering: Numbering::default(), ..sheet });
    }
    kinds::mark(&mut sheet.rows, numbering);
    if sheet.header().is_none() {
        let rows = &sheet.rows;
        let turned = rearrange::sections_across(rows)
            .or_else(|| rearrange::transposed(rows))
            .or_else(|| rearrange::paired_lines(rows, numbering));
        sheet.rearrange(turned.or_else(|| rearrange::bare_words(rows)))?;
        let is_typed =
            |row: &Row| row.content().next().is_some_and(|first| typed::holds_pair(numbering.strip(first)));
        // A number after a word, as in `one,1`, is its meaning.
        let has_columns = |row: &Row| row.filled().skip_while(|cell| is_mark(cell)).nth(1).is_some();
        if most(sheet.data(), is_typed) || !sheet.data().any(has_columns) {
            sheet.form = Form::Typed;
            sheet.rearrange(rearrange::run_on_lines(&sheet.rows, numbering))?;
        }
    }
    Ok(sheet)
}
