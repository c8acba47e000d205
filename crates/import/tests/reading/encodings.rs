//! The same list in each encoding.

use guesswork::engine::hangman::Language;
use guesswork_import::{Choices, Doubt, Encoding, Reason, Refusal, decode_text};
use unicode_normalization::UnicodeNormalization;

use crate::support::{
    EXPECTED, assert_all_read_as_the_sample, assert_each, fixture, pairs, read_chosen, read_file, reasons,
    sample,
};

#[test]
fn utf_16_is_read_by_its_mark_or_else_by_choice() {
    let orders =
        [(Encoding::Utf16Le, u16::to_le_bytes as fn(u16) -> [u8; 2]), (Encoding::Utf16Be, u16::to_be_bytes)];
    for (encoding, order) in orders {
        let bytes: Vec<u8> = format!("\u{feff}{EXPECTED}").encode_utf16().flat_map(order).collect();
        let marked = read_file(&bytes).unwrap();
        assert_eq!((pairs(&marked), marked.proposal.found.encoding), (sample(), Some(encoding)));
        assert_eq!(read_file(&bytes[2..]), Err(Refusal::NeedsEncoding));
        assert_eq!(
            read_chosen(&bytes[2..], Choices { encoding: Some(encoding), ..Choices::default() }),
            Ok(marked)
        );
    }
}

#[test]
fn a_picked_encoding_replaces_the_guess() {
    let read = |encoding| {
        read_chosen(b"book,\xc3\xa5", Choices { encoding: Some(encoding), ..Choices::default() }).unwrap()
    };
    for (encoding, meaning) in [(Encoding::Cp949, "책"), (Encoding::Utf8, "å"), (Encoding::Western, "Ã¥")]
    {
        assert_eq!(pairs(&read(encoding)), [("book", meaning)]);
        assert!(!read(encoding).proposal.doubts.contains(&Doubt::Encoding));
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
    assert_eq!(preview.proposal.doubts, [Doubt::Encoding]);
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

#[test]
fn a_stray_control_character_does_not_make_a_file_binary() {
    assert_each("rope=밧줄", &["rope\t밧줄\u{1a}", "\0rope\t밧줄"]);
    assert_all_read_as_the_sample([EXPECTED.replacen('\n', "\n\0", 2)]);
}

#[test]
fn a_joiner_stays_only_inside_an_emoji() {
    assert_each("cook=👩\u{200d}🍳|rope=밧줄", &["cook\t👩\u{200d}🍳\nro\u{200d}pe\t밧\u{200d}줄"]);
}

#[test]
fn an_html_field_may_hold_any_entity_and_any_tag() {
    assert_each(
        "café=커피 → 차",
        &["#separator:tab\n#html:true\ncaf&eacute;\t&#52964;&#xD53C;<BR/>&rarr; 차"],
    );
    assert_each("rope=밧줄", &["#html:true\n<img alt='a > b'>rope<!-- <b> -->\t밧줄"]);
}

#[test]
fn a_short_list_in_a_legacy_encoding_is_read_right_and_in_doubt() {
    let greek = [("σκύλος", "dog"), ("γάτα", "cat"), ("νερό", "water")];
    let russian = [("собака", "dog"), ("кошка", "cat"), ("вода", "water")];
    let german = [("Äpfel", "apples"), ("Öl", "oil"), ("müde", "tired")];
    for (list, standard, language) in [
        (greek, encoding_rs::WINDOWS_1253, Language::Greek),
        (russian, encoding_rs::WINDOWS_1251, Language::Russian),
        (russian, encoding_rs::KOI8_R, Language::Russian),
        (russian, encoding_rs::IBM866, Language::Russian),
        (german, encoding_rs::WINDOWS_1252, Language::German),
    ] {
        let text = list.map(|(word, meaning)| format!("{word};{meaning}\r\n")).concat();
        for language in [None, Some(language)] {
            let read =
                read_chosen(&standard.encode(&text).0, Choices { language, ..Choices::default() }).unwrap();
            assert_eq!(pairs(&read), list, "{standard:?} {language:?}");
            assert!(read.proposal.doubts.contains(&Doubt::Encoding));
        }
    }
}

#[test]
fn each_encoding_is_the_one_that_its_label_names() {
    for encoding in Encoding::ALL {
        let label = encoding.label().replace("cp949", "windows-949");
        let standard = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let bytes = Vec::from_iter(0x80..=0xff);
        assert_eq!(decode_text(&bytes, Some(encoding)).text, standard.decode(&bytes).0, "{label}");
    }
}

#[test]
fn a_language_as_the_hint_leaves_korean_meanings_alone() {
    let file = encoding_rs::EUC_KR.encode("perro,개\ngato,고양이").0;
    let read =
        read_chosen(&file, Choices { language: Some(Language::Spanish), ..Choices::default() }).unwrap();
    assert_eq!(pairs(&read), [("perro", "개"), ("gato", "고양이")]);
}
