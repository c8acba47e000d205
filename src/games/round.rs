//! A game together with the circumstances in which it is played.

use guesswork::engine::hangman::{self, Entry};
use guesswork::engine::{Date, Outcome, bulls_cows};
use serde::{Deserialize, Serialize};

use super::memo::Memo;
use crate::game_kind::Kind;
use crate::saved_form;
use crate::sorting::sort_by_key;
use crate::words::difficulty::Difficulty;
use crate::words::pack::Pack;
use crate::words::selection::Selection;

/// Where a round's secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Drawn at random.
    Free,
    /// Drawn at random, and moved at every guess.
    Devious,
    /// The puzzle of `date`. Only one begun `on_time` adds to the streak.
    Daily {
        #[serde(with = "saved_form")]
        date: Date,
        on_time: bool,
    },
    /// Set by another person.
    Challenge,
    /// From a teacher's list.
    List,
    /// From the word book.
    Practice,
    /// One of the five of a match.
    Match,
}

/// An instant, with the date that the player's calendar showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    #[serde(with = "saved_form")]
    pub date: Date,
    pub epoch_millis: u64,
}

/// What a round of either game has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundMeta {
    /// The same on every tab and device, so that a round is counted once.
    pub id: String,
    pub origin: Origin,
    pub helped: bool,
    pub ended: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BullsCowsRound {
    pub meta: RoundMeta,
    #[serde(with = "saved_form")]
    pub game: bulls_cows::Game,
    #[serde(with = "saved_form")]
    pub memo: Memo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HangmanRound {
    pub meta: RoundMeta,
    #[serde(with = "saved_form")]
    pub game: hangman::Game,
    /// The pack that a free game's word was drawn from.
    #[serde(with = "saved_form")]
    pub pack: Option<Pack>,
    #[serde(default, with = "saved_form")]
    pub difficulty: Option<Difficulty>,
    pub meaning: String,
    pub clue: String,
    pub asked: Asked,
    /// Whether it was won in release 1.0.0, where a word became known without being spelt.
    pub won_before_lessons: bool,
}

/// What the player has asked to see of a word that is still hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub meaning: bool,
    pub clue: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Round {
    #[serde(rename = "bulls-and-cows")]
    BullsCows(BullsCowsRound),
    Hangman(HangmanRound),
}

impl RoundMeta {
    pub fn new(id: String, origin: Origin) -> Self {
        Self { id, origin, helped: false, ended: None }
    }

    /// A daily is on time only if its first move, hint or mark is, however long it has been on screen.
    pub fn begin_on(&mut self, today: Date) {
        if let Origin::Daily { date, on_time } = &mut self.origin {
            *on_time = *date >= today;
        }
    }

    pub fn ended_in_future(&self, today: Date) -> bool {
        self.ended.is_some_and(|end| end.is_in_future(today))
    }
}

impl Moment {
    /// Whether its day has not come, as under a clock that is set wrong. Tomorrow is allowed for, since a
    /// traveller can be back in yesterday.
    pub fn is_in_future(self, today: Date) -> bool {
        // The comparison spares a long history the slower count of days.
        self.date > today && self.date.days_since(today) > 1
    }
}

impl BullsCowsRound {
    pub fn new(meta: RoundMeta, game: bulls_cows::Game) -> Self {
        Self { meta, game, memo: Memo::default() }
    }
}

impl HangmanRound {
    pub fn new(meta: RoundMeta, entry: Entry) -> Self {
        let Entry { word, meaning, clue } = entry;
        Self {
            meta,
            game: hangman::Game::new(word),
            pack: None,
            difficulty: None,
            meaning,
            clue,
            asked: Asked::default(),
            won_before_lessons: false,
        }
    }

    /// A daily is found letter by letter, so that everyone's results compare.
    pub fn allows_risk(&self) -> bool {
        !matches!(self.meta.origin, Origin::Daily { .. })
    }

    /// What a free game's word was dealt from.
    pub fn selection(&self) -> Option<Selection> {
        Some(Selection { pack: self.pack?, difficulty: self.difficulty })
    }

    pub fn entry(&self) -> Entry {
        Entry { word: self.game.word().clone(), meaning: self.meaning.clone(), clue: self.clue.clone() }
    }
}

impl Round {
    pub fn kind(&self) -> Kind {
        match self {
            Self::BullsCows(_) => Kind::BullsCows,
            Self::Hangman(_) => Kind::Hangman,
        }
    }

    pub fn meta(&self) -> &RoundMeta {
        match self {
            Self::BullsCows(round) => &round.meta,
            Self::Hangman(round) => &round.meta,
        }
    }

    pub fn meta_mut(&mut self) -> &mut RoundMeta {
        match self {
            Self::BullsCows(round) => &mut round.meta,
            Self::Hangman(round) => &mut round.meta,
        }
    }

    pub fn id(&self) -> &str {
        &self.meta().id
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::BullsCows(round) => round.game.outcome(),
            Self::Hangman(round) => round.game.outcome(),
        }
    }

    /// Whether `other` has this round's id, and other moves or another ending.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let same_game = match (self, other) {
            (Self::BullsCows(one), Self::BullsCows(other)) => one.game == other.game,
            (Self::Hangman(one), Self::Hangman(other)) => one.game == other.game,
            _ => false,
        };
        self.id() == other.id() && !(same_game && self.meta().ended == other.meta().ended)
    }

    pub fn secret(&self) -> String {
        match self {
            Self::BullsCows(round) => round.game.secret().to_string(),
            Self::Hangman(round) => round.game.word().to_string(),
        }
    }

    pub fn given_up(&self) -> bool {
        match self {
            Self::BullsCows(round) => round.game.given_up(),
            Self::Hangman(round) => round.game.given_up(),
        }
    }

    /// Guesses made in Bulls and Cows, or misses in Hangman: fewer is better.
    pub fn cost(&self) -> usize {
        match self {
            Self::BullsCows(round) => round.game.guesses().len(),
            Self::Hangman(round) => round.game.misses(),
        }
    }

    /// Whether dealing another round in its place would take nothing from the player.
    pub fn untouched(&self) -> bool {
        let has_mark = matches!(self, Self::BullsCows(round) if round.memo != Memo::default());
        !self.has_move() && !has_mark && !self.meta().helped && self.outcome().is_none()
    }

    pub fn has_move(&self) -> bool {
        match self {
            Self::BullsCows(round) => !round.game.guesses().is_empty(),
            Self::Hangman(round) => !round.game.moves().is_empty(),
        }
    }

    /// Whether it has been begun and not finished.
    pub fn under_way(&self) -> bool {
        !self.untouched() && self.outcome().is_none()
    }
}

/// Puts finished rounds in the order in which they ended. Those dated in the future come first, or
/// they would outrank all that is played until that day.
pub fn sort_by_ending(rounds: &mut Vec<Round>, today: Date) {
    sort_by_key(rounds, |round| {
        (!round.meta().ended_in_future(today), round.meta().ended.map(|end| end.epoch_millis))
    });
}
