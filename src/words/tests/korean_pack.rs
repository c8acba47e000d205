//! The Korean pack that ships, and how it stays apart from the English ones.

use std::collections::BTreeSet;

use guesswork::engine::hangman::{Language, Word};

use super::packs::{all_words, korean_words, words_for, words_of_both_languages};
use crate::saved_form::SavedForm;
use crate::words::pack::{
    GradedWord, KOREAN, KOREAN_LEVELS, KOREAN_SHELVES, Pack, SHELVES, Sought, TOPICS, find,
};
use crate::words::pack_file::{files_of, paths};

fn is_syllable(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

fn whole(shelf: &'static str) -> Pack {
    Pack::Graded { shelf: Some(shelf), topic: None }
}

fn fetched(pack: Pack) -> Vec<String> {
    paths(files_of(pack)).map(|(_, path)| path).collect()
}

#[test]
fn there_are_over_1500_words_of_two_syllables_or_more_and_none_twice() {
    let mut met = BTreeSet::new();
    for GradedWord { entry, .. } in korean_words() {
        let word = entry.word.as_str();
        assert!(word.chars().all(is_syllable) && word.chars().count() >= 2, "{word}");
        assert!(met.insert(word.to_owned()), "{word}");
    }
    assert!(met.len() >= 1500);
}

#[test]
fn a_meaning_is_english_and_a_clue_is_korean_and_neither_gives_its_word_away() {
    for GradedWord { entry, .. } in korean_words() {
        let word = &entry.word;
        assert!(entry.meaning.contains(|letter: char| letter.is_ascii_alphabetic()), "{word}");
        assert!(!entry.meaning.contains(is_syllable), "{word}");
        assert!(entry.clue.contains(is_syllable) && entry.clue.contains(' '), "{word}");
        assert!(!entry.clue.contains(word.as_str()), "{word}");
    }
}

#[test]
fn no_two_words_share_a_meaning_a_clue_or_an_example() {
    let mut met = BTreeSet::new();
    for GradedWord { entry, example, .. } in korean_words() {
        for text in [entry.meaning, entry.clue, example] {
            assert!(met.insert(text.clone()), "{text}");
        }
    }
}

#[test]
fn each_topic_has_30_words_and_each_level_is_one_file() {
    let words = korean_words();
    for topic in TOPICS {
        let pack = Pack::Graded { shelf: Some(KOREAN), topic: Some(topic) };
        assert!(pack.select(&words).count() >= 30, "{topic}");
    }
    for (level, path) in KOREAN_LEVELS.into_iter().zip(["words/ko/a.tsv", "words/ko/b.tsv", "words/ko/c.tsv"])
    {
        assert_eq!(fetched(whole(level)), [path]);
        assert!(whole(level).select(&words_for(whole(level))).eq(whole(level).select(&words)), "{level}");
    }
}

#[test]
fn no_english_choice_fetches_or_deals_a_korean_word_and_no_korean_choice_an_english_one() {
    let words = words_of_both_languages();
    for pack in SHELVES.map(whole).into_iter().chain([Pack::Classic, Pack::EVERYTHING]) {
        assert!(fetched(pack).iter().all(|path| !path.contains("/ko/")), "{pack:?}");
        assert!(pack.select(&words).all(|entry| entry.word.language() == Language::English), "{pack:?}");
    }
    for pack in KOREAN_SHELVES.map(whole) {
        assert!(pack.select(&words).all(|entry| entry.word.language() == Language::Korean), "{pack:?}");
        assert_eq!(Pack::from_form(pack.to_form()), Some(pack));
    }
}

#[test]
fn a_word_is_looked_up_only_in_its_own_language_and_a_list_does_not_fetch_the_korean_pack() {
    let word = |tagged| Word::from_tagged(tagged).unwrap();
    assert!(find(&all_words(), &word("pan")).is_some());
    assert_eq!(find(&all_words(), &word("es:pan")), None);
    for (tagged, from_list, pack) in [
        ("pan", true, Pack::EVERYTHING),
        ("es:pan", true, Pack::Classic),
        ("ko:사과", true, Pack::Classic),
        ("ko:사과", false, Pack::ALL_KOREAN),
    ] {
        assert_eq!(Sought { word: &word(tagged), from_list }.pack(), pack, "{tagged}");
    }
}
