//! Takes from a row what a handout or a chat puts around its words.

use super::titles::{is_heading, is_pair};
use crate::import::text::numbering::{Numbering, is_mark};
use crate::import::text::section_names::{self, has_title_word};
use crate::import::text::{is_foreign, is_latin, typed};
use crate::player::list_table::{Row, RowKind};

const SPREADSHEET_ERRORS: [&str; 5] = ["#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!"];

pub fn trim(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| !row.first().starts_with("```"));
    for row in &mut rows {
        row.cells.iter_mut().for_each(drop_emphasis_and_mark_loss);
        drop_leaders(row);
    }
    rows.retain(|row| !row.first().is_empty());
    lift_sections(rows)
}

/// `**ladder**` is `ladder`, and `???` is what a Western encoding leaves of Korean.
fn drop_emphasis_and_mark_loss(cell: &mut String) {
    for mark in ["**", "`"] {
        if cell.split(mark).nth(2).is_some() {
            // The wider space lets `**big** large` be parted.
            *cell = cell.replace(&format!("{mark} "), "  ").replace(mark, "").trim().to_owned();
        }
    }
    if SPREADSHEET_ERRORS.contains(&cell.as_str())
        || (cell.contains("??") && !cell.contains(char::is_alphabetic))
    {
        *cell = "\u{fffd}".into();
    }
}

/// The dots after `apple .....`, but only before the meaning: in a clue, they may stand for the word.
fn drop_leaders(row: &mut Row) {
    let first = row.cells.iter().position(|cell| !cell.is_empty() && !is_mark(cell));
    let last = row.cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
    for (column, cell) in row.cells[..last].iter_mut().enumerate() {
        let kept = typed::without_leader(cell).len();
        if Some(column) == first || kept == 0 {
            cell.truncate(kept);
        }
    }
}

/// `Day 1 apple 사과` becomes a heading and an entry.
fn lift_sections(rows: Vec<Row>) -> Vec<Row> {
    let labelled = rows.iter().filter(|row| without_section(row).is_some()).count();
    let is_habit = labelled > 1 && labelled * 3 > rows.len() * 2;
    let (mut lifted, mut current) = (Vec::new(), String::new());
    for row in rows {
        let is_entry = |(_, rest): &(String, Row)| {
            let (text, numbering) = (rest.joined(), Numbering::default());
            let has_both = is_pair(rest, numbering) || (text.contains(is_latin) && text.contains(is_foreign));
            // On one line alone, `Unit 3 Animals 동물` is a heading, and `Unit 3 apple 사과` is not.
            let is_lower = numbering.strip(&text).starts_with(char::is_lowercase) && !has_title_word(&text);
            if is_habit { has_both || is_heading(&row) } else { has_both && is_lower }
        };
        let Some((name, rest)) = without_section(&row).filter(is_entry) else {
            lifted.push(row);
            continue;
        };
        if name != current {
            lifted.push(Row { kind: RowKind::Heading, ..Row::data(row.line, [&name]) });
            current = name;
        }
        lifted.push(rest);
    }
    lifted
}

/// The section that a row starts with, and the rest of it. A table's column of sections stays a column.
fn without_section(row: &Row) -> Option<(String, Row)> {
    let (name, text) = section_names::split(row.first())?;
    let is_lone_line = || row.filled().count() == 2 && row.filled().skip(1).all(typed::holds_pair);
    let mut rest = row.clone();
    *rest.cells.iter_mut().find(|cell| !cell.is_empty())? = text.to_owned();
    (!text.is_empty() || is_lone_line()).then(|| (name.to_owned(), rest))
}
