//! Tells titles, headers, headings and examples from entries.

use std::collections::BTreeSet;

use crate::language::names;
use crate::table::{Role, Row, RowKind};
use crate::text::column_names::{self, HEADER_DEPTH, is_header};
use crate::text::headword::{is_playable, is_pronunciation};
use crate::text::numbering::{Numbering, is_mark, is_symbol, number};
use crate::text::section_names::{has_title_word, names_section};
use crate::text::{
    count_words, inside, is_among, is_any_word, is_cased, is_caseless, is_word, most, script_of, typed,
    uses_word,
};

/// Gives each row its kind.
pub fn mark(rows: &mut [Row], numbering: Numbering) {
    let header = find_header(rows, numbering);
    let titles = header.unwrap_or_else(|| count_titles(rows, numbering));
    // The `Animals` at the top is like the `Food` further down. With nothing like it, `Korea` is a word.
    let opens_with_section = rows[..titles].iter().any(|row| names_section(row.first()));
    let opener = if opens_with_section { None } else { titles.checked_sub(1) };
    let has_topics = opener.is_some_and(|index| !has_title_word(rows[index].first()));
    let has_meanings = most(rows.iter().take(200), |row| row.is_pair(numbering));
    for index in 0..rows.len() {
        let row = &rows[index];
        let is_like_header = header.is_some_and(|header| rows[header].cells == row.cells);
        let is_topic =
            has_meanings && index > titles && names_topic(&rows[index - 1..], has_topics, numbering);
        rows[index].kind = if is_like_header || is_later_header(row) {
            RowKind::Header
        } else if is_topic || is_heading(row) {
            RowKind::Heading
        } else if index < titles || is_ruled_line(row) || is_example(rows, index, numbering) {
            RowKind::Title
        } else {
            RowKind::Data
        };
        if is_topic && let Some(opener) = opener {
            rows[opener].kind = RowKind::Heading;
        }
    }
    trim_headings(rows);
}

/// The first header near the top, unless an entry stands above it.
fn find_header(rows: &[Row], numbering: Numbering) -> Option<usize> {
    let has_lower_case = |row: &Row| row.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let is_entry = |row: &Row| row.is_pair(numbering) && !is_heading(row) && has_lower_case(row);
    let index = rows
        .iter()
        .take(HEADER_DEPTH)
        .position(|row| row.kind == RowKind::Header || is_header(row.filled()))
        .or_else(|| find_languages(rows, numbering))?;
    if rows[..index].iter().any(is_entry) { None } else { Some(index) }
}

/// `Deutsch,Englisch` and `Spanish,meaning` are headers, and `German,Deutsch` is not. A list of languages has
/// more below.
fn find_languages(rows: &[Row], numbering: Numbering) -> Option<usize> {
    let languages = |row: &Row| {
        BTreeSet::from_iter(row.sides(numbering).iter().filter_map(|side| names::of_column(side))).len()
    };
    let is_split = |row: &Row| row.sides(numbering).len() > 1 && (row.lone().is_none() || languages(row) > 1);
    let index = rows.iter().take(HEADER_DEPTH).position(is_split)?;
    let top = &rows[index];
    let other_names = top.filled().filter(|name| names::of_column(name).is_none());
    let roles = Vec::from_iter(other_names.filter_map(column_names::role));
    let names_a_side = roles.contains(&Role::Word) || roles.contains(&Role::Meaning);
    // `English, Chinese, math` starts a grid of words.
    let may_be_words =
        roles.is_empty() && top.filled().count() > 2 && top.filled().any(names::is_english_name);
    let sides = languages(top) + usize::from(names_a_side);
    let has_more_languages = rows.get(index + 1).is_some_and(|next| languages(next) > 0);
    if sides > 1 && !may_be_words && !has_more_languages { Some(index) } else { None }
}

/// How many titles and headings stand above the first entry.
fn count_titles(rows: &[Row], numbering: Numbering) -> usize {
    let is_above = |&at: &usize| is_heading(&rows[at]) || is_title(&rows[at], &rows[at + 1..], numbering);
    (0..rows.len().min(HEADER_DEPTH)).take_while(is_above).count()
}

