//! The graded words, and the packs that a player chooses among.

use std::cell::RefCell;

use guesswork::engine::hangman::{Entry, Language, Word};

use super::pack_file::{CLASSIC, FileSet};
use super::senses::{first_sense, share_a_sense};
use crate::saved_form::SavedForm;

/// The CEFR levels, easiest first.
pub const LEVELS: [&str; 4] = ["A1", "A2", "B1", "B2"];

/// The bands of the Ministry of Education's list: 초등 and 중·고등.
pub const BANDS: [&str; 2] = ["elementary", "secondary"];

/// What English words can be chosen by, besides their topic.
pub const SHELVES: [&str; 6] = [BANDS[0], BANDS[1], LEVELS[0], LEVELS[1], LEVELS[2], LEVELS[3]];

/// The grades of the National Institute of Korean Language's list for learners, easiest first.
pub const KOREAN_LEVELS: [&str; 3] = ["ko-A", "ko-B", "ko-C"];

/// The shelf that holds every Korean word.
pub const KOREAN: &str = "ko";

/// What Korean words can be chosen by, besides their topic.
pub const KOREAN_SHELVES: [&str; 4] = [KOREAN, KOREAN_LEVELS[0], KOREAN_LEVELS[1], KOREAN_LEVELS[2]];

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
    /// One of [`LEVELS`] or [`KOREAN_LEVELS`].
    pub level: &'static str,
    /// One of [`TOPICS`].
    pub topic: &'static str,
    /// One of [`BANDS`], if the Ministry lists it.
    pub band: Option<&'static str>,
    /// Empty for a Korean word.
    pub part_of_speech: String,
    /// A sentence that holds the word once, as it is spelt here unless it is a Korean verb or adjective.
    pub example: String,
    /// Its file, and its place among that file's words.
    pub file: FileSet,
    pub row: usize,
}

impl GradedWord {
    pub fn is_classic(&self) -> bool {
        self.file == CLASSIC
    }

    /// Such as `the` and `although`, which make a dull first lesson.
    pub fn is_grammar(&self) -> bool {
        const MODAL_VERBS: [&str; 10] =
            ["can", "could", "may", "might", "must", "ought", "shall", "should", "will", "would"];
        let is_content = matches!(self.part_of_speech.as_str(), "noun" | "verb" | "adjective" | "number");
        let word = &self.entry.word;
        word.language() == Language::English && (!is_content || MODAL_VERBS.contains(&word.as_str()))
    }
}

/// With no meaning and no clue, as a classic word is until its file has come.
pub fn is_bare(entry: &Entry) -> bool {
    entry.meaning.is_empty() && entry.clue.is_empty()
}

/// One of [`SHELVES`] or [`KOREAN_SHELVES`].
pub fn shelf_named(name: &str) -> Option<&'static str> {
    SHELVES.iter().chain(&KOREAN_SHELVES).copied().find(|&known| known == name)
}

/// In any letter case, and in its own language: Spanish `pan` is not among the English words.
pub fn find<'a>(words: &'a [GradedWord], word: &Word) -> Option<&'a GradedWord> {
    let is_it = |known: &Word| {
        known.language() == word.language() && known.as_str().eq_ignore_ascii_case(word.as_str())
    };
    words.iter().find(|graded| is_it(&graded.entry.word))
}

/// The graded word whose clue and example suit `entry`. A list or a category may have another sense in mind.
pub fn find_in_sense<'a>(words: &'a [GradedWord], entry: &Entry) -> Option<&'a GradedWord> {
    let graded = find(words, &entry.word)?;
    let is_same_sense =
        is_bare(entry) || share_a_sense(first_sense(&entry.meaning), first_sense(&graded.entry.meaning));
    if is_same_sense { Some(graded) } else { None }
}

/// A word that the packs may know more of.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub word: &'a Word,
    /// Whether someone gave it, and it was not dealt from a pack.
    pub from_list: bool,
}

impl Sought<'_> {
    /// The pack to fetch for it. The Korean one is only for a player who has chosen it, and most languages have none.
    pub fn pack(self) -> Pack {
        match self.word.language() {
            Language::English => Pack::EVERYTHING,
            Language::Korean if !self.from_list => Pack::ALL_KOREAN,
            _ => Pack::Classic,
        }
    }
}

/// The words that free games draw from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pack {
    #[default]
    Classic,
    /// The graded words of a [shelf](shelf_named) and a topic. No shelf is every English word, and no topic is any.
    Graded { shelf: Option<&'static str>, topic: Option<&'static str> },
    /// The name of a file in `assets/packs/` without its ending. A save may name one that has been removed.
    Category(&'static str),
}

impl Pack {
    /// Every English word.
    pub const EVERYTHING: Self = Self::Graded { shelf: None, topic: None };
    pub const ALL_KOREAN: Self = Self::Graded { shelf: Some(KOREAN), topic: None };

    pub fn language(self) -> Language {
        match self {
            Self::Graded { shelf: Some(shelf), .. } if shelf.starts_with(KOREAN) => Language::Korean,
            _ => Language::English,
        }
    }

    /// `classic`; a level or band and a topic, such as `A1/food` and `ko-A/all`; or `category/space`.
    pub fn name(self) -> String {
        match self {
            Self::Classic => "classic".to_owned(),
            Self::Graded { shelf, topic } => format!("{}/{}", shelf.unwrap_or("all"), topic.unwrap_or("all")),
            Self::Category(id) => format!("category/{id}"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let pack = match name.split_once('/') {
            None => Self::Classic,
            Some(("category", id)) => Self::Category(interned(id)),
            Some((shelf, topic)) => Self::Graded {
                shelf: shelf_named(shelf),
                topic: TOPICS.into_iter().find(|&known| known == topic),
            },
        };
        if pack.name() == name { Some(pack) } else { None }
    }

    pub fn select(self, words: &[GradedWord]) -> impl Iterator<Item = &Entry> {
        words.iter().filter(move |word| self.holds(word)).map(|word| &word.entry)
    }

    pub fn holds(self, word: &GradedWord) -> bool {
        match self {
            Self::Classic => word.is_classic(),
            Self::Category(_) => false,
            Self::Graded { shelf, topic } => {
                let is_on = |shelf| shelf == KOREAN || shelf == word.level || Some(shelf) == word.band;
                word.entry.word.language() == self.language()
                    && shelf.is_none_or(is_on)
                    && topic.is_none_or(|topic| topic == word.topic)
            }
        }
    }
}

/// Keeps one copy of each id for good, so that a pack, and the settings that hold one, can be `Copy`.
fn interned(id: &str) -> &'static str {
    thread_local!(static IDS: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) });
    IDS.with_borrow_mut(|ids| {
        if let Some(&known) = ids.iter().find(|&&known| known == id) {
            return known;
        }
        let new: &'static str = id.to_owned().leak();
        ids.push(new);
        new
    })
}

impl SavedForm for Pack {
    type Form = String;

    fn to_form(&self) -> String {
        self.name()
    }

    fn from_form(name: String) -> Option<Self> {
        Self::named(&name)
    }
}
