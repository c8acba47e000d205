//! The word packs that ship, and the frozen pool of daily words.

use std::collections::BTreeSet;

use guesswork::engine::daily;
use guesswork::formats::envelope::checksum;
use guesswork::formats::pack_file::{GRADED_FILES, classic, graded};
use guesswork::player::pack::{GradedWord, LEVELS, Pack, TOPICS};

use crate::rounds::entry;

pub const SMALL_PACK: &str = "word\tlevel\ttopic\tmeaning\tclue\ncat\tA2\tanimals\t고양이\tIt purrs\n";

fn all_words() -> Vec<GradedWord> {
    let mut words = classic();
    for (file, level) in GRADED_FILES.into_iter().zip(LEVELS) {
        let text = std::fs::read_to_string(format!("{}/assets/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let pack = graded(&text).expect(file);
        assert!(pack.iter().all(|word| word.level == level), "{file}");
        words.extend(pack);
    }
    words
}

#[test]
fn h1_the_classic_pack_is_the_ordered_list() {
    let words = all_words();
    let classic: Vec<_> = Pack::Classic.select(&words).map(|entry| entry.word.as_str()).collect();
    assert_eq!(classic, include_str!("../fixtures/classic.txt").lines().collect::<Vec<_>>());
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
        assert!(word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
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
        let count = |level| Pack::Graded { level, topic: Some(topic) }.select(&words).count();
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
        classic: false,
    };
    assert_eq!(graded(&SMALL_PACK.replace('\n', "\r\n")), Some(vec![cat]));
    for (right, wrong) in
        [("word", "<html>"), ("A2", "C1"), ("animals", "pets"), ("cat", "c4t"), ("\tIt", " It")]
    {
        assert_eq!(graded(&SMALL_PACK.replace(right, wrong)), None, "{wrong}");
    }
}
