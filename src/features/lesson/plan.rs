//! A day's lesson, and its turns.

use guesswork::engine::Date;
use guesswork::engine::hangman::{Entry, Language, Word};
use serde::{Deserialize, Serialize};

use crate::features::vocabulary::book::Card;
use crate::features::vocabulary::event::{Recall, Step, WordEvent};
use crate::games::round::{HangmanRound, Origin, RoundMeta};
use crate::saved_form;
use crate::words::blanking::{blanked_entry, stretches};
use crate::words::emoji;
use crate::words::pack::{GradedWord, Pack, Sought, find_in_sense, is_bare};

/// How many words a lesson has, and how many more it takes on request.
pub const WORDS: usize = 10;

/// Where a player's new words come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Nowhere yet, so a lesson has only the words that are due.
    Unchosen,
    /// A school band, or a level of English or of Korean.
    Shelf(&'static str),
    Topic {
        shelf: &'static str,
        topic: &'static str,
    },
    /// A saved list, by its id.
    List(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    #[serde(with = "saved_form")]
    pub source: Source,
    /// The day on which it began.
    #[serde(with = "saved_form")]
    pub date: Date,
    /// Tells its rounds from those of any other lesson.
    pub id: String,
    /// The turns dealt so far.
    pub turns: Vec<Turn>,
    /// Whether the player has moved on from the last turn.
    pub moved_on: bool,
    /// The latest first attempt, which is recorded whenever the lesson is saved.
    pub latest: Option<WordEvent>,
    /// The next turn of each word that has been met or has slipped, oldest first.
    #[serde(default)]
    pub waiting: Vec<Turn>,
    #[serde(default)]
    pub words_begun: usize,
    /// How many of those came before the player last asked for more.
    #[serde(default)]
    pub earlier_words: usize,
    /// As last counted, for screens that do not read the word book.
    #[serde(default)]
    pub words_to_come: usize,
    /// When it was last played, in Unix milliseconds.
    #[serde(default)]
    pub last_played: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    #[serde(with = "saved_form")]
    pub entry: Entry,
    pub from_list: bool,
    /// Empty unless the packs have the word in this sense.
    pub example: String,
    pub part_of_speech: String,
    #[serde(default)]
    pub emoji: String,
    #[serde(default)]
    pub purpose: Purpose,
    pub step: Step,
    pub recall: Option<Recall>,
    /// The letters that were given at the spelling step.
    pub spelt: String,
}

/// Why a word has a turn. Turns that wait are dealt in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// It is new, so it is shown and not asked.
    Meet,
    /// It was met a few turns ago.
    Learn,
    /// The player said on meeting it that they know it.
    Prove,
    /// It is due.
    #[default]
    Review,
    /// It slipped. This comes minutes after the answer was shown, so it moves no box.
    Retry,
}

/// How many words have nothing left to be asked, of all that the lesson will have had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub done: usize,
    pub all: usize,
}

impl Source {
    /// A band or a level, on one topic or on all.
    pub fn graded(shelf: &'static str, topic: Option<&'static str>) -> Self {
        match topic {
            Some(topic) => Self::Topic { shelf, topic },
            None => Self::Shelf(shelf),
        }
    }

    /// `None` unless its words are graded ones.
    pub fn pack(&self) -> Option<Pack> {
        match *self {
            Self::Shelf(shelf) => Some(Pack::Graded { shelf: Some(shelf), topic: None }),
            Self::Topic { shelf, topic } => Some(Pack::Graded { shelf: Some(shelf), topic: Some(topic) }),
            Self::Unchosen | Self::List(_) => None,
        }
    }

    pub fn list_id(&self) -> Option<&str> {
        if let Self::List(id) = self { Some(id) } else { None }
    }
}

impl Lesson {
    pub fn new(source: Source, date: Date, id: String) -> Self {
        Self {
            source,
            date,
            id,
            turns: Vec::new(),
            moved_on: true,
            latest: None,
            waiting: Vec::new(),
            words_begun: 0,
            earlier_words: 0,
            words_to_come: 0,
            last_played: 0,
        }
    }

    /// The turn on show.
    pub fn current(&self) -> Option<&Turn> {
        if self.moved_on { None } else { self.turns.last() }
    }

