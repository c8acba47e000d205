//! A set of keys, and the way that a written character breaks into them.

use super::characters::{capital, ligature, plain, without_tonos};
use super::hangul::{self, Syllable};
use super::{Letter, LetterError};
use crate::engine::width::narrow;

/// The keys of one or more [languages](super::Language).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// In alphabetical order.
    keys: &'static str,
    /// What its phrases may hold besides letters, spaces and the marks that every alphabet has.
    own_marks: &'static str,
    /// Whether typing `é` guesses E.
    takes_accented_keys: bool,
}

const COMMON_MARKS: &str = "-'.,!?~&/()…";

impl Alphabet {
    pub(super) const LATIN: Self =
        Self { keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", own_marks: "¿¡«»·", takes_accented_keys: true };
    pub(super) const ENGLISH: Self = Self { own_marks: "", takes_accented_keys: false, ..Self::LATIN };
    pub(super) const SPANISH: Self = Self { keys: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", ..Self::LATIN };
    pub(super) const RUSSIAN: Self =
        Self { keys: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", ..Self::LATIN };
    pub(super) const UKRAINIAN: Self =
        Self { keys: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", ..Self::LATIN };
    /// Its question mark is `;`.
    pub(super) const GREEK: Self =
        Self {
            keys: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", own_marks: ";«»·", ..Self::LATIN
        };
    pub(super) const HANGUL: Self =
        Self {
            keys: "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅐㅑㅓㅔㅕㅗㅛㅜㅠㅡㅣ", own_marks: "·", ..Self::LATIN
        };

    /// The keys, in alphabetical order.
    pub fn keys(self) -> impl Iterator<Item = Letter> {
        self.keys.chars().map(Letter)
    }

    /// The key that is labelled exactly `label`.
    pub fn key(self, label: char) -> Option<Letter> {
        self.keys().find(|&key| key == Letter(label))
    }

    /// The keys that reveal a written character, one for each of its slots: E for `é`, O and E for `œ`,
    /// and ㄱㅏㅂㅅ for `값`. None if it is not of this alphabet.
    pub fn keys_of(self, written: char) -> impl Iterator<Item = Letter> {
        slots_of(written).into_iter().filter_map(move |shown| self.revealing(shown))
    }

    /// The guess that some typed or pasted text makes. Space around it is ignored.
    ///
    /// # Errors
    ///
    /// Unless it is one character that stands for one key.
    pub fn letter(self, typed: &str) -> Result<Letter, LetterError> {
        let mut characters = typed.trim().chars();
        match (characters.next(), characters.next()) {
            (None, _) => Err(LetterError::Empty),
            (Some(typed), None) => self.guessed_by(typed),
            (Some(_), Some(_)) => Err(LetterError::TooMany),
        }
    }

    /// The guess that one typed character makes.
    ///
    /// # Errors
    ///
    /// Unless it stands for one key.
    pub fn guessed_by(self, typed: char) -> Result<Letter, LetterError> {
        let refusal = LetterError::NotALetter(typed);
        let narrowed = narrow(typed);
        if !narrowed.is_ascii() && !self.takes_accented_keys {
            return Err(refusal);
        }
        let label = capital(hangul::standalone(narrowed));
        if let Some(letter) = self.revealing(label) {
            return Ok(letter);
        }
        let [first, second] = ligature(label).or(hangul::halves(label)).ok_or(refusal)?;
        match (self.key(first), self.key(second)) {
            (Some(first), Some(second)) => Err(LetterError::Compound(typed, [first, second])),
            _ => Err(refusal),
        }
    }

    /// The key that reveals a slot which shows `shown`: its own, or else that of its plain form.
    pub(super) fn revealing(self, shown: char) -> Option<Letter> {
        self.key(shown).or_else(|| self.key(hangul::unshifted(plain(shown))))
    }

    /// Whether a phrase may hold `written`, which is then shown from the start.
    pub(super) fn has_mark(self, written: char) -> bool {
        COMMON_MARKS.chars().chain(self.own_marks.chars()).any(|mark| mark == written)
    }
}

/// What each slot of a written character shows once it is revealed.
pub(super) fn slots_of(written: char) -> Vec<char> {
    let shown = without_tonos(capital(written));
    if let Some(syllable) = Syllable::of(written) {
        syllable.jamo().flat_map(hangul::slots).collect()
    } else if let Some(letters) = ligature(shown) {
        letters.into()
    } else {
        hangul::slots(shown)
    }
}
