//! A category's file: as people save it, with a bad line, and as shipped.

use guesswork::engine::daily;
use guesswork::engine::hangman::WordError;
use guesswork_generators::{damaged, seeded};
use proptest::prelude::*;

use super::packs::all_words;
use crate::test_rounds::entry;
use crate::words::catalogue::catalogue;
use crate::words::category_file::{BadLine, Category, Cause, decode, read};
use crate::words::pack::find;

const FRUIT: &str =
    "Fruit\t과일\t🍎\napple\tRed, or green\t사과\nstar fruit\nkiwi\t\t키위\nplum\tIt is purple\n";

fn open(bytes: impl AsRef<[u8]>) -> Result<Category, BadLine> {
    read("fruit", &decode(bytes.as_ref())?)
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let fruit = Ok(Category {
        id: "fruit".into(),
        english: "Fruit".into(),
        korean: "과일".into(),
        emoji: "🍎".into(),
        entries: vec![
            entry("apple", "사과", "Red, or green"),
            entry("star fruit", "", ""),
            entry("kiwi", "키위", ""),
            entry("plum", "", "It is purple"),
        ],
    });
    let marked = format!("\u{feff}{FRUIT}");
    for text in [
        FRUIT,
        FRUIT.trim_end(),
        &marked,
        &FRUIT.replace('\n', "\r\n"),
        &FRUIT.replace('\n', "\r"),
        &format!("\n{}", FRUIT.replace('\n', "\t\t\t \n \t\n")),
        &FRUIT.replace('\t', " \t "),
        &FRUIT.replace(' ', "\u{a0}"),
        &FRUIT.replace("Red, or green", "\"Red, or green\""),
    ] {
        assert_eq!(open(text), fruit, "{text:?}");
    }
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(open(marked.encode_utf16().flat_map(bytes_of).collect::<Vec<_>>()), fruit);
    }
}

#[test]
fn a_bad_line_is_told_by_its_number_and_cause() {
    let unplayable = |word: &str, error| Cause::Unplayable { word: word.into(), error };
    for (line, cause) in [
        ("Apple", Cause::Repeated { word: "Apple".into(), first_line: 2 }),
        ("7up", unplayable("7up", WordError::Unguessable('7'))),
        ("배\tpear", unplayable("배", WordError::OtherAlphabet('배'))),
        ("\tA clue with no word", unplayable("", WordError::NoLetters)),
        ("pear\ta\tb\tc", Cause::TooManyCells),
        ("pear,It is green", Cause::CommasForTabs),
    ] {
        assert_eq!(open(format!("{FRUIT}\r\n{line}")), Err(BadLine { number: 7, cause }));
    }
    let in_code_page_949 = [FRUIT.as_bytes(), b"pear\t\t\xb9\xe8"].concat();
    assert_eq!(open(in_code_page_949), Err(BadLine { number: 6, cause: Cause::Encoding }));
}

#[test]
fn a_file_needs_its_names_its_emoji_and_a_word() {
    for heading in ["", "Fruit", "Fruit\t과일", "\t과일\t🍎", "apple\tIt is red\t사과", "word\tclue\tmeaning"]
    {
        assert_eq!(open(heading), Err(BadLine { number: 1, cause: Cause::Heading }), "{heading}");
    }
    assert_eq!(open("Fruit\t과일\t🍎\n\n"), Err(BadLine { number: 1, cause: Cause::NoWords }));
}

#[test]
fn the_page_has_every_word_of_a_file_with_its_clue_and_meaning() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/packs");
    let mut checked = 0;
    for path in std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        let Ok(file) = open(std::fs::read(&path).unwrap_or_default()) else { continue };
        let Some(built) = catalogue().category(&path.file_stem().unwrap().to_string_lossy()) else {
            continue;
        };
        assert_eq!(built.entries.len(), file.entries.len());
        assert!(file.entries.iter().all(|entry| built.entries.contains(entry)), "{}", built.id);
        checked += 1;
    }
    assert!(checked > 0 && checked >= catalogue().categories.len());
}

#[test]
fn each_daily_word_has_its_topic_in_the_catalogue() {
    let words = all_words();
    for word in daily::pool() {
        assert_eq!(catalogue().daily_topic(&word), Some(find(&words, &word).unwrap().topic), "{word}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_has_words_or_is_refused_at_one_of_its_lines(file in damaged(vec![FRUIT])) {
        match open(&file) {
            Ok(category) => prop_assert!(!category.entries.is_empty()),
            Err(bad) => prop_assert!((1..=file.split(['\r', '\n']).count()).contains(&bad.number)),
        }
    }
}
