//! Rules about one cell or one line, which the stages share.
//!
//! Where a list has one side in cased letters and one in Hangul or Chinese, these rules call the cased side
//! the word. Which side is played is settled later, in `roles::sides`.

pub mod column_names;
pub mod headword;
pub mod numbering;
pub mod romanisation;
mod script;
pub mod section_names;
pub mod typed;

use guesswork::engine::hangman::Word;
use unicode_normalization::UnicodeNormalization;

use self::numbering::Numbering;
pub use self::script::{
    commonest_script, is_cased, is_caseless, script_of, script_of_letter, script_of_most, scripts_differ,
};
use crate::table::{Row, RowKind};

/// Two or more spaces, as [`tidy`] leaves them. Typists line up columns this way.
pub const GAP: &str = "  ";

/// Composes Hangul and accents, drops what cannot be seen, and leaves spaces single or as a [`GAP`].
pub fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for character in text.chars() {
        let is_unseen = match character {
            // It joins the parts of an emoji.
            '\u{200d}' => !tidied.ends_with(|c| matches!(c, '☀'..='➿' | '\u{fe0f}' | '\u{1f000}'..)),
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => true,
            _ => character.is_control() || matches!(character, '\u{ad}' | '\u{feff}'),
        };
        if character.is_whitespace() || character == '\u{3164}' {
            if !tidied.is_empty() && !tidied.ends_with(GAP) {
                tidied.push(' ');
            }
        } else if !is_unseen {
            tidied.push(character);
        }
    }
    tidied.truncate(tidied.trim_end().len());
    let is_composed = tidied.chars().all(|c| matches!(c, '\0'..='ÿ' | '가'..='힣'));
    if is_composed { tidied } else { tidied.nfc().collect() }
}

/// Whether it can be played as it stands, in some language.
pub fn is_any_word(text: &str) -> bool {
    text.len() <= 4 * Word::MAX_LENGTH && Word::in_any_language(text).is_ok()
}

/// Whether it can be played as it stands, and is in cased letters.
pub fn is_word(text: &str) -> bool {
    text.len() <= 4 * Word::MAX_LENGTH && !text.contains(is_caseless) && is_any_word(text)
}

/// `to make a hole` or `a red fruit`. Length alone would take in phrases such as `go to school`.
pub fn is_definition(text: &str) -> bool {
    let opening = text.split(' ').next().unwrap_or_default();
    count_words(text) >= 3 && is_among(opening, "a an to someone something")
}

pub fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether `sentence` has `word` in some form: `carried` for `carry`, but not `good` for `go`.
pub fn uses_word(sentence: &str, word: &str) -> bool {
    let sentence = sentence.to_lowercase();
    let word = word.to_lowercase();
    let stem = word.strip_suffix(['e', 'y']).filter(|stem| stem.len() > 2).unwrap_or(&word);
    let is_whole = |at: usize| stem.len() > 2 || !sentence[at + stem.len()..].starts_with(is_cased);
    stem.len() > 1
        && sentence.match_indices(stem).any(|(at, _)| !sentence[..at].ends_with(is_cased) && is_whole(at))
}

/// Whether `word` is in `list`, whose words are parted by spaces.
pub fn is_among(word: &str, list: &str) -> bool {
    let word = word.to_lowercase();
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(&word))
}

/// What is between a pair of brackets or quotes, if one of `pairs` wraps the whole text.
pub fn inside<'a>(text: &'a str, pairs: &str) -> Option<&'a str> {
    pairs.chars().step_by(2).zip(pairs.chars().skip(1).step_by(2)).find_map(|(open, close)| {
        let inner = text.strip_prefix(open)?.strip_suffix(close)?;
        // In `(옷을) 입다 (v)` the first bracket closes early.
        inner.find(close).is_none_or(|end| inner[..end].contains(open)).then_some(inner)
    })
}

/// Whether more than half of the items pass the test.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether the rows all split alike, into as many cells each. Then they are a table, whatever is in the
/// cells, unless their first cells are whole entries.
pub fn is_table(rows: &[&Row]) -> bool {
    let [first, _, _, ..] = rows else { return false };
    let width = first.content().count();
    let has_meaning_inside = |row: &Row| row.content().next().is_some_and(|cell| cell.contains(is_caseless));
    // The slash in `helfen / die Hilfe` parts two forms of a word, unless every cell has one.
    let has_forms =
        |row: &Row| row.first().contains(" / ") && !row.content().all(|cell| cell.contains(" / "));
    let is_entry = |row: &Row| row.is_typed(Numbering::default()) && !has_forms(row);
    width > 1
        && rows.iter().all(|row| row.content().count() == width && !has_meaning_inside(row))
        && !most(rows, |row| is_entry(row))
}

/// A row while it is being read, when it may be shorter than others.
impl Row {
    pub(crate) fn data(line: u32, cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { line, kind: RowKind::Data, cells: cells.into_iter().map(Into::into).collect() }
    }

    /// The same line with other cells.
    pub(crate) fn with(&self, cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { kind: self.kind, ..Self::data(self.line, cells) }
    }

    pub(crate) fn is_data(&self) -> bool {
        self.kind == RowKind::Data
    }

    /// Whether no blank line parts it from the row `above`.
    pub(crate) fn follows(&self, above: &Self) -> bool {
        self.line.abs_diff(above.line) <= 1
    }

    pub(crate) fn at(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The places of its filled cells.
    pub(crate) fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cells[column].is_empty())
    }

    pub(crate) fn first_column(&self) -> usize {
        self.columns().next().unwrap_or(0)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.columns().map(|column| self.at(column))
    }

    /// The cells that are more than a number or a bullet.
    pub(crate) fn content(&self) -> impl Iterator<Item = &str> {
        self.filled().filter(|cell| !numbering::is_mark(cell))
    }

    pub(crate) fn first(&self) -> &str {
        self.at(self.first_column())
    }

    /// The text of its only filled cell.
    pub(crate) fn lone(&self) -> Option<&str> {
        let mut filled = self.filled();
        let first = filled.next()?;
        if filled.next().is_none() { Some(first) } else { None }
    }

    pub(crate) fn joined(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    /// Whether its first cell is a whole entry, as in `light 빛, 가벼운`.
    pub(crate) fn is_typed(&self, numbering: Numbering) -> bool {
        let mut cells = self.content();
        let Some(first) = cells.next().map(|first| numbering.strip(first)) else { return false };
        // In `사다리 (sadari)⇥ladder` the other side has a cell of its own.
        let is_one_side = cells.next().is_some() && romanisation::ends_with_sound(first);
        typed::holds_pair(first) && !is_one_side
    }

    /// Its cells with content, or the two parts of a typed line.
    pub(crate) fn sides(&self, numbering: Numbering) -> Vec<String> {
        match self.lone().and_then(|text| typed::split(numbering.strip(text))) {
            Some((word, meaning)) => vec![word, meaning],
            None => self.content().map(|cell| numbering.strip(cell).to_owned()).collect(),
        }
    }

    /// Whether it holds a playable word and a meaning.
    pub(crate) fn is_pair(&self, numbering: Numbering) -> bool {
        let mut texts = self.filled().map(|cell| numbering.strip(cell));
        texts.any(|text| (self.lone().is_none() && headword::is_playable(text)) || typed::holds_pair(text))
    }
}
