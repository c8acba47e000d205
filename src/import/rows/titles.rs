//! What a title, a heading and an entry look like.

use crate::import::text::headword::{is_playable, is_pronunciation};
use crate::import::text::numbering::{Numbering, is_mark, number};
use crate::import::text::section_names::{has_title_word, names_section};
use crate::import::text::{count_words, inside, is_among, is_foreign, is_latin, is_word, typed};
use crate::player::list_table::{Row, RowKind};

/// What the top of a handout asks for, before a colon or a blank.
const FORM_FIELDS: &str = "title topic name date class teacher source subject score";

/// `Unit 4`, `3단원`, `## Food` or `[동물]`, wherever it stands.
pub fn is_heading(row: &Row) -> bool {
    let first = row.first();
    let is_marked = first.starts_with('#') && number(first).is_none() && row.lone().is_some();
    let is_bracketed = row.lone().is_some_and(|text| {
        inside(text, "[]<>【】")
            .is_some_and(|name| !name.starts_with(char::is_lowercase) && !is_pronunciation(name))
    });
    let is_named = || names_section(first) && !row.filled().any(is_playable);
    row.kind == RowKind::Heading || is_marked || (is_bracketed && !row.at(0).is_empty()) || is_named()
}

/// Whether the row holds a playable word and a meaning.
pub fn is_pair(row: &Row, numbering: Numbering) -> bool {
    let mut texts = row.filled().map(|cell| numbering.strip(cell));
    texts.any(|text| (row.lone().is_none() && is_playable(text)) || typed::holds_pair(text))
}

/// Whether a row at the top of a list is a title, judging by the rows `below` it.
pub fn is_title(row: &Row, below: &[Row], numbering: Numbering) -> bool {
    let (text, Some(next)) = (row.joined(), below.first()) else { return false };
    // `📚 Animals` has a bullet too, but not the one that the list has.
    let shares_mark = below.iter().take(2).any(|other| other.first().chars().next() == text.chars().next());
    let is_listed =
        numbering.strip(&text) != text && (shares_mark || number(&text).is_some() || is_pair(row, numbering));
    if is_mark(row.first()) || is_listed || text.starts_with(char::is_lowercase) {
        return false;
    }
    let sample = || below.iter().take(200).filter(|row| !is_heading(row));
    let nearly_all =
        |test: &dyn Fn(&Row) -> bool| sample().filter(|row| test(row)).count() * 5 >= sample().count() * 4;
    let is_form = text.split_once([':', '_']).is_some_and(|(field, value)| {
        is_among(field.trim_end(), FORM_FIELDS) && (!value.contains(is_foreign) || value.contains("__"))
    });
    let has_title_word = has_title_word(&text);
    let stands_apart = next.line.abs_diff(row.line) > 1
        && below.get(1).is_some_and(|third| third.line.abs_diff(next.line) == 1);
    if row.lone().is_none() {
        let is_korean_title =
            !text.contains(is_latin) && (has_title_word || stands_apart || text.contains([':', '_']));
        return is_form
            || is_korean_title
            || (names_section(row.first()) && has_title_word && row.filled().count() == 2);
    }
    // A lone meaning has lost its word, or has it on the next line.
    let column = row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    let alternates = |(index, row): (usize, &Row)| {
        row.lone().is_some_and(|text| text.contains(is_foreign) == (index % 2 == 1))
    };
    let is_meaning = (column > 0 && next.at(column).contains(is_foreign))
        || (below.len() > 1 && below.len() % 2 == 1 && below.iter().enumerate().all(alternates));
    let is_unlike_the_rest = nearly_all(&|row| row.lone().is_none_or(|text| numbering.strip(text) != text));
    if is_meaning && !has_title_word && !stands_apart {
        false
    } else if is_pair(row, numbering) {
        is_form || is_unlike_the_rest || (has_title_word && (count_words(&text) > 2 || stands_apart))
    } else if is_word(&text) {
        let is_unusual =
            count_words(&text) > 1 || !nearly_all(&|row| row.first().starts_with(char::is_uppercase));
        let is_name = has_title_word || is_among(&text, "word meaning english term");
        stands_apart
            || (is_unusual && (is_name || is_unlike_the_rest || nearly_all(&|row| is_pair(row, numbering))))
    } else {
        // `MP3` is a word that cannot be played.
        let word = typed::split(&text).map_or_else(|| text.clone(), |(word, _)| word);
        is_form || count_words(&word) > 1 || !word.contains(is_latin) || has_title_word || stands_apart
    }
}