/// A header on each page of a handout. `word 낱말 뜻풀이` further down is an entry.
fn is_later_header(row: &Row) -> bool {
    let is_names = row.lone().is_some() || row.filled().all(|cell| column_names::role(cell).is_some());
    is_names && is_header(row.filled())
}

/// Or a numbered row of a form that nobody filled in.
fn is_ruled_line(row: &Row) -> bool {
    row.content().all(|cell| cell.len() > 2 && cell.chars().all(|c| "-=_*:─━ ".contains(c)))
}

/// `## Food` and `[Food]` name the section `Food`.
pub fn trim_headings(rows: &mut [Row]) {
    for cell in rows.iter_mut().filter(|row| row.kind == RowKind::Heading).flat_map(|row| &mut row.cells) {
        let name = cell.trim_matches(|c: char| !c.is_alphanumeric() && !"([<【】>])?!".contains(c));
        *cell = inside(name, "[]<>【】").unwrap_or(name).trim().to_owned();
    }
}

/// `Unit 4`, `3단원`, `## Food` or `[동물]`, wherever it stands.
pub fn is_heading(row: &Row) -> bool {
    let is_name = |name: &str| !name.starts_with(char::is_lowercase) && !is_pronunciation(name);
    let is_marked = row.first().starts_with('#') && number(row.first()).is_none();
    // `Day 2⇥과일` is a heading with a name, and `2과⇥배⇥둥근 과일` an entry in a section.
    let has_entry =
        || row.filled().any(is_playable) || (row.filled().count() > 2 && row.filled().any(is_any_word));
    row.kind == RowKind::Heading
        || (row.lone().is_some() && (is_marked || inside(row.at(0), "[]<>【】").is_some_and(is_name)))
        || (names_section(row.first()) && !has_entry())
}

/// Whether a row at the top of a list is a title, judging by the rows `below` it.
fn is_title(row: &Row, below: &[Row], numbering: Numbering) -> bool {
    let Some(next) = below.first() else { return false };
    let text = row.joined();
    let is_pair = |row: &Row| row.is_pair(numbering);
    // `📚 Animals` has a bullet too, but not the one that the list has.
    let shares_mark = below.iter().take(2).any(|other| other.first().chars().next() == text.chars().next());
    let is_listed =
        numbering.strip(&text) != text && (shares_mark || number(&text).is_some() || is_pair(row));

    if is_mark(row.first()) || is_listed || text.starts_with(char::is_lowercase) {
        return false;
    }
    let sample = || below.iter().take(200).filter(|row| !is_heading(row));
    let nearly_all =
        |test: &dyn Fn(&Row) -> bool| sample().filter(|row| !test(row)).count() * 5 <= sample().count();
    let is_unlike = nearly_all(&|row| row.lone().is_none_or(|text| numbering.strip(text) != text));
    let is_name = has_title_word(&text);
    let stands_apart = !next.follows(row) && below.get(1).is_some_and(|third| third.follows(next));
    // What the top of a handout asks for, before a colon or a blank.
    let is_form = text.split_once([':', '_']).is_some_and(|(field, value)| {
        is_among(field.trim_end(), "title topic name date class teacher source subject score")
            && (!value.contains(is_caseless) || value.contains("__"))
    });
    // A lone meaning has lost its word, or has it on the next line.
    let is_meaning = (row.at(0).is_empty() && next.at(row.first_column()).contains(is_caseless))
        || (below.len() > 1 && below.len() % 2 == 1 && super::rearrange::alternate(below));
    let is_labelled = is_name || stands_apart;
    let has_own_numbering = row.lone().is_some() && is_unlike;
    if is_form {
        true
    } else if !is_pair(row) && !stands_apart && !has_own_numbering && is_like_most(row, below, numbering) {
        false
    } else if row.lone().is_none() {
        let is_unit = is_name && names_section(row.first()) && row.filled().count() == 2;
        is_unit || (!text.contains(is_cased) && (is_labelled || text.contains([':', '_'])))
    } else if is_pair(row) {
        is_unlike || (is_name && (count_words(&text) > 2 || stands_apart))
    } else if is_word(&text) {
        let is_usual =
            count_words(&text) == 1 && nearly_all(&|row| row.first().starts_with(char::is_uppercase));
        let is_name = is_name || is_among(&text, "word meaning english term");
        stands_apart || (!is_usual && (is_name || is_unlike || nearly_all(&is_pair)))
    } else {
        // `MP3` is a word that cannot be played.
        let word = typed::split(&text).map_or_else(|| text.clone(), |(word, _)| word);
        // `One 1` is like the `Two 2` below it.
        let is_alike =
            next.first().starts_with(char::is_uppercase) && typed::split_gloss(next.first()).is_some();
        let is_entry =
            is_meaning || (is_alike && typed::split_gloss(&text).is_some() && word.contains(is_cased));
        is_labelled || (!is_entry && (count_words(&word) > 1 || !word.contains(is_cased)))
    }
}

