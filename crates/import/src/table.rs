//! A word list as rows and columns: what the reader proposes, and the teacher mends.

use guesswork::engine::hangman::Language;
use serde::{Deserialize, Serialize};

/// Every row has one cell for each role.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub roles: Vec<Role>,
    pub rows: Vec<Row>,
    /// The language of the words.
    #[serde(default)]
    pub language: Language,
    /// While the sides are [swapped](Self::swap_sides), the column that had the words.
    #[serde(default)]
    pub swapped_from: Option<usize>,
    /// The further columns of meanings of the side that is now the words. They are unused until the next swap.
    #[serde(default)]
    pub set_aside: Vec<usize>,
}

/// What a column holds. Several columns of meanings are joined; of any other role, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Word,
    Meaning,
    Clue,
    Section,
    Unused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The line of the text or the row of the sheet that it came from, counted from 1.
    pub line: u32,
    pub kind: RowKind,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowKind {
    /// It should give an entry, or add to one.
    Data,
    /// The names of the columns.
    Header,
    /// A title or a remark, which is skipped.
    Title,
    /// Such as `Day 3`. Its cells name the section of the rows below it.
    Heading,
    /// The teacher has taken it out, and can put it back.
    Removed,
    /// A line that was taken to go on with the meaning above it, which has its text too. [`Table::part`]
    /// undoes that.
    Wrapped,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Word, Self::Meaning, Self::Clue, Self::Section, Self::Unused];
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

impl Table {
    /// The first column with this role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }

    /// The first column with this role, which is added if there is none.
    pub fn ensure_column(&mut self, role: Role) -> usize {
        if let Some(column) = self.column(role) {
            return column;
        }
        self.roles.push(role);
        for row in &mut self.rows {
            row.cells.push(String::new());
        }
        self.roles.len() - 1
    }

    /// The column that had `role` gets this one's in exchange, so that one choice mends a swapped pair.
    /// A further column of meanings takes nothing away.
    pub fn set_role(&mut self, column: usize, role: Role) {
        let Some(&old) = self.roles.get(column) else { return };
        let is_shared = role == Role::Unused || (role == Role::Meaning && old != Role::Word);
        if !is_shared && let Some(holder) = self.column(role) {
            self.roles[holder] = old;
        }
        self.roles[column] = role;
    }

    /// Makes the first column of meanings the words, or undoes that. No cell changes, nor does the language.
    pub fn swap_sides(&mut self) {
        let words = self.ensure_column(Role::Word);
        let meanings = match self.swapped_from.take() {
            Some(column) if self.roles.get(column) == Some(&Role::Meaning) => column,
            _ => {
                self.swapped_from = Some(words);
                self.ensure_column(Role::Meaning)
            }
        };
        self.make_words(meanings);
    }

    /// The words become the meanings, along with the columns that the last swap set aside.
    pub(crate) fn make_words(&mut self, meanings: usize) {
        let set_aside_before = std::mem::take(&mut self.set_aside);
        for (column, role) in self.roles.iter_mut().enumerate() {
            *role = match *role {
                _ if column == meanings => Role::Word,
                Role::Word => Role::Meaning,
                Role::Meaning => {
                    self.set_aside.push(column);
                    Role::Unused
                }
                Role::Unused if set_aside_before.contains(&column) => Role::Meaning,
                other => other,
            };
        }
    }

    /// Up to 200 of a column's filled cells, from all through the data.
    pub(crate) fn sample(&self, column: usize) -> Vec<&str> {
        let cells = self.rows.iter().filter(|row| row.is_data()).map(|row| row.at(column));
        let filled = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
        filled.iter().copied().step_by(filled.len().div_ceil(200).max(1)).collect()
    }

    pub fn has_header(&self) -> bool {
        self.rows.iter().any(|row| row.kind == RowKind::Header)
    }

    /// Turns the first row of data into the header, or back.
    pub fn set_header(&mut self, wanted: bool) {
        if !wanted {
            for row in self.rows.iter_mut().filter(|row| row.kind == RowKind::Header) {
                row.kind = RowKind::Data;
            }
        } else if !self.has_header()
            && let Some(first) = self.rows.iter_mut().find(|row| row.is_data())
        {
            first.kind = RowKind::Header;
        }
    }

    /// Whether the row was joined from several lines. The others follow it, as [`RowKind::Wrapped`].
    pub fn is_joined(&self, row: usize) -> bool {
        let is_wrapped = |row: usize| self.rows.get(row).is_some_and(|row| row.kind == RowKind::Wrapped);
        !is_wrapped(row) && is_wrapped(row + 1)
    }

    /// Takes a [wrapped](RowKind::Wrapped) line out of the meaning above it, and makes it a row of its own.
    /// So it does with the wrapped lines that follow. `row` may also be the [joined](Self::is_joined) row.
    pub fn part(&mut self, row: usize) {
        let is_wrapped = |row: &&Row| row.kind == RowKind::Wrapped;
        let first = if self.is_joined(row) { row + 1 } else { row };
        let count = self.rows.iter().skip(first).take_while(is_wrapped).count();
        let Some(joined) = self.rows.iter().take(first).rposition(|row| !is_wrapped(&row)) else { return };
        for line in (first..first + count).rev() {
            self.rows[line].kind = RowKind::Data;
            let tail = [" ", self.rows[line].first()].concat();
            for cell in &mut self.rows[joined].cells {
                if let Some(kept) = cell.strip_suffix(&tail) {
                    cell.truncate(kept.len());
                }
            }
        }
    }

    /// Puts an empty row at `place`, numbered after the last.
    pub fn insert_row(&mut self, place: usize) {
        let line = self.rows.iter().map(|row| row.line).max().unwrap_or(0).saturating_add(1);
        let row = Row { line, kind: RowKind::Data, cells: vec![String::new(); self.roles.len()] };
        self.rows.insert(place.min(self.rows.len()), row);
    }
}
