//! What may be a Hangman secret.

use guesswork::engine::hangman::{Letter, Word, WordError};

use crate::support::letter;

fn read(text: &str) -> Result<String, WordError> {
    text.parse::<Word>().map(String::from)
}

#[test]
fn typography_is_tidied_and_letter_case_is_kept() {
    for (typed, word) in [
        (" ice \u{a0}\tCream\n", "ice Cream"),
        ("o’clock", "o'clock"),
        ("T–shirt", "T-shirt"),
        ("ｃａｔ！", "cat!"),
        ("look ∼ up", "look ~ up"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(word));
    }
}

#[test]
fn a_word_that_could_not_be_won_is_refused_with_the_cause() {
    for (text, character) in [("mp3", '3'), ("a_b", '_'), ("a÷b", '÷'), ("a×b", '×')] {
        assert_eq!(read(text), Err(WordError::Unguessable(character)));
    }
    for text in ["", "  ", "?!"] {
        assert_eq!(read(text), Err(WordError::NoLetters));
    }
}

#[test]
fn the_limit_is_forty_characters_not_bytes() {
    let longest: Word = "é".repeat(40).parse().unwrap();
    assert_eq!(longest.places(letter('e')), (1 << 40) - 1);
    assert_eq!(read(&"a".repeat(41)), Err(WordError::TooLong));
}

#[test]
fn each_accented_letter_has_a_capital_and_a_key() {
    let word: Word = "àáâãäåçèéêëìíîïñòóôõöøùúûüý".parse().unwrap();
    assert_eq!(word.capitals(), word.as_str().to_uppercase());
    for text in [word.to_string(), word.capitals()] {
        let keys: String = text.chars().filter_map(Letter::revealing).map(char::from).collect();
        assert_eq!(keys, "AAAAAACEEEEIIIINOOOOOOUUUUY");
    }
}
