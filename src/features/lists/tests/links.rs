//! A list in a link, and the link in a QR code.

use guesswork::engine::hangman::{Entry, Word};
use guesswork_generators::{mutated, seeded};
use guesswork_import::word_list::WordList;
use guesswork_list_worker::qr::QrCode;
use proptest::prelude::*;

use crate::features::lists::shared_list::{SharedList, id_text};
use crate::links::envelope::{LinkError, seal};
use crate::settings::Picture;

/// Words of seven letters, with meanings of two senses.
pub fn shared(count: usize) -> SharedList {
    let entries =
        (0..count).map(|number| entry(&format!("{}ing", nth_word(number)), "빌리다, 꾸다", "")).collect();
    SharedList {
        id: Some("0badcafe".into()),
        list: WordList { name: "5학년 3단원".into(), entries },
        meanings_shown: false,
        picture: Picture::Gallows,
        ..SharedList::default()
    }
}

/// What an independent decoder reads from the code, drawn as on a phone, with 2 px to a module.
fn scan(code: &QrCode) -> String {
    let size = code.size as usize;
    let mut dark = vec![false; size * size];
    for run in code.path().split_terminator('z') {
        let numbers: Vec<usize> =
            run.split(['M', ' ', 'h', 'v']).filter_map(|part| part.parse().ok()).collect();
        dark[numbers[1] * size + numbers[0]..][..numbers[2]].fill(true);
    }
    // A phone's camera sees each pixel of the screen several times over.
    let module = |seen: usize| seen / 6;
    let mut image = rqrr::PreparedImage::prepare_from_bitmap(6 * size, 6 * size, |x, y| {
        dark[module(y) * size + module(x)]
    });
    image.detect_grids()[0].decode().unwrap().1
}

#[test]
fn the_payload_has_the_documented_bytes() {
    let list = WordList { name: "A".into(), entries: vec![entry("é", "가힣", ""), entry("b", "", "c")] };
    let shared =
        SharedList { list, meanings_shown: true, picture: Picture::Balloons, ..SharedList::default() };
    let bytes = b"L\x03A\x00\x02\x00\x00\xe9\x01\x80\x00\xab\xa3\x00b\x01\x01c";
    assert_eq!(shared.to_bytes(), bytes);
    assert_eq!(SharedList::from_bytes(bytes), Some(shared));
}

#[test]
fn a_list_in_another_language_names_it_once_and_is_dense() {
    let entries = vec![entry("ru:Яд", "é", ""), entry("ru:я", "ά", ""), entry("a", "", "")];
    let shared = SharedList { list: WordList { name: "ж".into(), entries }, ..SharedList::default() };
    let bytes = b"L\x02\xd6\0ru:\x07\x2f\xd4\x01\x03\xe9\0\xef\x01\xac\0en:a";
    assert_eq!(shared.to_bytes(), bytes);
    assert_eq!(SharedList::from_bytes(bytes), Some(shared));
}

#[test]
fn a_payload_that_is_not_a_valid_list_is_refused() {
    let long_name = [b"L\0", &[b'a'; 61][..], b"\0a"].concat();
    let payloads: [&[u8]; 14] = [
        b"",
        b"H\0\0a",
        b"L\0name",
        b"L\x04\0a",
        b"L\x20\0a",
        b"L\0\0mp3",
        b"L\0\0a\x01\x80",
        b"L\0\0a\x01\xab\xa4",
        b"L\0\0a\x01\x02\0\0\n",
        b"L\0\0a\x01b\x01c\x01d",
        b"L\0\0en:a",
        b"L\0\0zh:a",
        b"L\0\0ko:a",
        &long_name,
    ];
    for payload in payloads {
        assert_eq!(
            SharedList::from_token(&seal(payload)),
            Err(LinkError::Damaged),
            "{}",
            payload.escape_ascii()
        );
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_damaged() {
    let token = shared(3).to_token().unwrap();
    for end in 0..token.len() {
        assert_eq!(SharedList::from_token(&token[..end]), Err(LinkError::Damaged));
    }
}

#[test]
fn forty_words_with_meanings_fit_in_a_code_that_scans() {
    let link = format!("https://example.github.io/guesswork/#/lists/play/{}", shared(40).to_token().unwrap());
    assert_eq!(scan(&QrCode::new(&link).unwrap()), link);
}

#[test]
fn a_list_can_be_too_long_for_a_code_or_for_a_link() {
    // The standard's capacity for version 29 at level L.
    assert_eq!(scan(&QrCode::new(&"a".repeat(1628)).unwrap()).len(), 1628);
    assert!(QrCode::new(&"a".repeat(1629)).is_none());
    assert!(shared(250).to_token().is_some());
    assert_eq!(shared(300).to_token(), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_list_survives_its_link(
        name in "\\PC{0,20}",
        rows in prop::collection::vec(("[a-zé][a-z' -]{0,9}", "[가-힣 ~]{0,9}", "\\PC{0,9}"), 1..20),
        id: Option<u32>,
        meanings_shown: bool,
        picture in prop::sample::select(vec![Picture::Gallows, Picture::Balloons]),
    ) {
        let entries = rows.iter().map(|(word, meaning, clue)| entry(word, meaning, clue)).collect();
        let shared = SharedList { id: id.map(id_text), list: WordList { name, entries }, meanings_shown, picture, ..SharedList::default() };
        prop_assert_eq!(SharedList::from_token(&shared.to_token().unwrap()), Ok(shared));
    }
}

fn entry(word: &str, meaning: &str, clue: &str) -> Entry {
    Entry { word: Word::from_tagged(word).unwrap(), meaning: meaning.into(), clue: clue.into() }
}

/// A different word for each number.
fn nth_word(number: usize) -> String {
    format!("{number:04}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_payload_is_refused_or_is_a_valid_list(bytes in mutated(Just(shared(2).to_bytes()))) {
        prop_assert!(SharedList::from_bytes(&bytes).is_none_or(|shared| shared.to_token().is_some()));
    }
}
