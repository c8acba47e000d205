//! A guess in Hangman: one key of an alphabet.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::characters::capital;
use super::{Alphabet, Language};

/// One key of any [`Alphabet`]. It displays as a capital or a jamo.
///
/// What parses as one is English: A to Z, in either case. [`Alphabet::letter`] reads the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Letter(pub(super) char);

/// Why some text is not a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    /// There is no character.
    Empty,
    /// There is more than one character.
    TooMany,
    /// The one character is on no key of the alphabet.
    NotALetter(char),
    /// The one character is made of these two keys, as `ㅘ` and `œ` are.
    Compound(char, [Letter; 2]),
}

impl Letter {
    /// A to Z, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Alphabet::ENGLISH.keys()
    }

    /// The one letter that reveals `written` in an English word: E for `e`, `E` and `é`.
    pub fn revealing(written: char) -> Option<Self> {
        Alphabet::ENGLISH.revealing(capital(written))
    }
}

impl TryFrom<char> for Letter {
    type Error = LetterError;

    fn try_from(typed: char) -> Result<Self, LetterError> {
        Alphabet::ENGLISH.guessed_by(typed)
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0
    }
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        Alphabet::ENGLISH.letter(text)
    }
}

impl<'de> Deserialize<'de> for Letter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let label = char::deserialize(deserializer)?;
        let key = Language::ALL.into_iter().find_map(|language| language.alphabet().key(label));
        key.ok_or_else(|| D::Error::custom("not a key"))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char(self.0)
    }
}

debug_as_error!(LetterError);
