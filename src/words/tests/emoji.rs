//! The table of emoji, and which entries get one.

use guesswork::engine::hangman::Entry;

use super::packs::{all_words, korean_words, words_of_both_languages};
use crate::words::emoji::{TABLE, of};
use crate::words::pack::{GradedWord, find_in_sense};
use crate::words::senses::share_a_sense;

#[test]
fn every_line_is_found_for_a_graded_word() {
    assert!(TABLE.lines().is_sorted());
    assert_eq!(words_of_both_languages().iter().filter_map(of).count(), TABLE.lines().count());
}

#[test]
fn only_synonyms_share_an_emoji() {
    for words in [all_words(), korean_words()] {
        assert_only_synonyms_share(&words);
    }
}

fn assert_only_synonyms_share(all: &[GradedWord]) {
    let pictured: Vec<_> = all.iter().filter_map(|word| Some((&word.entry, of(word)?))).collect();
    for (one, emoji) in &pictured {
        for (other, _) in pictured.iter().filter(|(_, other_emoji)| other_emoji == emoji) {
            assert!(share_a_sense(&one.meaning, &other.meaning), "{emoji}: {} and {}", one.word, other.word);
        }
    }
}

#[test]
fn a_lists_word_has_the_emoji_only_in_the_sense_that_it_shows() {
    let all = all_words();
    let emoji = |word: &str, meaning: &str, clue: &str| {
        let entry = Entry { word: word.parse().unwrap(), meaning: meaning.into(), clue: clue.into() };
        of(find_in_sense(&all, &entry)?)
    };
    assert_eq!(emoji("Bat", "박쥐", ""), Some("🦇"));
    assert_eq!(emoji("bat", "", ""), Some("🦇"));
    assert_eq!(emoji("bat", "방망이", ""), None);
    assert_eq!(emoji("bat", "", "You hit a ball with it"), None);
    assert_eq!(emoji("idea", "생각", ""), None);
}
