//! A word list as rows and columns: what the reader proposes, and the teacher mends.

use serde::{Deserialize, Serialize};

/// Every row has one cell for each role.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub roles: Vec<Role>,
    pub rows: Vec<Row>,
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
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Word, Self::Meaning, Self::Clue, Self::Section, Self::Unused];
}

impl Table {
    /// The first column with this role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }
}
