//! Rows of cells: what text and workbooks both become.

use super::text::tidy;
use crate::formats::word_list::{MAX_BYTES, MAX_ENTRIES, Refusal};

/// Leaves room for problems and headings, or for a word and its meaning on lines of their own.
pub const MAX_ROWS: usize = 4 * MAX_ENTRIES;
const MAX_CELLS: usize = 40 * MAX_ENTRIES;

/// Tidy text that is not empty.
#[derive(Clone)]
pub struct Cell {
    /// Counted from 0.
    pub column: u32,
    pub text: String,
}

/// At least one cell. Empty cells are not kept, so a far-away cell costs no more than a near one.
#[derive(Clone)]
pub struct Row {
    pub line: u32,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn text(&self) -> String {
        self.texts().collect::<Vec<_>>().join(" ")
    }

    pub fn at(&self, column: u32) -> &str {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column);
        found.map_or("", |index| &self.cells[index].text)
    }
}

/// Gathers cells in reading order, within the limits.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    cells: usize,
    bytes: usize,
}

impl Rows {
    pub fn push(&mut self, line: u32, column: u32, text: &str) -> Result<(), Refusal> {
        // A workbook can use one long string in any number of cells. Decoding at most triples a text.
        self.bytes += text.len();
        if self.bytes > 3 * MAX_BYTES {
            return Err(Refusal::TooLargeUnpacked);
        }
        let cell = Cell { column, text: tidy(text) };
        if cell.text.is_empty() {
            return Ok(());
        }
        match self.rows.last_mut() {
            Some(row) if row.line == line && row.cells.last().is_some_and(|last| last.column < column) => {
                row.cells.push(cell);
            }
            _ => self.rows.push(Row { line, cells: vec![cell] }),
        }
        self.cells += 1;
        if self.rows.len() > MAX_ROWS || self.cells > MAX_CELLS {
            Err(Refusal::TooManyEntries)
        } else {
            Ok(())
        }
    }

    /// Takes the rows so far. The cells and bytes still count, so that many sheets share one limit.
    pub fn take(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.rows)
    }
}
