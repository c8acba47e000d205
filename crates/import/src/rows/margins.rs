//! Takes from a row what a handout or a chat puts around its words.

use super::kinds::is_heading;
use crate::table::{Row, RowKind};
use crate::text::numbering::{Numbering, is_mark};
use crate::text::section_names::{self, has_title_word};
use crate::text::{is_among, is_cased, is_caseless, typed};

pub fn trim(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| !row.first().starts_with("```"));
    for row in &mut rows {
        trim_cells(row);
    }
    rows.retain(|row| !row.is_blank());
    lift_sections(rows)
}

fn trim_cells(row: &mut Row) {
    let first = row.cells.iter().position(|cell| !cell.is_empty() && !is_mark(cell));
    let last = row.cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
    for (column, cell) in row.cells.iter_mut().enumerate() {
        for mark in ["**", "`"] {
            if cell.split(mark).nth(2).is_some() {
                // The wider space lets `**big** large` be parted.
                *cell = cell.replace(&format!("{mark} "), "  ").replace(mark, "").trim().to_owned();
            }
        }
        // `???` is what a Western encoding leaves of Korean.
        let is_lost = cell.contains("??") && !cell.contains(char::is_alphabetic);
        if is_lost || is_among(cell, "#N/A #NAME? #REF! #VALUE! #DIV/0!") {
            *cell = "\u{fffd}".into();
        }
        // The dots after `apple .....`, but only before the meaning: in a clue, they may stand for the word.
        let kept = typed::without_dots(cell, typed::ELLIPSIS + 1).len();
        if column < last && (Some(column) == first || kept == 0) {
            cell.truncate(kept);
        }
    }
}

/// `Day 1 apple 사과` becomes a heading and an entry.
fn lift_sections(rows: Vec<Row>) -> Vec<Row> {
    let labelled = rows.iter().filter_map(without_section).count();
    let is_habit = labelled > 1 && labelled * 3 > rows.len() * 2;
    let mut lifted = Vec::new();
    let mut current = String::new();
    for mut row in rows {
        let is_entry = |(_, rest): &(String, Row)| {
            let text = rest.joined();
            let numbering = Numbering::default();
            let has_both = rest.is_pair(numbering) || (text.contains(is_cased) && text.contains(is_caseless));
            // On one line alone, `Unit 3 Animals 동물` is a heading, and `Unit 3 apple 사과` is not.
            let is_lower = numbering.strip(&text).starts_with(char::is_lowercase) && !has_title_word(&text);
            if is_habit { has_both || is_heading(&row) } else { has_both && is_lower }
        };
        if let Some((name, rest)) = without_section(&row).filter(is_entry) {
            if name != current {
                lifted.push(Row { kind: RowKind::Heading, ..row.with([&name]) });
            }
            current = name;
            row = rest;
        }
        lifted.push(row);
    }
    lifted
}

/// The section that a row starts with, and the rest of it. A table's column of sections stays a column.
fn without_section(row: &Row) -> Option<(String, Row)> {
    let (name, text) = section_names::split(row.first())?;
    let is_lone_line = || row.filled().count() == 2 && row.filled().skip(1).all(typed::holds_pair);
    if text.is_empty() && !is_lone_line() {
        return None;
    }
    let mut rest = row.clone();
    rest.cells[row.first_column()] = text.to_owned();
    Some((name.to_owned(), rest))
}
