//! What a key writes, and the answer that the written letters make.

use guesswork::engine::hangman::{Language, Word, hangul};

use crate::words::spelling::SHARP_S;

/// What typing one character enters: a capital with its accent, O and E for `œ`, or jamo. Nothing for a mark,
/// which is given, or for a letter of another alphabet.
pub fn keystrokes(language: Language, typed: char) -> Vec<char> {
    let text = typed.to_string();
    if language != Language::Korean {
        return Word::new(&text, language).map(|word| shown_letters(&word)).unwrap_or_default();
    }
    if language.alphabet().keys_of(typed).next().is_none() {
        return Vec::new();
    }
    hangul::keystrokes(&text).collect()
}

/// What each of a word's tiles holds, and whether that is to be typed. A syllable is one tile.
pub fn places(word: &Word) -> Vec<Place> {
    if word.language() == Language::Korean {
        let place = |shown| Place { shown, is_letter: word.alphabet().keys_of(shown).next().is_some() };
        return word.as_str().chars().map(place).collect();
    }
    word.cells().map(|(shown, key)| Place { shown, is_letter: key.is_some() }).collect()
}

pub struct Place {
    pub shown: char,
    pub is_letter: bool,
}

/// The letters on a word's tiles, with their accents.
pub fn shown_letters(word: &Word) -> Vec<char> {
    places(word).iter().filter(|place| place.is_letter).map(|place| place.shown).collect()
}

/// The letters that `composed` puts on the tiles of `word`. Where that has `ß`, which few keyboards have, SS is it.
pub fn written(word: &Word, composed: &str) -> Vec<char> {
    let mut letters: Vec<char> = composed.chars().filter(|&typed| typed != ' ').collect();
    for (place, wanted) in shown_letters(word).into_iter().enumerate() {
        if wanted == SHARP_S && letters.get(place..place + 2) == Some(&['S', 'S']) {
            letters.remove(place);
            letters[place] = SHARP_S;
        }
    }
    letters
}

/// `written` without its accents, which the on-screen keys do not have.
pub fn answer(language: Language, written: &[char]) -> String {
    let plain = |&letter: &char| match language.alphabet().keys_of(letter).next() {
        Some(key) if language != Language::Korean && letter != SHARP_S => key.into(),
        _ => letter,
    };
    written.iter().map(plain).collect()
}
