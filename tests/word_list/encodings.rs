//! The same list in each encoding.

use guesswork::formats::word_list::{Note, Reason, read_file};
use unicode_normalization::UnicodeNormalization;

use crate::support::{EXPECTED, assert_all_read_as_the_sample, fixture, pairs, reasons, sample};

#[test]
fn utf_16_is_read_in_either_order_with_or_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("{mark}{EXPECTED}").encode_utf16().flat_map(order).collect();
            assert_eq!(pairs(&read_file(&bytes).unwrap()), sample());
        }
    }
}

#[test]
fn line_ends_and_unseen_characters_change_nothing() {
    assert_all_read_as_the_sample([
        EXPECTED.replace('\n', "\r"),
        EXPECTED.replace('\n', "\r\n"),
        EXPECTED.replace(' ', "\u{a0}"),
        EXPECTED.replace('\t', "\u{3000}"),
        EXPECTED.replace('\t', "\u{200b} \t\u{feff}"),
        EXPECTED.replace('\'', "’"),
        EXPECTED.nfd().collect(),
    ]);
}

#[test]
fn western_text_is_not_taken_for_korean() {
    let preview = read_file(b"caf\xe9,a place for coffee\no\x92clock,the hour\n").unwrap();
    assert_eq!(pairs(&preview), [("café", "a place for coffee"), ("o'clock", "the hour")]);
    assert_eq!(preview.notes, [Note::WesternEncoding]);
}

#[test]
fn a_short_korean_list_is_not_taken_for_anything_else() {
    // The first meaning is also valid UTF-8, and the last is outside EUC-KR.
    let preview = read_file(b"book,\xc3\xa5\napple,\xbb\xe7\xb0\xfa\ntom,\x8c\x63").unwrap();
    assert_eq!(pairs(&preview), [("book", "책"), ("apple", "사과"), ("tom", "똠")]);
}

#[test]
fn a_broken_character_costs_only_its_line() {
    for name in ["excel-utf8.csv", "excel-cp949.csv", "expected.tsv"] {
        let bytes = fixture(name);
        let preview = read_file(&bytes[..bytes.trim_ascii_end().len() - 1]).unwrap();
        assert_eq!(pairs(&preview), sample()[..9], "{name}");
        assert!(matches!(reasons(&preview)[..], [(_, Reason::Garbled)]), "{name}");
    }
}
