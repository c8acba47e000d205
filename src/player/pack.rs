//! The graded words, and the part of them that a player has chosen.

use crate::engine::hangman::Entry;

/// The CEFR levels, easiest first.
pub const LEVELS: [&str; 4] = ["A1", "A2", "B1", "B2"];

/// The topics, as the pack files name them.
pub const TOPICS: [&str; 22] = [
    "animals",
    "food",
    "home",
    "clothes",
    "body",
    "people",
    "feelings",
    "school",
    "work",
    "money",
    "town",
    "travel",
    "nature",
    "time",
    "sports",
    "arts",
    "science",
    "society",
    "talking",
    "thinking",
    "actions",
    "describing",
];

/// A word of the packs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradedWord {
    pub entry: Entry,
    /// One of [`LEVELS`].
    pub level: &'static str,
    /// One of [`TOPICS`].
    pub topic: &'static str,
    pub classic: bool,
}

/// The words that free games draw from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pack {
    #[default]
    Classic,
    /// The graded words of a level and a topic; `None` is all of them.
    Graded { level: Option<&'static str>, topic: Option<&'static str> },
}

impl Pack {
    pub const EVERYTHING: Self = Self::Graded { level: None, topic: None };

    pub fn select(self, words: &[GradedWord]) -> impl Iterator<Item = &Entry> {
        words.iter().filter(move |word| self.holds(word)).map(|word| &word.entry)
    }

    fn holds(self, word: &GradedWord) -> bool {
        match self {
            Self::Classic => word.classic,
            Self::Graded { level, topic } => {
                level.is_none_or(|level| level == word.level) && topic.is_none_or(|topic| topic == word.topic)
            }
        }
    }
}