    /// The turn on show, until it has been answered.
    pub fn unanswered(&self) -> Option<&Turn> {
        self.current().filter(|turn| turn.recall.is_none())
    }

    pub fn count(&self) -> Count {
        let under_way = self.waiting.len() + usize::from(self.unanswered().is_some());
        Count { done: self.words_begun.saturating_sub(under_way), all: self.words_begun + self.words_to_come }
    }

    /// How many words have been asked, with the one on show.
    pub fn words_asked(&self) -> usize {
        let only_met = self.waiting.iter().filter(|turn| turn.purpose != Purpose::Retry);
        self.words_begun.saturating_sub(only_met.count())
    }

    /// Whether its last word has been answered, and left behind.
    pub fn is_over(&self) -> bool {
        self.moved_on && self.waiting.is_empty() && self.words_to_come == 0
    }

    /// The current turn as a game of Hangman, if it is one.
    pub fn round(&self) -> Option<HangmanRound> {
        let turn = self.current()?;
        if turn.purpose == Purpose::Meet || turn.step == Step::Spelling {
            return None;
        }
        let meta = RoundMeta::new(format!("lesson-{}-{}", self.id, self.turns.len()), Origin::Practice);
        Some(HangmanRound::new(meta, turn.entry.clone()))
    }
}

impl Turn {
    pub fn new(entry: Entry, from_list: bool, step: Step) -> Self {
        Self {
            entry,
            from_list,
            example: String::new(),
            part_of_speech: String::new(),
            emoji: String::new(),
            purpose: Purpose::Review,
            step,
            recall: None,
            spelt: String::new(),
        }
    }

    /// A later turn of the same word.
    pub fn followed_by(&self, purpose: Purpose, step: Step) -> Self {
        Self { purpose, step, recall: None, spelt: String::new(), ..self.clone() }
    }

    /// In any letter case.
    pub fn is_of(&self, word: &Word) -> bool {
        self.entry.word.identity() == word.identity()
    }

    pub fn language(&self) -> Language {
        self.entry.word.language()
    }

    /// The pack that may know more of its word.
    pub fn pack(&self) -> Pack {
        Sought { word: &self.entry.word, from_list: self.from_list }.pack()
    }

    pub fn of_card(card: &Card) -> Self {
        Self::new(card.entry.clone(), card.from_list, card.step())
    }

    /// With what the packs know of its word, unless a teacher or a category has another sense in mind.
    pub fn completed_from(mut self, packs: &[GradedWord]) -> Self {
        let Some(graded) = find_in_sense(packs, &self.entry) else { return self };
        if is_bare(&graded.entry) {
            return self;
        }
        self.emoji = emoji::of(graded).unwrap_or_default().to_owned();
        if !self.from_list || self.entry.meaning.is_empty() {
            self.entry.meaning.clone_from(&graded.entry.meaning);
        }
        if !self.from_list || self.entry.clue.is_empty() {
            self.entry.clue.clone_from(&graded.entry.clue);
        }
        Self { example: graded.example.clone(), part_of_speech: graded.part_of_speech.clone(), ..self }
    }

    /// The example, before and after the word, in any letter case or Korean form.
    pub fn around_the_word(&self) -> Option<(&str, &str)> {
        let word = &self.entry.word;
        let mut places = stretches(&self.example, word);
        // An English example has the word as it is spelt, perhaps beside a relative: "Teachers teach".
        if self.language() == Language::English {
            places.retain(|place| self.example[place.clone()].eq_ignore_ascii_case(word.as_str()));
        }
        // A second place would give the word away.
        let [place] = &places[..] else { return None };
        Some((&self.example[..place.start], &self.example[place.end..]))
    }

    /// Whether the example has the word in another form than the one to be given, as `먹어요` for `먹다`.
    pub fn changes_form(&self) -> bool {
        self.language() == Language::Korean && !self.example.contains(self.entry.word.as_str())
    }

    /// A teacher's meaning may hold the word itself, which is blanked until it is answered.
    pub fn shown(&self) -> Entry {
        if self.recall.is_some() { self.entry.clone() } else { blanked_entry(&self.entry) }
    }
}
