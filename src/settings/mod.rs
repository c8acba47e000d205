//! The options that a player has chosen.

pub mod language;

use guesswork::engine::bulls_cows::Rules;
use guesswork::engine::hangman::Language;
use guesswork::solver::Strength;
use guesswork_storage::{Reducer, Saved, SavedReducer};
use serde::{Deserialize, Serialize};

use crate::i18n::Lang;
use crate::saved_form;
use crate::words::difficulty::Difficulty;
use crate::words::pack::Pack;
use crate::words::selection::Selection;

/// The nine-stage picture of a Hangman game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Gallows,
    #[default]
    Balloons,
}

/// How a verdict is written. B means a different thing in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notation {
    /// Bulls and cows: `1B2C`.
    #[default]
    BullsCows,
    /// Strikes and balls: `1S 2B`, or "out" when there are neither.
    Baseball,
}

/// The default is the plain game. A save that lacks a field has that field's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Those of a free game.
    #[serde(with = "saved_form")]
    pub rules: Rules,
    pub notation: Notation,
    pub devious_number: bool,
    /// Whether to point out a guess that contradicts an earlier verdict.
    pub warn: bool,
    #[serde(with = "saved_form")]
    pub pack: Pack,
    /// The level and topic to come back to, while `pack` is not the graded English words.
    #[serde(with = "saved_form")]
    pub last_graded: Pack,
    /// The same for the Korean words.
    #[serde(with = "saved_form")]
    pub last_korean: Pack,
    #[serde(with = "saved_form")]
    pub difficulty: Option<Difficulty>,
    pub devious_word: bool,
    pub picture: Picture,
    /// Whether Hangman's keys are laid out as a keyboard's, not from A to Z.
    pub qwerty: bool,
    pub sound: bool,
    pub vibration: bool,
    /// The computer's, in a duel.
    #[serde(with = "saved_form")]
    pub strength: Strength,
    /// "I'm learning words". Until it is set, the page's language decides.
    pub learning: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            notation: Notation::default(),
            devious_number: false,
            warn: false,
            pack: Pack::default(),
            last_graded: Pack::EVERYTHING,
            last_korean: Pack::ALL_KOREAN,
            difficulty: None,
            devious_word: false,
            picture: Picture::default(),
            qwerty: false,
            sound: false,
            vibration: true,
            strength: Strength::Normal,
            learning: None,
        }
    }
}

impl Settings {
    pub fn is_learning(&self, lang: Lang) -> bool {
        self.learning.unwrap_or(lang == Lang::Korean)
    }

    /// What a free game of Hangman is dealt from.
    pub fn selection(self) -> Selection {
        Selection { pack: self.pack, difficulty: self.difficulty }
    }

    /// The graded English words, at the level and topic that were last chosen.
    pub fn graded_pack(self) -> Pack {
        match self.pack {
            Pack::Graded { .. } if self.pack.language() == Language::English => self.pack,
            _ => self.last_graded,
        }
    }

    /// The Korean words, at the level and topic that were last chosen.
    pub fn korean_pack(self) -> Pack {
        if self.pack.language() == Language::Korean { self.pack } else { self.last_korean }
    }
}

/// A change to one setting, so that two tabs cannot undo each other's.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Rules(Rules),
    Notation(Notation),
    DeviousNumber(bool),
    Warn(bool),
    Pack(Pack),
    Difficulty(Option<Difficulty>),
    DeviousWord(bool),
    Picture(Picture),
    Qwerty(bool),
    Sound(bool),
    Vibration(bool),
    Strength(Strength),
    Learning(bool),
}

impl Reducer for Settings {
    type Action = Setting;

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Rules(rules) => self.rules = rules,
            Setting::Notation(notation) => self.notation = notation,
            Setting::DeviousNumber(on) => self.devious_number = on,
            Setting::Warn(on) => self.warn = on,
            Setting::Pack(pack) => {
                self.last_graded = self.graded_pack();
                self.last_korean = self.korean_pack();
                self.pack = pack;
            }
            Setting::Difficulty(difficulty) => self.difficulty = difficulty,
            Setting::DeviousWord(on) => self.devious_word = on,
            Setting::Picture(picture) => self.picture = picture,
            Setting::Qwerty(on) => self.qwerty = on,
            Setting::Sound(on) => self.sound = on,
            Setting::Vibration(on) => self.vibration = on,
            Setting::Strength(strength) => self.strength = strength,
            Setting::Learning(on) => self.learning = Some(on),
        }
    }
}

impl SavedReducer for Settings {
    type Saved = Self;

    fn saved(&self) -> Option<Self> {
        Some(*self)
    }
}

impl Saved for Settings {
    const KIND: &'static str = "settings";
}

/// How a teacher has set a list to be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkRules {
    pub no_hints: bool,
    pub shuffled: bool,
}