/// Whether it splits as most rows `below` it do, into sides of the same scripts, and does not start as a title.
fn is_like_most(row: &Row, below: &[Row], numbering: Numbering) -> bool {
    let scripts = |sides: &[String]| Vec::from_iter(sides.iter().map(|side| script_of(side)));
    let sides = row.sides(numbering);
    // In cased letters, a capital tells more about a line that stands alone.
    let is_comparable = sides.len() > 1 || !row.joined().contains(is_cased);
    let own = scripts(&sides);
    let sample = below.iter().take(20).filter(|row| !is_heading(row));
    is_comparable
        && sides.first().is_some_and(|first| !has_title_word(first))
        && most(sample, |other| scripts(&other.sides(numbering)) == own)
}

/// `Food` or `음식` right above entries: after a blank line, with a bullet of its own, or as Korean
/// in a column that has none.
fn names_topic(rows: &[Row], has_topics: bool, numbering: Numbering) -> bool {
    let [above, row, below, ..] = rows else { return false };
    let text = row.at(0);
    let name = numbering.strip(row.at(0));
    let stands_apart = !row.follows(above) && (has_topics || !is_word(name));
    let has_own_bullet = text.starts_with(is_symbol) && !below.at(0).starts_with(is_symbol);
    let is_out_of_place =
        row.cells.len() > 1 && !text.contains(is_cased) && !below.at(0).contains(is_caseless);
    let is_name = row.lone() == Some(text) && !name.starts_with(char::is_lowercase) && number(text).is_none();
    let heads_entries = || below.follows(row) && below.is_pair(numbering) && !row.is_pair(numbering);
    (stands_apart || has_own_bullet || is_out_of_place) && is_name && heads_entries()
}

/// A sentence after `ex)`, or under an entry whose word it uses; or the translation under that sentence.
fn is_example(rows: &[Row], index: usize, numbering: Numbering) -> bool {
    let Some(text) = rows[index].lone() else { return false };
    let Some(previous) = rows[..index].last() else { return false };
    let is_numbered = number(text).is_some();
    let text = numbering.strip(text);
    let english = text.split(is_caseless).next().unwrap_or_default().trim_end_matches([' ', '(', '-', ':']);
    let is_sentence = |text: &str, words| text.ends_with(['.', '?', '!']) && count_words(text) >= words;
    let is_translation = |text: &str| !text.contains(is_cased) && is_sentence(text, 2);
    let is_marked =
        ["ex)", "ex.", "ex:", "e.g. ", "예)", "예:", "예문"].iter().any(|mark| text.starts_with(mark));
    let is_used = |entry: &Row| {
        let word = entry.filled().flat_map(|cell| cell.split(|c| !is_cased(c))).find(|word| !word.is_empty());
        word.is_some_and(|word| word.starts_with(char::is_lowercase) && uses_word(english, word))
    };
    let has_korean = (previous.is_data() && previous.filled().any(|cell| cell.contains(is_caseless)))
        || rows.get(index + 1).and_then(Row::lone).is_some_and(is_translation);
    let is_under_example = previous.kind == RowKind::Title && previous.first().contains(is_cased);
    let is_about = || is_sentence(english, 3) && rows[..index].iter().rev().take(2).any(is_used);
    (is_marked && count_words(text) > 3 && text.contains(is_cased))
        || (has_korean && !is_numbered && is_about())
        || (is_under_example && is_translation(text) && typed::split(text).is_none())
}
