//! Changes to the settings. Each touches one, so that two tabs cannot undo each other's.

use super::{Reducer, SavedReducer};
use crate::engine::bulls_cows::{Length, Notation, TurnLimit, Zero};
use crate::player::pack::Pack;
use crate::player::settings::{Picture, Settings};

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Length(Length),
    Zero(Zero),
    Limit(TurnLimit),
    Notation(Notation),
    DeviousNumber(bool),
    Warn(bool),
    Pack(Pack),
    DeviousWord(bool),
    Picture(Picture),
}

impl Reducer for Settings {
    type Action = Setting;

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Length(length) => self.rules.length = length,
            Setting::Zero(zero) => self.rules.zero = zero,
            Setting::Limit(limit) => self.rules.limit = limit,
            Setting::Notation(notation) => self.rules.notation = notation,
            Setting::DeviousNumber(on) => self.devious_number = on,
            Setting::Warn(on) => self.warn = on,
            Setting::Pack(pack) => self.pack = pack,
            Setting::DeviousWord(on) => self.devious_word = on,
            Setting::Picture(picture) => self.picture = picture,
        }
    }
}

impl SavedReducer for Settings {
    type Saved = Self;

    fn saved(&self) -> Option<Self> {
        Some(*self)
    }
}
