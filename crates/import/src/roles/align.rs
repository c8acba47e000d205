//! Brings the cells that belong in one column under each other.

use guesswork::engine::hangman::Script;

use super::profile::{self, Column, Kind};
use crate::cells::MAX_ROWS;
use crate::rows::{Sheet, follow_numbers};
use crate::table::{Role, Row, RowKind};
use crate::text::script_of;
use crate::text::section_names::names_section;

/// Moves each typed line to the first column, and leaves the second free for its meaning.
pub fn pack_typed(sheet: &mut Sheet) {
    for row in sheet.rows.iter_mut().filter(|row| row.cells.len() > 1 && row.content().next().is_some()) {
        *row = row.with(row.content());
        if row.cells.len() == 1 || row.is_typed(sheet.numbering) {
            row.cells.insert(1, String::new());
        }
    }
}

/// Where a filled cell stands, and what it is written in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CellShape {
    column: usize,
    script: Option<Script>,
}

fn shape_of(row: &Row) -> Vec<CellShape> {
    row.columns().map(|column| CellShape { column, script: script_of(row.at(column)) }).collect()
}

/// `saw⇥⇥톱` among lines like `sandpaper⇥사포`: the same cells as most rows have, but further along.
pub fn even_out_tabs(sheet: &mut Sheet) {
    let mut shapes: Vec<_> = sheet.data().filter(|row| row.lone().is_none()).map(shape_of).collect();
    shapes.sort();
    let Some([usual, ..]) = shapes.chunk_by(Vec::eq).max_by_key(|same| same.len()) else { return };
    let width = usual[usual.len() - 1].column + 1;
    if width > 16 || sheet.header().is_some_and(|header| header.filled().count() != usual.len()) {
        return;
    }
    for row in sheet.rows.iter_mut().filter(|row| row.lone().is_none()) {
        let own = shape_of(row);
        let is_alike = row.is_data() && own.iter().zip(usual).all(|(a, b)| a.script == b.script);
        // A row with more or fewer cells, such as an example, must at least start where the others do.
        let is_as_long = own.len() == usual.len() && (is_alike || row.kind == RowKind::Header);
        let fits = is_as_long || (is_alike && own[0] == usual[0]);
        if fits && own.iter().zip(usual).any(|(a, b)| a.column != b.column) {
            let mut cells = vec![""; width];
            let mut filled = row.filled();
            for (shape, cell) in usual.iter().zip(&mut filled) {
                cells[shape.column] = cell;
            }
            *row = row.with(cells.into_iter().chain(filled));
        }
    }
}

/// Lists side by side, put one after the other under each heading, or in the order of their numbers.
pub fn unstacked(sheet: &Sheet) -> Option<Vec<Row>> {
    let starts = block_starts(&profile::columns(sheet))?;
    // The columns to the left of the first list belong to all.
    let shared = starts[0];
    let width = starts.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let slice = |row: &Row, start: usize| {
        let left = (0..shared).map(|at| if start == shared || row.is_data() { row.at(at) } else { "" });
        let own = (start..start + width).map(|column| row.at(column));
        let has_own = row.kind != RowKind::Header && own.clone().any(|it| it.contains(char::is_alphabetic));
        let is_kept = has_own || (start == shared && !row.is_data());
        if is_kept { Some(row.with(left.chain(own))) } else { None }
    };
    let is_same_part = |above: &Row, row: &Row| {
        row.kind != RowKind::Heading && (shared == 0 || row.at(0) == above.at(0) || !names_section(row.at(0)))
    };
    let mut rows = Vec::new();
    for part in sheet.rows.chunk_by(is_same_part) {
        let blocks = starts.iter().flat_map(|&start| part.iter().filter_map(move |row| slice(row, start)));
        let done = rows.len();
        rows.extend(blocks.filter(|row| !row.is_blank()).take(MAX_ROWS + 1 - done));
        follow_numbers(&mut rows[done..], shared);
    }
    Some(rows)
}

/// The first column of each list, if several have words and meanings arranged alike.
fn block_starts(columns: &[Column]) -> Option<Vec<usize>> {
    let of = |role, kind| {
        let fits = |it: &&Column| it.named.map_or(it.kind == kind && !it.is_aside, |named| named == role);
        Vec::from_iter(columns.iter().filter(fits).map(|it| it.place))
    };
    let mut words = of(Role::Word, Kind::Words);
    // Examples may be headed `영어` too.
    words.retain(|&word| !columns[word].is_aside);
    let meanings = of(Role::Meaning, Kind::Foreign);
    let first = *words.first()?;
    let last = *words.last()?;
    let ends_with_words = meanings.last() < Some(&last);
    let before = if ends_with_words { meanings.iter().rfind(|&&it| it < first) } else { None };
    let lead = before.map_or(0, |meaning| first - meaning);
    match before.or(meanings.iter().find(|&&it| it > first)) {
        Some(&meaning) => words.retain(|word| meanings.contains(&(word + meaning - first))),
        None => words.retain(|&word| columns[word].named.is_some() && columns[word].kind != Kind::Foreign),
    }
    if words.len() < 2 {
        return None;
    }
    let is_numbered = words.iter().all(|&word| word > lead && columns[word - lead - 1].kind == Kind::Numbers);
    let lead = if is_numbered { lead + 1 } else { lead };
    Some(words.iter().map(|word| word - lead).collect())
}
