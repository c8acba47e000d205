//! The options that a player has chosen.

use serde::{Deserialize, Serialize};

use super::pack::Pack;
use crate::engine::bulls_cows::Rules;

/// The nine-stage picture of a Hangman game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    #[default]
    Gallows,
    Balloons,
}

/// The default is the plain game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    pub devious_number: bool,
    /// Whether to point out a guess that contradicts an earlier verdict.
    pub warn: bool,
    pub pack: Pack,
    pub devious_word: bool,
    pub picture: Picture,
}

/// The language that the player has chosen, such as `ko`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageTag(pub String);
