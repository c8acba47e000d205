//! Every word of the Korean pack can be spelt, won and asked for.

use std::fs;

use guesswork::engine::Outcome;
use guesswork::engine::hangman::hangul::{compose, keystrokes, unshifted};
use guesswork::engine::hangman::{Game, Language, Word};

use crate::words::blanking::{BLANK, blanked};
use crate::words::spelling::spells;

struct Row {
    word: Word,
    clue: String,
    example: String,
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/ko")).unwrap() {
        let path = file.unwrap().path();
        if path.extension() != Some("tsv".as_ref()) {
            continue;
        }
        for line in fs::read_to_string(path).unwrap().lines().skip(1) {
            let [word, _, _, _, clue, example] = Vec::from_iter(line.split('\t'))[..] else {
                panic!("{line}")
            };
            let word = Word::new(word, Language::Korean).unwrap();
            rows.push(Row { word, clue: clue.to_owned(), example: example.to_owned() });
        }
    }
    assert!(rows.len() >= 1500);
    rows
}

#[test]
fn every_word_is_spelt_and_won_on_the_26_keys() {
    for Row { word, .. } in rows() {
        assert!(spells(&compose(keystrokes(&word.spelling())), &word), "{word}");

        let mut game = Game::new(word.clone());
        for keystroke in keystrokes(word.as_str()) {
            let key = word.alphabet().key(unshifted(keystroke)).unwrap();
            if !game.tried().contains(&key) {
                game.guess(key).unwrap();
            }
        }
        assert_eq!((game.outcome(), game.misses()), (Some(Outcome::Won), 0), "{word}");
    }
}

#[test]
fn every_example_gets_one_blank_and_no_clue_needs_any() {
    for Row { word, clue, example } in rows() {
        assert_eq!(blanked(&example, &word).matches(BLANK).count(), 1, "{word}: {example}");
        assert_eq!(blanked(&clue, &word), clue, "{word}");
    }
}
