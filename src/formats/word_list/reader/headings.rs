//! Tells titles and headings from entries.

use super::numbering::{Numbering, is_mark, number};
use super::row::Row;
use super::text::{count_words, is_among, is_foreign, is_latin, is_word, split_notation};
use super::typed;

/// With a number after them, these start a section.
const SECTIONS: &str =
    "unit lesson day week chapter part level grade step set list test page book section class";
/// With a number before them, these do.
const KOREAN_SECTIONS: [&str; 7] = ["단원", "학년", "학기", "주차", "일차", "회차", "과"];
const TITLE_WORDS: &str =
    "words vocabulary vocab voca wordlist list spelling quiz test 단어 단어장 영단어 어휘 목록 시험";
/// What the top of a handout asks for, before a colon.
const FORM_FIELDS: &str = "title topic name date class teacher source subject";

/// Whether the row is a heading wherever it stands: `Unit 4`, `3단원`, a rule, or a comment.
pub fn is_heading(row: &Row) -> bool {
    let is_rule = |text: &str| text.len() > 2 && text.chars().all(|c| "-=_*:─━ ".contains(c));
    let first = row.cells[0].text.as_str();
    let is_comment = first.starts_with('#') && number(first).is_none();
    row.texts().all(is_rule) || ((is_comment || names_section(first)) && !row.texts().any(is_word))
}

pub fn names_section(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let name = first.trim_end_matches(char::is_numeric);
    let is_numbered =
        name.len() < first.len() || words.next().is_some_and(|word| word.chars().all(char::is_numeric));
    let counted = first.trim_start_matches('제');
    let unit = counted.trim_start_matches(char::is_numeric);
    // `3학년 grade three` is an entry.
    let is_korean = unit.len() < counted.len()
        && KOREAN_SECTIONS.contains(&unit)
        && (!text.contains(char::is_lowercase) || has_title_word(text));
    is_korean || (is_numbered && is_among(name, SECTIONS))
}

/// What follows the `Day 1`, `[Unit 3]` or `3과` that `text` starts with.
pub fn after_section(text: &str) -> Option<&str> {
    let label = text.trim_start_matches(['[', '(', '<', '제']);
    let numbered = label.trim_start_matches(is_latin);
    let name = &label[..label.len() - numbered.len()];
    let after_number = numbered.trim_start().strip_prefix(char::is_numeric)?;
    let mut rest = after_number.trim_start_matches(|c: char| c.is_numeric() || c == '-');
    if name.is_empty() {
        rest = KOREAN_SECTIONS.iter().find_map(|unit| rest.strip_prefix(unit))?;
    } else if !is_among(name, SECTIONS) {
        return None;
    }
    let after = rest.trim_start_matches([' ', ']', ')', '>', '.', ':', '-', '–', '—']);
    (after.is_empty() || after.len() < rest.len()).then_some(after)
}

pub fn has_title_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, TITLE_WORDS))
}

/// Whether the rows are a word, a meaning, a word and so on, so that the first word lacks its meaning.
fn starts_with_spare_word(rows: &[Row]) -> bool {
    let alternates = |(index, row): (usize, &Row)| {
        row.cells.len() == 1 && row.cells[0].text.contains(is_foreign) == (index % 2 == 1)
    };
    rows.len() > 1 && rows.len() % 2 == 1 && rows.iter().enumerate().all(alternates)
}

/// Whether the row holds a playable word and a meaning.
pub fn is_pair(row: &Row, numbering: Numbering) -> bool {
    let mut texts = row.texts().map(|text| numbering.strip(text));
    texts.any(|text| typed::holds_pair(text) || (row.cells.len() > 1 && is_word(split_notation(text).0)))
}

/// Whether a row at the top of a list is a title, judging by the rows `below` it.
pub fn is_title(row: &Row, below: &[Row], numbering: Numbering) -> bool {
    let Some(next) = below.first() else { return false };
    let text = row.text();
    if is_heading(row) || text.contains("___") {
        return true;
    }
    if is_mark(&row.cells[0].text) || numbering.strip(&text) != text || text.starts_with(char::is_lowercase) {
        return false;
    }
    let most =
        |test: &dyn Fn(&Row) -> bool| below.iter().filter(|row| test(row)).count() * 5 >= below.len() * 4;
    let is_form = text
        .split_once(':')
        .is_some_and(|(field, value)| is_among(field, FORM_FIELDS) && !value.contains(is_foreign));
    let has_title_word = has_title_word(&text);
    let stands_apart = next.line.abs_diff(row.line) > 1
        && below.get(1).is_some_and(|third| third.line.abs_diff(next.line) == 1);
    if row.cells.len() > 1 {
        return is_form
            || (names_section(&row.cells[0].text) && has_title_word && row.cells.len() == 2)
            || !text.contains(is_latin) && (has_title_word || stands_apart || text.contains(':'));
    }
    // A lone meaning has lost its word, or has it on the next line.
    let column = row.cells[0].column;
    let is_among_meanings = column > 0 && next.at(column).contains(is_foreign);
    if (is_among_meanings || starts_with_spare_word(below)) && !has_title_word && !stands_apart {
        return false;
    }
    let is_unlike_the_rest =
        most(&|row| row.cells.len() > 1 || numbering.strip(&row.cells[0].text) != row.cells[0].text);
    if is_pair(row, numbering) {
        is_form || is_unlike_the_rest || (has_title_word && (count_words(&text) > 2 || stands_apart))
    } else if is_word(&text) {
        let has_capital = |row: &Row| row.cells[0].text.starts_with(char::is_uppercase);
        let is_unusual = count_words(&text) > 1 || !most(&has_capital);
        let is_name = has_title_word || is_among(&text, "word meaning");
        stands_apart
            || (is_unusual && (is_name || is_unlike_the_rest || most(&|row| is_pair(row, numbering))))
    } else {
        // `MP3` is a word that cannot be played.
        let word = typed::split(&text).map_or(text.as_str(), |(word, _)| word);
        count_words(word) > 1 || !word.contains(is_latin) || has_title_word || stands_apart
    }
}
