//! The emoji of the graded words that one fits exactly. They are built into the parts that show them, so that a
//! board's word files do not grow.

use std::sync::OnceLock;

use super::pack::GradedWord;

/// A word and its emoji on each line, in alphabetical order: the English words, and then the Korean ones.
pub(super) const TABLE: &str = include_str!("../../assets/emoji.tsv");

/// It shows the word's first sense, as its clue and example do.
pub fn of(word: &GradedWord) -> Option<&'static str> {
    static ROWS: OnceLock<Vec<(&str, &str)>> = OnceLock::new();
    let rows = ROWS.get_or_init(|| TABLE.lines().filter_map(|line| line.split_once('\t')).collect());
    let place = rows.binary_search_by_key(&word.entry.word.as_str(), |&(word, _)| word).ok()?;
    let (_, emoji) = rows[place];
    Some(emoji)
}
