//! Takes from a row what a handout puts around a word: `Day 1` before it, and dots after it.

use super::headings::{after_section, has_title_word, is_heading, is_pair};
use super::leaders;
use super::numbering::{Numbering, is_mark};
use super::row::Row;
use super::text::{is_foreign, is_latin};

pub fn trim(rows: &[Row]) -> Vec<Row> {
    let labelled = rows.iter().filter(|row| without_section(row).is_some()).count();
    let is_habit = labelled > 1 && labelled * 3 > rows.len() * 2;
    let unlabelled = |row: &Row| {
        let rest = without_section(row)?;
        let text = rest.text();
        let has_both =
            is_pair(&rest, Numbering::Clear) || (text.contains(is_latin) && text.contains(is_foreign));
        // On one line alone, `Unit 3 Animals 동물` is a heading, and `Unit 3 apple 사과` is not.
        let is_entry = if is_habit {
            has_both || is_heading(row)
        } else {
            has_both && Numbering::Clear.strip(&text).starts_with(char::is_lowercase)
        };
        (is_entry && (is_habit || !has_title_word(&text))).then_some(rest)
    };
    rows.iter().map(|row| without_leaders(unlabelled(row).unwrap_or_else(|| row.clone()))).collect()
}

/// What follows the section that the row starts with. A table's column of sections stays a column.
fn without_section(row: &Row) -> Option<Row> {
    let text = after_section(&row.cells[0].text)?;
    let mut rest = row.clone();
    if text.is_empty() {
        rest.cells.remove(0);
        return (rest.cells.len() == 1 && is_heading(row)).then_some(rest);
    }
    rest.cells[0].text = text.to_owned();
    Some(rest)
}

/// Only before the meaning: in a clue, dots may stand for the word.
fn without_leaders(mut row: Row) -> Row {
    let last = row.cells.len() - 1;
    let first = row.cells.iter().position(|cell| !is_mark(&cell.text)).unwrap_or(last);
    for (index, cell) in row.cells[..last].iter_mut().enumerate() {
        let kept = leaders::trim_cell(&cell.text).len();
        if index == first || kept == 0 {
            cell.text.truncate(kept);
        }
    }
    row.cells.retain(|cell| !cell.text.is_empty());
    row
}
