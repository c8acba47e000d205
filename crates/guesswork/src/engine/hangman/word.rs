//! A secret in Hangman: a word or a short phrase, in one language.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::alphabet::slots_of;
use super::characters::{Script, capital, without_tonos};
use super::hangul::Syllable;
use super::{Alphabet, Language, Letter};
use crate::engine::width::narrow;

/// Russian and Ukrainian textbooks put it on the stressed vowel. It is no part of the spelling.
const STRESS: char = '\u{301}';

/// A word or phrase with at least one letter to guess, such as `café`, `ice cream` or `고양이`.
///
/// What parses as one is English. [`Word::new`] makes the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: String,
    language: Language,
}

/// Why some text cannot be a Hangman secret. A character is the first that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordError {
    /// There is no letter to guess.
    NoLetters,
    /// A digit or a symbol, which no key would reveal.
    Unguessable(char),
    /// A letter that only another language has keys for.
    OtherAlphabet(char),
    /// A character of a script that no language has keys for, such as Chinese, kana, Arabic or Thai.
    UnplayableScript(char),
    /// A jamo outside any syllable of a Korean word, as in `고양ㅇ`.
    LoneJamo(char),
    /// It has more than [`Word::MAX_LENGTH`] characters.
    TooLong,
}

impl Word {
    /// The most characters in a phrase, spaces and marks included. A Hangul syllable is one.
    pub const MAX_LENGTH: usize = 40;

    /// Tidies spaces, curly apostrophes, dashes, full-width forms and Cyrillic stress marks, and keeps
    /// letter case. `text` must be composed (NFC).
    ///
    /// # Errors
    ///
    /// If the keys of `language` could not win it, or it is too long.
    pub fn new(text: &str, language: Language) -> Result<Self, WordError> {
        let is_cyrillic = matches!(language, Language::Russian | Language::Ukrainian);
        let mut tidied = String::new();
        for part in text.split_whitespace() {
            if !tidied.is_empty() {
                tidied.push(' ');
            }
            for (place, typed) in part.chars().enumerate() {
                let is_stress = is_cyrillic && typed == STRESS && place > 0;
                if !is_stress {
                    tidied.push(accepted(typed, language)?);
                }
            }
        }
        let word = Self { text: tidied, language };
        if word.text.chars().count() > Self::MAX_LENGTH {
            Err(WordError::TooLong)
        } else if word.text.chars().all(|written| Script::of(written).is_none()) {
            Err(WordError::NoLetters)
        } else {
            Ok(word)
        }
    }

    /// A word in the language that [its letters suggest](Language::of).
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn in_any_language(text: &str) -> Result<Self, WordError> {
        Self::new(text, Language::of(text).unwrap_or_default())
    }

    /// The word that [`tagged`](Self::tagged) wrote.
    pub fn from_tagged(tagged: &str) -> Option<Self> {
        match tagged.split_once(':') {
            Some((tag, text)) => Self::new(text, Language::from_tag(tag)?).ok(),
            None => tagged.parse().ok(),
        }
    }

    /// The text, in the case that it was written in.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Its language's keys.
    pub fn alphabet(&self) -> Alphabet {
        self.language.alphabet()
    }

    /// The text after its language's tag, as in `es:pan`. An English word has no tag.
    pub fn tagged(&self) -> String {
        self.with_tag(self.text.clone())
    }

    /// What two words share if they differ only in case, such as `PAN` or `es:PAN`: a key for a map of words.
    pub fn identity(&self) -> String {
        self.with_tag(self.text.chars().map(capital).collect())
    }

    fn with_tag(&self, text: String) -> String {
        if self.language == Language::English { text } else { format!("{}:{text}", self.language.tag()) }
    }

    /// The text as it is written in capitals.
    pub fn capitals(&self) -> String {
        self.text.chars().map(|written| without_tonos(capital(written))).collect()
    }

    /// What each slot shows, with the letter that reveals it. Spaces and marks have none.
    ///
    /// Most characters have one slot. `œ` has two, and a Hangul syllable from two to six.
    pub fn cells(&self) -> impl Iterator<Item = (char, Option<Letter>)> + use<> {
        let mut cells = Vec::with_capacity(self.text.len());
        self.visit_slots(|_, shown, letter| cells.push((shown, letter)));
        cells.into_iter()
    }

