//! A meeting with a word: in a game, in a lesson, or in the word book. The book is made of these.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::Entry;
use guesswork_storage::{Merge, Record, Saved};
use serde::{Deserialize, Serialize};

use crate::games::round::{HangmanRound, Moment, Origin, Round};
use crate::saved_form;

/// With this many misses, a word was guessed at and not known.
const MANY_MISSES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordEvent {
    #[serde(with = "saved_form")]
    pub entry: Entry,
    /// Whether the meaning is a teacher's, and not that of the packs.
    pub from_list: bool,
    pub kind: WordEventKind,
    pub when: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WordEventKind {
    Game(Recall),
    Review(Recall),
    /// A win with no help in release 1.0.0, which had no spelling and did not count misses.
    FoundBeforeLessons(Recall),
    /// The first attempt of the day at a lesson's step.
    Step(Step, Recall),
    /// The spelling of a new word, which the player said that they knew.
    KnownAlready(Recall),
    MarkedKnown,
    Removed,
}

/// How well a word was recalled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recall {
    Good,
    ManyMisses,
    Helped,
    Failed,
}

/// The three steps that a word climbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    FromMeaning,
    FromExample,
    Spelling,
}

impl Step {
    pub const ALL: [Self; 3] = [Self::FromMeaning, Self::FromExample, Self::Spelling];
}

impl Recall {
    pub fn of(round: &HangmanRound) -> Option<Self> {
        Some(match round.game.outcome()? {
            Outcome::Lost => Self::Failed,
            Outcome::Won if round.meta.helped => Self::Helped,
            Outcome::Won if round.game.misses() >= MANY_MISSES => Self::ManyMisses,
            Outcome::Won => Self::Good,
        })
    }
}

impl WordEvent {
    /// A friend's challenge may be any name or joke, so it is not vocabulary.
    pub fn of(round: &Round) -> Option<Self> {
        let Round::Hangman(round) = round else { return None };
        let meta = &round.meta;
        let recall = Recall::of(round)?;
        let kind = match meta.origin {
            Origin::Challenge => return None,
            _ if round.won_before_lessons && !meta.helped => WordEventKind::FoundBeforeLessons(recall),
            Origin::Practice => WordEventKind::Review(recall),
            _ => WordEventKind::Game(recall),
        };
        Some(Self { entry: round.entry(), from_list: meta.origin == Origin::List, kind, when: meta.ended? })
    }

    /// A game is saved again when its meaning has been looked up, and is still one event.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.when == other.when && self.kind == other.kind && self.entry.word == other.entry.word
    }
}

impl WordEventKind {
    /// A win that can move a word up, but does not bring one into the book.
    pub fn is_clean_win(self) -> bool {
        matches!(self, Self::Game(Recall::Good) | Self::Review(Recall::Good) | Self::FoundBeforeLessons(_))
    }

    /// Whether the player said it of the word, in the word book.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::MarkedKnown | Self::Removed)
    }
}

impl Saved for WordEvent {
    const KIND: &'static str = "word";
}

impl Record for WordEvent {
    const MERGE: Merge<Self> = Merge::Union;

    fn record_id(&self) -> String {
        let action = match self.kind {
            WordEventKind::MarkedKnown => "known",
            WordEventKind::Removed => "removed",
            _ => "asked",
        };
        format!("{}-{}-{action}-{}", self.when.date, self.when.epoch_millis, self.entry.word.identity())
    }
}
