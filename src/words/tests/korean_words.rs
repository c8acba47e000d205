//! Every word of the Korean pack can be spelt, won and asked for.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::hangul::{compose, keystrokes, unshifted};
use guesswork::engine::hangman::{Entry, Game};

use super::packs::korean_words;
use crate::words::blanking::{BLANK, blanked};
use crate::words::pack::GradedWord;
use crate::words::spelling::spells;

#[test]
fn every_word_is_spelt_and_won_on_the_26_keys() {
    for GradedWord { entry: Entry { word, .. }, .. } in korean_words() {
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
    for GradedWord { entry: Entry { word, clue, .. }, example, .. } in korean_words() {
        assert_eq!(blanked(&example, &word).matches(BLANK).count(), 1, "{word}: {example}");
        assert_eq!(blanked(&clue, &word), clue, "{word}");
    }
}
