//! The word packs in `assets/words/`: `word level topic meaning clue`, separated by tabs.

use crate::engine::hangman::Entry;
use crate::player::pack::{GradedWord, LEVELS, TOPICS};

/// The files that are fetched on first use. The classic pack is built in.
pub const GRADED_FILES: [&str; 4] = ["words/a1.tsv", "words/a2.tsv", "words/b1.tsv", "words/b2.tsv"];

pub fn classic() -> Vec<GradedWord> {
    read(include_str!("../../assets/words/classic.tsv"), true).unwrap_or_default()
}

/// The words of a graded file, or `None` if it is not one: a Wi-Fi login page, say.
pub fn graded(file: &str) -> Option<Vec<GradedWord>> {
    read(file, false)
}

fn read(file: &str, classic: bool) -> Option<Vec<GradedWord>> {
    let mut lines = file.lines();
    lines.next().filter(|&header| header == "word\tlevel\ttopic\tmeaning\tclue")?;
    let word = |line: &str| {
        let [word, level, topic, meaning, clue] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(GradedWord {
            entry: Entry { word: word.parse().ok()?, meaning: meaning.to_owned(), clue: clue.to_owned() },
            level: LEVELS.into_iter().find(|&known| known == level)?,
            topic: TOPICS.into_iter().find(|&known| known == topic)?,
            classic,
        })
    };
    lines.map(word).collect()
}