    /// Calls `visit` for each slot, with the place of its character, what it shows, and its letter.
    fn visit_slots(&self, mut visit: impl FnMut(usize, char, Option<Letter>)) {
        for (place, written) in self.text.chars().enumerate() {
            // A short cut, since whole packs are searched. Wherever a word may hold A to Z, they are keys.
            if written.is_ascii_alphabetic() {
                let shown = written.to_ascii_uppercase();
                visit(place, shown, Some(Letter(shown)));
                continue;
            }
            for shown in slots_of(written) {
                visit(place, shown, self.alphabet().revealing(shown));
            }
        }
    }

    /// The letters that reveal it, one for each slot: no spaces, marks or accents.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + use<> {
        self.cells().filter_map(|(_, letter)| letter)
    }

    /// How many slots `letter` reveals.
    pub fn count(&self, letter: Letter) -> usize {
        self.letters().filter(|&other| other == letter).count()
    }

    /// The characters that `letter` reveals all or part of, one bit for each, the first lowest.
    pub fn places(&self, letter: Letter) -> u64 {
        let mut places = 0;
        self.visit_slots(|place, _, hidden| places |= u64::from(hidden == Some(letter)) << place);
        places
    }

    /// What spelling it on its keys gives: its [`letters`](Self::letters), or in Hangul its syllables.
    pub fn spelling(&self) -> String {
        self.spelling_with("S")
    }

    fn spelling_with(&self, sharp_s: &str) -> String {
        let mut spelling = String::new();
        for written in self.text.chars() {
            match written {
                '가'..='힣' => spelling.push(written),
                'ß' | 'ẞ' => spelling.push_str(sharp_s),
                _ => self.alphabet().keys_of(written).for_each(|key| spelling.push(key.into())),
            }
        }
        spelling
    }

    /// Whether the two differ only in case, spaces, marks and accents, as `Ice-cream` and `icecream` do.
    ///
    /// `ß` is like `s`, its key, and like `ss`. `토끼` is not like `톡기`, though they have the same keys.
    pub fn is_spelt_like(&self, other: &Self) -> bool {
        ["S", "SS"].into_iter().any(|sharp_s| self.spelling_with(sharp_s) == other.spelling_with(sharp_s))
    }

    /// The shape of each Hangul block, which a player sees from the start.
    pub(crate) fn shapes(&self) -> Vec<u8> {
        self.text.chars().filter_map(Syllable::of).map(Syllable::shape).collect()
    }

    /// What a player sees in its slots after trying `tried`, with `None` for a blank.
    pub(crate) fn uncovered_by(&self, tried: &[Letter]) -> impl Iterator<Item = Option<char>> {
        let known = |hidden: Option<Letter>| hidden.is_none_or(|letter| tried.contains(&letter));
        self.cells().map(move |(written, hidden)| known(hidden).then_some(written))
    }
}

/// `typed` as a word in `language` keeps it.
fn accepted(typed: char, language: Language) -> Result<char, WordError> {
    let written = tidy(typed);
    let alphabet = language.alphabet();
    match Script::of(written) {
        None if alphabet.has_mark(written) => Ok(written),
        None => Err(WordError::Unguessable(typed)),
        Some(Script::Unplayable) => Err(WordError::UnplayableScript(typed)),
        Some(Script::Hangul) if language == Language::Korean && Syllable::of(written).is_none() => {
            Err(WordError::LoneJamo(typed))
        }
        Some(_) if alphabet.keys_of(written).next().is_none() => Err(WordError::OtherAlphabet(typed)),
        Some(_) => Ok(written),
    }
}

fn tidy(typed: char) -> char {
    match typed {
        '‘' | '’' | 'ʼ' | '`' | '´' => '\'',
        '‐'..='—' => '-',
        '∼' | '〜' => '~',
        _ => narrow(typed),
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::new(text, Language::English)
    }
}

impl TryFrom<String> for Word {
    type Error = WordError;

    fn try_from(text: String) -> Result<Self, WordError> {
        text.parse()
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.text
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tagged().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_tagged(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a word"))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

debug_as_error!(WordError);
