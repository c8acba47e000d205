//! Which rows and columns of a table are on show, and where the cursor goes among them.

use std::mem;

use guesswork_import::table::{Role, RowKind, Table};
use guesswork_import::{Extract, Fate};

/// The entries and problems on a page. Headings and joined rows do not count.
const ENTRIES_PER_PAGE: usize = 200;
const MAX_ROWS_PER_PAGE: usize = 2 * ENTRIES_PER_PAGE;
/// How many problems of later pages the first also shows, so that none is missed.
const EARLY_PROBLEMS: usize = 20;
/// As a wanted page, whichever is the last.
const LAST_PAGE: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    All,
    /// Only those that make the entries, with the words first.
    Used,
}

/// A cell or a row's button.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// An index into the table's rows.
    pub row: usize,
    /// An index into the columns on show. The one after the last is the row's button.
    pub cell: usize,
}

impl Spot {
    /// Its `data-spot` attribute.
    pub fn name(self) -> String {
        format!("{}-{}", self.row, self.cell)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let (row, cell) = name.split_once('-')?;
        Some(Self { row: row.parse().ok()?, cell: cell.parse().ok()? })
    }
}

/// Where the teacher is in the table.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Position {
    pub page: usize,
    pub only_problems: bool,
    pub cursor: Spot,
    pub editing: bool,
    /// It grows whenever the focus must follow the cursor.
    pub focus_moves: usize,
}

#[derive(Clone, Copy)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// How the editing of a cell ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    /// The focus has gone elsewhere, or the page has.
    Away,
    Stay,
    ToPrevious,
    ToNext,
}

pub struct Layout {
    /// The wanted position, brought within what is on show.
    pub position: Position,
    pub page_count: usize,
    pub has_problems: bool,
    /// The rows of this page, as indices into the table's.
    pub rows: Vec<usize>,
    /// The columns on show, as indices into the table's.
    pub columns: Vec<usize>,
}

impl Layout {
    pub fn new(table: &Table, extract: &Extract, shown: Columns, wanted: Position) -> Self {
        let has_problems = extract.fates.iter().any(is_problem);
        let mut position = wanted;
        if !has_problems && !position.editing {
            position.only_problems = false;
        }

        let mut pages = pages(table, extract, position);
        let page_count = pages.len();
        position.page = position.page.min(page_count - 1);
        let rows = pages.swap_remove(position.page);
        let columns = columns(table, shown);

        let is_cursor_on_show = rows.contains(&position.cursor.row) && position.cursor.cell <= columns.len();
        if !is_cursor_on_show {
            position.cursor = Spot { row: rows.first().copied().unwrap_or(0), cell: 0 };
        }
        if !is_cursor_on_show || position.cursor.cell == columns.len() {
            position.editing = false;
        }
        Self { position, page_count, has_problems, rows, columns }
    }

    pub fn is_row_button(&self, spot: Spot) -> bool {
        spot.cell == self.columns.len()
    }

    pub fn after_click(&self, spot: Spot) -> Position {
        Position { editing: !self.is_row_button(spot), ..self.moved_to(spot) }
    }

    pub fn after_arrow(&self, from: Spot, arrow: Arrow) -> Position {
        self.moved_to(self.neighbour(from, arrow).unwrap_or(from))
    }

    pub fn after_editing(&self, exit: Exit) -> Position {
        let cursor = self.position.cursor;
        let next = match exit {
            Exit::Away => return Position { editing: false, ..self.position },
            Exit::Stay => None,
            Exit::ToPrevious => self.neighbour(cursor, Arrow::Left),
            Exit::ToNext => self.neighbour(cursor, Arrow::Right),
        };
        match next {
            Some(next) => self.after_click(next),
            None => self.moved_to(cursor),
        }
    }

    /// The editing of the word in a new `row`, which is on the last page.
    pub fn after_adding(&self, table: &Table, row: usize) -> Position {
        let cell = self.columns.iter().position(|&column| table.roles[column] == Role::Word).unwrap_or(0);
        Position {
            page: LAST_PAGE,
            only_problems: false,
            cursor: Spot { row, cell },
            editing: true,
            ..self.position
        }
    }

    pub fn moved_to(&self, cursor: Spot) -> Position {
        Position { cursor, editing: false, focus_moves: self.position.focus_moves + 1, ..self.position }
    }

    /// `None` at an edge of the page.
    fn neighbour(&self, from: Spot, arrow: Arrow) -> Option<Spot> {
        let index = self.rows.iter().position(|&row| row == from.row)?;
        match arrow {
            Arrow::Up => Some(Spot { row: self.rows[index.checked_sub(1)?], ..from }),
            Arrow::Down => Some(Spot { row: *self.rows.get(index + 1)?, ..from }),
            Arrow::Left => Some(Spot { cell: from.cell.checked_sub(1)?, ..from }),
            Arrow::Right if self.is_row_button(from) => None,
            Arrow::Right => Some(Spot { cell: from.cell + 1, ..from }),
        }
    }
}

/// The rows of each page. There is always a page.
fn pages(table: &Table, extract: &Extract, position: Position) -> Vec<Vec<usize>> {
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut entries_on_page = 0;
    for row in shown_rows(table, extract, position) {
        let is_counted = matches!(extract.fates[row], Fate::Entry { .. } | Fate::LeftOut(_));
        if (is_counted && entries_on_page == ENTRIES_PER_PAGE) || page.len() == MAX_ROWS_PER_PAGE {
            pages.push(mem::take(&mut page));
            entries_on_page = 0;
        }
        if is_counted {
            entries_on_page += 1;
        }
        page.push(row);
    }
    pages.push(page);

    if !position.only_problems {
        let later_rows = pages[1..].iter().flatten().copied();
        let later_problems: Vec<usize> =
            later_rows.filter(|&row| is_problem(&extract.fates[row])).take(EARLY_PROBLEMS).collect();
        pages[0].extend(later_problems);
    }
    pages
}

fn shown_rows(table: &Table, extract: &Extract, position: Position) -> Vec<usize> {
    let hides_headings = extract.fates.contains(&Fate::NotTaken);
    let is_shown = |&row: &usize| {
        let fate = &extract.fates[row];
        let kind = table.rows[row].kind;
        // A wrapped line shows in the row that it was joined to.
        if *fate == Fate::NotTaken || kind == RowKind::Wrapped || (hides_headings && kind == RowKind::Heading)
        {
            return false;
        }
        // A row that has just been put right stays until its editing ends.
        let is_being_edited = position.editing && position.cursor.row == row;
        !position.only_problems || is_problem(fate) || is_being_edited
    };
    (0..extract.fates.len()).filter(is_shown).collect()
}

fn is_problem(fate: &Fate) -> bool {
    matches!(fate, Fate::LeftOut(_))
}

fn columns(table: &Table, shown: Columns) -> Vec<usize> {
    let all = 0..table.roles.len();
    let words = table.column(Role::Word);
    if shown == Columns::All || words.is_none() {
        return all.collect();
    }
    let follows_words = |&column: &usize| match table.roles[column] {
        Role::Meaning => true,
        Role::Clue => table.rows.iter().any(|row| !row.cells[column].is_empty()),
        Role::Word | Role::Section | Role::Unused => false,
    };
    words.into_iter().chain(all.filter(follows_words)).collect()
}
