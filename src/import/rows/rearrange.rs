//! Lists that do not have one entry to a row. Each rule gives the rows as they should be, if it applies.

use super::run_on;
use crate::import::cells::MAX_ROWS;
use crate::import::text::headword::{is_part_of_speech, is_playable, is_pronunciation};
use crate::import::text::numbering::{Numbering, is_mark, number};
use crate::import::text::section_names::names_section;
use crate::import::text::{count_words, is_foreign, is_latin, typed};
use crate::player::list_table::{Row, RowKind};

fn data(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.kind == RowKind::Data)
}

/// The rows, with each row of data replaced. It stops once there are too many.
fn expand(rows: &[Row], replace: impl Fn(&Row) -> Vec<Row>) -> Vec<Row> {
    let replaced =
        rows.iter().flat_map(|row| if row.kind == RowKind::Data { replace(row) } else { vec![row.clone()] });
    replaced.take(MAX_ROWS + 1).collect()
}

/// `Day 1` and `Day 2` side by side, each above one column of words.
pub fn sections_across(rows: &[Row]) -> Option<Vec<Row>> {
    let top = rows.iter().position(|row| row.lone().is_none() && row.filled().all(names_section))?;
    let (names, below) = (&rows[top], &rows[top + 1..]);
    let is_under_names = |row: &Row| {
        row.cells.iter().enumerate().all(|(column, cell)| cell.is_empty() || !names.at(column).is_empty())
    };
    let column = |column| {
        let filled = rows[top..].iter().filter(move |row| !row.at(column).is_empty());
        filled.map(move |row| Row { kind: row.kind, ..Row::data(row.line, [row.at(column)]) })
    };
    (names.cells.len() <= 256 && below.iter().all(is_under_names)).then(|| {
        rows[..top]
            .iter()
            .cloned()
            .chain((0..names.cells.len()).flat_map(column))
            .take(MAX_ROWS + 1)
            .collect()
    })
}

/// A row of words above a row of meanings.
pub fn transposed(rows: &[Row]) -> Option<Vec<Row>> {
    let [words, meanings] = data(rows).take(3).collect::<Vec<_>>()[..] else { return None };
    let columns = || {
        (0..words.cells.len().max(meanings.cells.len())).map(|column| [words.at(column), meanings.at(column)])
    };
    let fits = |[word, meaning]: [&str; 2]| {
        !word.contains(is_foreign)
            && (meaning.is_empty() || (meaning.contains(is_foreign) && !word.is_empty()))
    };
    let turned = |row: &Row| {
        let pairs = columns().filter(|[word, _]| row.line == words.line && !word.is_empty());
        pairs.map(|pair| Row::data(row.line, pair)).collect()
    };
    (words.filled().count() > 2 && columns().all(fits)).then(|| expand(rows, turned))
}

/// Each meaning on the line after its word, as a copied table or set of flash cards often is.
pub fn paired_lines(rows: &[Row], numbering: Numbering) -> Option<Vec<Row>> {
    let is_meaning = |row: &Row| row.first().contains(is_foreign);
    if !data(rows).all(|row| row.lone().is_some()) {
        return None;
    }
    let is_meaning_first = is_meaning(data(rows).next()?) && !is_meaning(data(rows).last()?);
    let (mut paired, mut pairs, mut rest) = (Vec::new(), 0, rows.iter().peekable());
    while let Some(first) = rest.next() {
        let is_data = |row: &Row| first.kind == RowKind::Data && row.kind == RowKind::Data;
        let sound = rest.next_if(|row| is_data(row) && is_pronunciation(row.first())).map_or("", Row::first);
        let second = rest.next_if(|&second| {
            let (word, meaning) = if is_meaning_first { (second, first) } else { (first, second) };
            is_data(second)
                && !is_meaning(word)
                && is_playable(numbering.strip(word.first()))
                && is_meaning(meaning)
        });
        pairs += usize::from(second.is_some());
        let cells =
            [first.first(), second.map_or("", Row::first), sound].into_iter().filter(|cell| !cell.is_empty());
        paired.push(Row { kind: first.kind, ..Row::data(first.line, cells) });
    }
    (pairs > 1 && pairs * 3 >= data(&paired).count() * 2).then_some(paired)
}

/// `cat, dog, cow`: words without meanings, several to a line. Two columns are words and meanings.
pub fn bare_words(rows: &[Row]) -> Option<Vec<Row>> {
    let cells = || data(rows).flat_map(Row::content);
    let is_short = |text: &&str| {
        text.contains(is_latin)
            && count_words(text) <= 2
            && !is_pronunciation(text)
            && !is_part_of_speech(text)
    };
    let has_figure = |row: &Row| row.content().count() == 1 && row.filled().last().is_some_and(is_mark);
    let fits = data(rows).any(|row| row.content().count() > 2)
        && !data(rows).any(has_figure)
        && !cells().any(|text| text.contains(is_foreign) && !names_section(text))
        && cells().filter(is_short).count() * 5 >= cells().count() * 4;
    let alone = |line, text: &str| Row {
        kind: if names_section(text) { RowKind::Heading } else { RowKind::Data },
        ..Row::data(line, [text])
    };
    fits.then(|| expand(rows, |row| row.content().map(|text| alone(row.line, text)).collect()))
}

/// `apple 사과, pear 배`, or typed entries in several columns.
pub fn run_on_lines(rows: &[Row], numbering: Numbering) -> Option<Vec<Row>> {
    let mut cut = expand(rows, |row| {
        let is_all_typed =
            row.lone().is_some() || row.content().all(|cell| typed::split(numbering.strip(cell)).is_some());
        let pieces: Vec<_> = row.content().filter(|_| is_all_typed).flat_map(run_on::pieces).collect();
        if pieces.len() < 2 {
            vec![row.clone()]
        } else {
            pieces.iter().map(|&piece| Row::data(row.line, [piece])).collect()
        }
    });
    cut.split_mut(|row| row.kind != RowKind::Data).for_each(|run| follow_numbers(run, 0));
    (cut.len() > rows.len()).then_some(cut)
}

/// Entries that shared lines follow their numbers, in `column`, if each has its own.
pub fn follow_numbers(rows: &mut [Row], column: usize) {
    let numbers: std::collections::BTreeSet<_> =
        rows.iter().filter_map(|row| number(row.at(column))).collect();
    if numbers.len() == rows.len() {
        rows.sort_by_key(|row| number(row.at(column)));
    }
}
