//! The word packs that ship, and the frozen pool of daily words.

use std::collections::BTreeSet;

use guesswork::engine::daily;
use guesswork_generators::{damaged, seeded};
use proptest::prelude::*;

use crate::i18n::Lang;
use crate::links::envelope::checksum;
use crate::test_rounds::entry;
use crate::words::pack::{GradedWord, LEVELS, Pack, SHELVES, TOPICS};
use crate::words::pack_file::{FileSet, classic, files_of, joined, paths};

pub const SMALL_PACK: &str = "word\tlevel\ttopic\tmeaning\tclue\tpos\texample\tband\ncat\tA2\tanimals\t고양이\tIt purrs\tnoun\tA cat sat.\telementary\n";

pub fn graded(text: &str) -> Option<Vec<GradedWord>> {
    joined(&[], 2, text)
}

fn words_of(files: FileSet) -> Vec<GradedWord> {
    paths(files).fold(classic(), |words, (file, path)| {
        let text = std::fs::read_to_string(format!("{}/assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        joined(&words, file, &text).expect(&path)
    })
}

pub fn words_for(pack: Pack) -> Vec<GradedWord> {
    words_of(files_of(pack))
}

/// The English ones.
pub fn all_words() -> Vec<GradedWord> {
    words_for(Pack::EVERYTHING)
}

pub fn korean_words() -> Vec<GradedWord> {
    words_for(Pack::ALL_KOREAN).into_iter().filter(|word| !word.is_classic()).collect()
}

pub fn words_of_both_languages() -> Vec<GradedWord> {
    words_of(FileSet::MAX)
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|character: char| !character.is_alphabetic()).map(str::to_lowercase)
}

#[test]
fn a_shelfs_files_hold_all_of_its_words_and_no_others_but_the_classic_ones() {
    let all = all_words();
    for shelf in SHELVES {
        let pack = Pack::Graded { shelf: Some(shelf), topic: None };
        let fetched = words_for(pack);
        assert_eq!(pack.select(&fetched).count(), pack.select(&all).count(), "{shelf}");
        assert!(fetched.iter().all(|word| word.is_classic() || pack.holds(word)), "{shelf}");
    }
}

#[test]
fn the_built_in_pack_is_its_file_without_what_explains_a_word() {
    let fetched = all_words().into_iter().filter(|word| word.is_classic());
    let trimmed = fetched.map(|word| GradedWord {
        entry: word.entry.word.into(),
        part_of_speech: String::new(),
        example: String::new(),
        ..word
    });
    assert_eq!(trimmed.collect::<Vec<_>>(), classic());
}

#[test]
fn each_word_has_a_part_of_speech_and_an_example_that_holds_it_once() {
    for word in all_words() {
        let own = word.entry.word.as_str().to_lowercase();
        assert!(!Lang::Korean.part_of_speech(&word.part_of_speech).is_empty(), "{own}");
        assert_eq!(words_in(&word.example).filter(|other| *other == own).count(), 1, "{own}");
    }
}

#[test]
fn no_two_words_share_a_meaning_a_clue_or_an_example() {
    let mut met = BTreeSet::new();
    for GradedWord { entry, example, .. } in all_words() {
        let blanked = example.replace(entry.word.as_str(), "_");
        for text in BTreeSet::from([entry.meaning, entry.clue, example, blanked]) {
            assert!(met.insert(text.clone()), "{text}");
        }
    }
}

#[test]
fn words_have_their_textbook_senses_and_clues_are_american_and_plain() {
    let words = all_words();
    for (word, sense) in [
        ("fall", "가을"),
        ("last", "지난"),
        ("own", "자신의"),
        ("pepper", "고추"),
        ("skeleton", "해골"),
        ("tube", "("),
        ("statement", "("),
    ] {
        let known = words.iter().find(|known| known.entry.word.as_str() == word).unwrap();
        assert!(known.entry.meaning.contains(sense), "{word}");
    }
    for word in &words {
        let unwanted = ["film", "films", "trousers", "sweets", "colour", "hollow", "rhyme", "feathers"];
        let unwanted = &unwanted[..if word.level == "A1" { 8 } else { 5 }];
        assert!(
            words_in(&word.entry.clue).all(|used| !unwanted.contains(&used.as_str())),
            "{}",
            word.entry.word
        );
    }
}

#[test]
fn h1_the_classic_pack_is_the_ordered_list() {
    let words = all_words();
    let classic: Vec<_> = Pack::Classic.select(&words).map(|entry| entry.word.as_str()).collect();
    assert_eq!(
        classic,
        include_str!("../../../crates/guesswork/tests/fixtures/classic.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn there_are_over_2000_words_and_none_twice() {
    let words = all_words();
    let different: BTreeSet<_> = Pack::EVERYTHING.select(&words).map(|entry| entry.word.capitals()).collect();
    assert!(words.len() >= 2000);
    assert_eq!(different.len(), words.len());
}

#[test]
fn each_word_has_a_korean_meaning_and_a_clue_that_does_not_hold_it() {
    for GradedWord { entry, .. } in all_words() {
        let word = entry.word.as_str();
        // A saved deck holds only such words, with spaces between them.
        assert!(word.bytes().all(|byte| byte.is_ascii_alphabetic()), "{word}");
        assert!(entry.meaning.contains(|character| ('가'..='힣').contains(&character)), "{word}");
        let holds_it =
            entry.clue.split(|c: char| !c.is_alphabetic()).any(|part| part.eq_ignore_ascii_case(word));
        assert!(!entry.clue.is_empty() && !holds_it, "{word}");
    }
}

#[test]
fn each_topic_has_30_words_and_the_levels_share_them_out() {
    let words = all_words();
    for topic in TOPICS {
        let count = |shelf| Pack::Graded { shelf, topic: Some(topic) }.select(&words).count();
        assert!(count(None) >= 30, "{topic}");
        assert_eq!(count(None), words.iter().filter(|word| word.topic == topic).count());
        assert_eq!(LEVELS.map(Some).map(count).iter().sum::<usize>(), count(None));
    }
}

#[test]
fn the_daily_pool_is_frozen_and_each_of_its_words_is_in_a_pack() {
    let pool: Vec<_> = daily::pool().collect();
    let file: String = pool.iter().map(|word| format!("{word}\n")).collect();
    assert_eq!((pool.len(), checksum(file.as_bytes())), (800, 0x65bd_2409));
    let words = all_words();
    for word in pool {
        assert!(words.iter().any(|known| known.entry.word == word), "{word}");
    }
}

#[test]
fn a_pack_file_is_read_whole_or_not_at_all() {
    let cat = GradedWord {
        entry: entry("cat", "고양이", "It purrs"),
        level: "A2",
        topic: "animals",
        band: Some("elementary"),
        part_of_speech: "noun".into(),
        example: "A cat sat.".into(),
        file: 2,
        row: 0,
    };
    assert_eq!(graded(&SMALL_PACK.replace('\n', "\r\n")), Some(vec![cat]));
    for (right, wrong) in
        [("word", "<html>"), ("A2", "C1"), ("animals", "pets"), ("cat", "c4t"), ("\tIt", " It")]
    {
        assert_eq!(graded(&SMALL_PACK.replace(right, wrong)), None, "{wrong}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_pack_is_refused_or_has_a_word_for_each_line(file in damaged(vec![SMALL_PACK])) {
        prop_assert!(graded(&file).is_none_or(|words| words.len() + 1 == file.lines().count()));
    }
}
