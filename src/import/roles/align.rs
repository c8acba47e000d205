//! Brings the cells that belong in one column under each other.

use std::collections::BTreeMap;

use super::profile::{Columns, Kind};
use crate::import::cells::MAX_ROWS;
use crate::import::rows::{Sheet, follow_numbers};
use crate::import::text::section_names::names_section;
use crate::import::text::{is_foreign, is_latin, typed};
use crate::player::list_table::{Role, Row, RowKind};

/// Moves each typed line to the first column, and leaves the second free for its meaning.
pub fn pack_typed(sheet: &mut Sheet) {
    for row in sheet.rows.iter_mut().filter(|row| row.content().next().is_some()) {
        let has_separator = row.cells.len() > 1;
        let mut cells: Vec<String> = row.content().map(String::from).collect();
        if has_separator && (cells.len() == 1 || typed::holds_pair(sheet.numbering.strip(&cells[0]))) {
            cells.insert(1, String::new());
        }
        row.cells = cells;
    }
}

/// `saw⇥⇥톱` among lines like `sandpaper⇥사포`: the same cells as most rows have, but further along.
pub fn even_out_tabs(sheet: &mut Sheet) {
    let places =
        |row: &Row| (0..row.cells.len()).filter(|&column| !row.at(column).is_empty()).collect::<Vec<_>>();
    let scripts = |row: &Row| {
        let script = |cell: &str| (cell.contains(is_foreign), cell.contains(char::is_alphabetic));
        row.filled().map(script).collect::<Vec<_>>()
    };
    let mut counts = BTreeMap::new();
    for row in sheet.data().filter(|row| row.lone().is_none()) {
        *counts.entry((places(row), scripts(row))).or_insert(0) += 1;
    }
    let Some(((usual, usual_scripts), _)) = counts.into_iter().max_by_key(|&(_, count)| count) else {
        return;
    };
    if sheet.header().is_some_and(|header| header.filled().count() != usual.len())
        || usual.len() > 8
        || usual[usual.len() - 1] > 16
    {
        return;
    }
    for row in sheet.rows.iter_mut().filter(|row| row.lone().is_none()) {
        let own = places(row);
        let fits = match row.kind {
            RowKind::Header => own.len() == usual.len(),
            // A row with more or fewer cells, such as an example, must at least start where the others do.
            RowKind::Data => {
                (own.len() == usual.len() || own[0] == usual[0])
                    && scripts(row).iter().zip(&usual_scripts).all(|(a, b)| a == b)
            }
            _ => false,
        };
        if fits && own.iter().zip(&usual).any(|(a, b)| a != b) {
            let (mut cells, mut filled) =
                (vec![String::new(); usual[usual.len() - 1] + 1], row.filled().map(String::from));
            usual.iter().zip(&mut filled).for_each(|(&column, cell)| cells[column] = cell);
            row.cells = cells.into_iter().chain(filled).collect();
        }
    }
}

/// Lists side by side, put one after the other under each heading, or in the order of their numbers.
pub fn unstacked(sheet: &Sheet, columns: &Columns) -> Option<Vec<Row>> {
    let starts = block_starts(columns)?;
    let (shared, width) = (starts[0], starts.windows(2).map(|pair| pair[1] - pair[0]).min()?);
    let slice = |row: &Row, start: usize| {
        let is_shared = |&column: &usize| start == shared || row.kind == RowKind::Data || column >= shared;
        let cells = (0..shared)
            .chain(start..start + width)
            .map(|column| Some(column).filter(is_shared).map_or("", |column| row.at(column)));
        let slice = Row { kind: row.kind, ..Row::data(row.line, cells) };
        let has_own =
            (start..start + width).any(|column| row.at(column).contains(|c| is_latin(c) || is_foreign(c)));
        (has_own || (start == shared && row.kind != RowKind::Data && !slice.first().is_empty()))
            .then_some(slice)
    };
    let mut section = "";
    let mut parts: Vec<Vec<&Row>> = vec![Vec::new()];
    for row in &sheet.rows {
        let is_new =
            shared > 0 && names_section(row.at(0)) && std::mem::replace(&mut section, row.at(0)) != section;
        parts.extend((row.kind == RowKind::Heading || is_new).then(Vec::new));
        parts.last_mut()?.push(row);
    }
    let mut rows = Vec::new();
    for part in parts {
        let is_wanted = |row: &Row, start| start == shared || row.kind != RowKind::Header;
        let blocks = starts.iter().flat_map(|&start| {
            part.iter().filter(move |row| is_wanted(row, start)).filter_map(move |row| slice(row, start))
        });
        let mut stacked: Vec<_> = blocks.take((MAX_ROWS + 1).saturating_sub(rows.len())).collect();
        stacked.split_mut(|row| row.kind != RowKind::Data).for_each(|run| follow_numbers(run, shared));
        rows.append(&mut stacked);
    }
    Some(rows)
}

/// The first column of each list, if several have words and meanings arranged alike.
fn block_starts(columns: &Columns) -> Option<Vec<usize>> {
    let of = |role, kinds: &[Kind]| {
        columns.all(|it| it.named.map_or(kinds.contains(&it.kind) && !it.is_aside, |named| named == role))
    };
    let (mut words, meanings) = (of(Role::Word, &[Kind::Words]), of(Role::Meaning, &[Kind::Foreign]));
    let (&first, &last) = (words.first()?, words.last()?);
    let before = meanings
        .iter()
        .rev()
        .find(|&&meaning| meaning < first)
        .filter(|_| meanings.iter().all(|&it| it < last));
    let lead = before.map_or(0, |meaning| first - meaning);
    match before.or(meanings.iter().find(|&&meaning| meaning > first)) {
        Some(&meaning) => words.retain(|word| meanings.contains(&(word + meaning - first))),
        None => {
            words.retain(|&word| columns.0[word].named.is_some() && columns.0[word].kind != Kind::Foreign)
        }
    }
    let is_numbered =
        words.iter().all(|&word| word > lead && columns.0[word - lead - 1].kind == Kind::Numbers);
    (words.len() > 1).then(|| words.iter().map(|word| word - lead - usize::from(is_numbered)).collect())
}
