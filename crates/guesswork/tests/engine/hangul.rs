//! Hangul: its keys in Hangman, and spelling on a two-set keyboard.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::hangul::{Syllable, VowelPlace, compose, keystrokes};
use guesswork::engine::hangman::{Cell, Game, Language, LetterError, Word};
use unicode_normalization::UnicodeNormalization;

use crate::support::{spelled, word_game};

/// What is pressed for each of Unicode's conjoining initials, vowels and finals, from the first of each.
const PRESSED: [(char, &str); 3] = [
    ('\u{1100}', "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ"),
    ('\u{1161}', "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ"),
    (
        '\u{11a8}',
        "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ",
    ),
];
const KEYS_OF_SHIFTED: [(char, &str); 7] = [
    ('ㄲ', "ㄱㄱ"),
    ('ㄸ', "ㄷㄷ"),
    ('ㅃ', "ㅂㅂ"),
    ('ㅆ', "ㅅㅅ"),
    ('ㅉ', "ㅈㅈ"),
    ('ㅒ', "ㅐ"),
    ('ㅖ', "ㅔ"),
];

/// The keystrokes of a syllable, by Unicode's decomposition of it.
fn pressed_for(written: char) -> String {
    let pressed = |(jamo, (first, all)): (char, (char, &'static str))| {
        all.split(' ').nth(jamo as usize - first as usize).unwrap()
    };
    written.nfd().zip(PRESSED).map(pressed).collect()
}

#[test]
fn every_syllable_is_spelt_by_its_keystrokes() {
    assert_eq!(('가'..='힣').count(), 11_172);
    for written in '가'..='힣' {
        let pressed = pressed_for(written);
        assert_eq!(String::from_iter(keystrokes(&written.to_string())), pressed);
        assert_eq!(compose(pressed.chars()), written.to_string());
    }
}

#[test]
fn every_syllable_is_won_by_its_keys_and_no_fewer() {
    for written in '가'..='힣' {
        let unshift = |keys: String, (shifted, plain): (char, &str)| keys.replace(shifted, plain);
        let keys = KEYS_OF_SHIFTED.into_iter().fold(pressed_for(written), unshift);
        let mut game = Game::new(Word::new(&written.to_string(), Language::Korean).unwrap());
        assert_eq!(String::from_iter(game.word().letters().map(char::from)), keys);
        for label in keys.chars() {
            let key = Language::Korean.alphabet().key(label).unwrap();
            if !game.tried().contains(&key) {
                assert_eq!(game.guess(key), Ok(keys.matches(label).count()));
            }
        }
        assert_eq!((game.outcome(), game.misses()), (Some(Outcome::Won), 0));
    }
}

#[test]
fn every_ending_stays_put_before_every_initial() {
    for first in '가'..'개' {
        for second in ('가'..='힣').step_by(28) {
            let pressed = pressed_for(first) + &pressed_for(second);
            assert_eq!(compose(pressed.chars()), String::from_iter([first, second]));
        }
    }
}

#[test]
fn keystrokes_compose_as_on_a_real_keyboard() {
    for (pressed, text) in [
        ("ㄱㅏㅂㅏ", "가바"),
        ("ㅌㅗㄲㅣ", "토끼"),
        ("ㅌㅗㄱㄱㅣ", "톡기"),
        ("ㄱㅏㅂㅅㅣ", "갑시"),
        ("ㄷㅏㄹㄱㅏ", "달가"),
        ("ㅇㅣㅆㅓ", "이써"),
        ("ㅇㅏㅃ", "아ㅃ"),
        ("ㄱㅏㅏ", "가ㅏ"),
        ("ㄱㅗㅏㅣ", "과ㅣ"),
        ("ㅗㅏㄴ", "ㅘㄴ"),
        ("ㄱㄱㅏ", "ㄱ가"),
        ("ㅂㅏㅂ ㅏ!", "밥 ㅏ!"),
        ("", ""),
    ] {
        assert_eq!(compose(pressed.chars()), text);
    }
}

#[test]
fn backspace_takes_back_one_keystroke() {
    let mut text = "괜찮아".to_owned();
    for left in ["괜찮ㅇ", "괜찮", "괜찬", "괜차", "괜ㅊ", "괜", "괘", "고", "ㄱ", ""] {
        let mut pressed = Vec::from_iter(keystrokes(&text));
        pressed.pop();
        text = compose(pressed.into_iter());
        assert_eq!(text, left);
    }
}

#[test]
fn a_shifted_jamo_guesses_its_key_and_another_compound_names_its_keys() {
    let hangul = Language::Korean.alphabet();
    let key = |label| hangul.key(label).unwrap();
    for (typed, label) in "ㄲㄸㅃㅆㅉㅒㅖ".chars().zip("ㄱㄷㅂㅅㅈㅐㅔ".chars()) {
        assert_eq!(hangul.guessed_by(typed), Ok(key(label)));
    }
    assert_eq!(hangul.letter("ㅘ"), Err(LetterError::Compound('ㅘ', [key('ㅗ'), key('ㅏ')])));
    assert_eq!(hangul.letter("ㅄ"), Err(LetterError::Compound('ㅄ', [key('ㅂ'), key('ㅅ')])));
    assert_eq!(hangul.letter("가"), Err(LetterError::NotALetter('가')));
    assert_eq!(hangul.letter("r"), Err(LetterError::NotALetter('r')));
}

#[test]
fn a_jamo_from_decomposed_text_guesses_as_the_keyboards_does() {
    let hangul = Language::Korean.alphabet();
    for (first, pressed) in PRESSED {
        for (jamo, keystrokes) in (first..).zip(pressed.split(' ')) {
            let keys = match hangul.guessed_by(jamo) {
                Ok(key) => vec![key],
                Err(LetterError::Compound(_, keys)) => keys.into(),
                Err(error) => panic!("{jamo}: {error:?}"),
            };
            let expected = keystrokes.chars().map(|keystroke| hangul.guessed_by(keystroke).unwrap());
            assert_eq!(keys, Vec::from_iter(expected), "{jamo}");
        }
    }
}

#[test]
fn a_slot_shows_the_jamo_that_is_written() {
    assert_eq!(spelled(&word_game("ko:시계", "ㅔ")), "_ _ _ ㅖ");
    assert_eq!(spelled(&word_game("ko:꽃 과자", "ㄱㅗ")), "ㄱ ㄱ ㅗ _ / ㄱ ㅗ _ _ _");
}

#[test]
fn blocks_group_the_slots_by_written_character() {
    let game = word_game("ko:값 왜?", "ㅂ");
    let blocks = game
        .blocks()
        .map(|block| (block.written, block.cells.into_iter().map(Cell::symbol).collect::<String>()));
    assert!(blocks.eq(
        [('값', "__ㅂ_"), (' ', "/"), ('왜', "___"), ('?', "?")].map(|(it, cells)| (it, cells.to_owned()))
    ));
}

#[test]
fn a_vowel_stands_beside_below_or_around_its_initial() {
    for (syllables, place) in [
        ("아애야얘어에여예이", VowelPlace::Beside),
        ("오요우유으", VowelPlace::Below),
        ("와왜외워웨위의", VowelPlace::Around),
    ] {
        assert!(syllables.chars().all(|written| Syllable::of(written).unwrap().vowel_place() == place));
    }
}
