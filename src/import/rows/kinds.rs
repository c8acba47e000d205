//! Tells titles, headers, headings and examples from entries.

use super::titles::{is_heading, is_pair, is_title};
use crate::import::text::column_names::{self, HEADER_DEPTH};
use crate::import::text::numbering::{Numbering, is_symbol, number};
use crate::import::text::section_names::names_section;
use crate::import::text::{count_words, inside, is_foreign, is_latin, most, uses_word};
use crate::player::list_table::{Row, RowKind};

const EXAMPLE_MARKS: [&str; 7] = ["ex)", "ex.", "ex:", "e.g. ", "예)", "예:", "예문"];

pub fn mark(rows: &mut [Row], numbering: Numbering) {
    let top = &rows[..rows.len().min(HEADER_DEPTH)];
    let is_entry = |row: &Row| {
        is_pair(row, numbering)
            && !is_heading(row)
            && row.filled().any(|cell| cell.starts_with(char::is_lowercase))
    };
    let header =
        top.iter().position(|row| row.kind == RowKind::Header || column_names::is_header(row.filled()));
    let header = header.filter(|&index| !top[..index].iter().any(is_entry));
    let is_title =
        |&index: &usize| is_heading(&rows[index]) || is_title(&rows[index], &rows[index + 1..], numbering);
    let titles = header.unwrap_or_else(|| (0..top.len()).take_while(is_title).count());
    let has_meanings = most(rows.iter().take(200), |row| is_pair(row, numbering));
    for index in 0..rows.len() {
        let row = &rows[index];
        // A ruled line, or a numbered row of a form that nobody filled in.
        let is_rule =
            row.content().all(|cell| cell.len() > 2 && cell.chars().all(|c| "-=_*:─━ ".contains(c)));
        rows[index].kind = if Some(index) == header || is_header_again(row, header.map(|index| &rows[index]))
        {
            RowKind::Header
        } else if is_heading(row)
            || (has_meanings && index > titles && names_topic(&rows[index - 1..], numbering))
        {
            RowKind::Heading
        } else if index < titles || is_rule || is_example(row, &rows[..index], numbering) {
            RowKind::Title
        } else {
            RowKind::Data
        };
    }
    // The `Animals` at the top is like the `Food` further down.
    let (above, below) = rows.split_at_mut(titles);
    let is_heading = |row: &Row| row.kind == RowKind::Heading;
    let mut opening = above.iter().chain(below.iter().take_while(|row| row.kind != RowKind::Data));
    if !opening.any(is_heading) && below.iter().any(|row| is_heading(row) && !names_section(row.first())) {
        above.last_mut().into_iter().for_each(|row| row.kind = RowKind::Heading);
    }
    for cell in rows.iter_mut().filter(|row| is_heading(row)).flat_map(|row| &mut row.cells) {
        let name = cell.trim_matches(|c: char| !c.is_alphanumeric() && !"([<【】>])?!".contains(c));
        *cell = inside(name, "[]<>【】").unwrap_or(name).trim().to_owned();
    }
}

/// Under our own header, only a line that was typed with no separator can be a heading.
pub fn mark_export(rows: &mut [Row]) {
    rows.iter_mut()
        .filter(|row| row.cells.len() == 1 && is_heading(row))
        .for_each(|row| row.kind = RowKind::Heading);
    rows[0].kind = RowKind::Header;
}

/// A header on each page of a handout. `word 낱말 뜻풀이` further down is an entry.
fn is_header_again(row: &Row, header: Option<&Row>) -> bool {
    let is_all_names = || row.lone().is_some() || row.filled().all(|cell| column_names::role(cell).is_some());
    header.is_some_and(|header| header.cells == row.cells)
        || (is_all_names() && column_names::is_header(row.filled()))
}

/// `Food` or `음식` right above entries: after a blank line, with a bullet of its own, or as Korean
/// in a column that has none.
fn names_topic(rows: &[Row], numbering: Numbering) -> bool {
    let [above, row, below, ..] = rows else { return false };
    let is_name =
        |text: &str| !numbering.strip(text).starts_with(char::is_lowercase) && number(text).is_none();
    let has_own_bullet = row.at(0).starts_with(is_symbol) && !below.at(0).starts_with(is_symbol);
    let is_out_of_place =
        row.cells.len() > 1 && !row.at(0).contains(is_latin) && !below.at(0).contains(is_foreign);
    (row.line.abs_diff(above.line) > 1 || is_out_of_place || has_own_bullet)
        && below.line.abs_diff(row.line) == 1
        && row.lone().is_some_and(|text| is_name(text) && text == row.at(0))
        && !is_pair(row, numbering)
        && is_pair(below, numbering)
}

/// A sentence under an entry that uses its word, or the translation under that sentence.
fn is_example(row: &Row, above: &[Row], numbering: Numbering) -> bool {
    let (Some(text), Some(previous)) = (row.lone().map(|text| numbering.strip(text)), above.last()) else {
        return false;
    };
    let english = text.split(is_foreign).next().unwrap_or_default().trim_end_matches([' ', '(', '-', ':']);
    let ends_sentence = |text: &str| count_words(text) > 1 && text.ends_with(['.', '?', '!']);
    let is_marked = EXAMPLE_MARKS.iter().any(|mark| text.starts_with(mark))
        && count_words(text) > 3
        && text.contains(is_latin);
    let is_about = |entry: &Row| {
        let first = numbering.strip(entry.content().next().unwrap_or_default());
        let word = first.split(|c| !is_latin(c)).next().unwrap_or_default();
        word.starts_with(char::is_lowercase) && uses_word(english, word)
    };
    let is_sentence = || ends_sentence(english) && count_words(english) > 2 && number(row.first()).is_none();
    let follows_meaning = previous.kind == RowKind::Data && previous.joined().contains(is_foreign);
    is_marked
        || (follows_meaning && is_sentence() && above.iter().rev().take(2).any(is_about))
        || (previous.kind == RowKind::Title && !text.contains(is_latin) && ends_sentence(text))
}
