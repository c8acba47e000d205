//! A homework's link and a hand-in's.

use guesswork::engine::hangman::{Entry, Language, Word};
use guesswork_generators::{mutated, seeded};
use guesswork_list_worker::qr::QrCode;
use guesswork_seal::Key;
use proptest::prelude::*;

use crate::features::homework::hand_in_link::{ReadError, name_as_sent};
use crate::features::homework::{HandIn, Homework, Id, Mark, Mode, Rules, WordResult, Work};
use crate::features::password::Password;
use crate::i18n::Lang;
use crate::links::envelope::{self, LinkError};
use crate::settings::Picture;
use crate::test_rounds::entry;

const SITE: &str = "https://seoul-english-teachers-club.github.io/guesswork/";
const KEY: Key = Key { secret: [1; 32], salt: [2; 16] };
const RANDOM: [u8; 32] = [3; 32];

/// Words of nine letters, with meanings of two senses.
pub fn homework(words: usize) -> Homework {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    let nth =
        |number| entry(&format!("borrow{}{}s", letter(number / 26), letter(number)), "빌리다, 꾸다", "");
    Homework {
        id: Id(0x0123_4567_89ab_cdef),
        set: 1_790_000_000_000,
        title: "5학년 3단원".into(),
        class: "5학년 2반".into(),
        mode: Mode::Hangman,
        entries: (0..words).map(nth).collect(),
        rules: Rules { meanings_shown: true, hints: true, shuffled: false, picture: Picture::Balloons },
        lock: KEY.lock(),
    }
}

pub fn hand_in(homework: &Homework, name: &str) -> HandIn {
    let nth = |number: usize| WordResult {
        found: number % 3 != 2,
        misses: (number * 3 % 9) as u8,
        helped: number % 4 == 1,
        found_later: number % 6 == 2,
        retries: 0,
    };
    let results = (0..homework.entries.len()).map(nth).collect();
    let work = Work {
        player: Id(7),
        name: name.into(),
        finished: 1_790_000_060_000,
        sent: 1_790_000_090_000,
        results,
    };
    HandIn::new(homework, work)
}

fn token(hand_in: &HandIn) -> String {
    hand_in.to_token(&KEY.lock(), RANDOM).unwrap()
}

fn read(token: &str) -> Result<HandIn, ReadError> {
    HandIn::from_token(token, &[KEY])
}

#[test]
fn a_word_is_known_only_if_found_at_first_with_no_help_and_few_misses() {
    let found = |misses| WordResult { found: true, misses, ..WordResult::default() };
    assert_eq!(found(2).mark(Mode::Hangman), Mark::Known);
    assert_eq!(found(3).mark(Mode::Hangman), Mark::FoundWithEffort);
    assert_eq!(found(0).mark(Mode::Spelling), Mark::Known);
    assert_eq!(found(1).mark(Mode::Spelling), Mark::FoundWithEffort);
    assert_eq!(WordResult { helped: true, ..found(0) }.mark(Mode::Hangman), Mark::FoundWithEffort);
    assert_eq!(WordResult { found_later: true, ..WordResult::default() }.mark(Mode::Hangman), Mark::Missed);
}

/// Later releases must open these, so the fixture is never written again.
#[test]
fn the_committed_links_open_with_their_password() {
    let fixture = include_str!("../../../../tests/fixtures/v4/sealed.txt");
    let line = |start: &str| fixture.lines().find_map(|line| line.strip_prefix(start)).unwrap();
    let set = Homework::from_token(line("#/homework/")).unwrap();
    let key = Key::derive(Password::new(line("password: ")).as_str(), set.lock.salt);
    let entries =
        vec![entry("apple", "사과", "A red fruit"), entry("New York", "뉴욕", ""), entry("o'clock", "", "")];
    let expected = Homework { entries, lock: key.lock(), ..homework(0) };
    assert_eq!(set, expected);

    let mut expected = hand_in(&expected, "7 나도윤");
    expected.answers[0].entry.clue.clear();
    assert_eq!(HandIn::from_token(line("#/result/"), &[key]), Ok(expected));
}

#[test]
fn a_qr_code_holds_40_words_with_meanings() {
    let mut homework =
        Homework { title: "고등학교 2학년 영어 독해 3단원 단어".into(), ..homework(40) };
    for entry in &mut homework.entries {
        entry.meaning = "비난하다, 고발".into();
    }
    let link = format!("{SITE}#/homework/{}", homework.to_token().unwrap());
    assert!(QrCode::new(&link).is_some(), "{} characters", link.len());
}

#[test]
fn a_message_for_30_words_is_under_1000_characters_whatever_its_title_class_and_name() {
    for (title, class) in [(0, 0), (10, 5), (60, 30)] {
        for words in 1..=30 {
            let homework =
                Homework { title: "단".repeat(title), class: "반".repeat(class), ..homework(words) };
            let hand_in = hand_in(&homework, &"😀".repeat(20));
            let link = format!("{SITE}#/result/{}", token(&hand_in));
            for t in Lang::ALL {
                let length = t.hand_in_text(&homework.title, &hand_in.name, &link).encode_utf16().count();
                assert!(length < 1000, "{length} for {words} words and a title of {title}");
            }
        }
    }
}

/// Thirty words, each as long as the long ones of a school list.
fn homework_in(language: Language, words: &str) -> Homework {
    let entry = |text| Entry { word: Word::new(text, language).unwrap(), ..entry("a", "a meaning", "") };
    Homework { entries: words.split(',').cycle().take(30).map(entry).collect(), ..homework(0) }
}

#[test]
fn a_message_for_30_words_is_under_1000_characters_in_any_alphabet() {
    for (language, words) in [
        (Language::Korean, "초등학교,깨끗하다,아이스크림,괜찮다,횡단보도"),
        (Language::Russian, "библиотека,учитель,Февраль,холодильник,площадь"),
        (Language::Russian, "БИБЛИОТЕКА,УЧИТЕЛЬ,ФЕВРАЛЬ"),
        (Language::Ukrainian, "бібліотека,Україна,п'ятниця"),
        (Language::Greek, "βιβλιοθήκη,δάσκαλος,θάλασσα"),
        (Language::Spanish, "cumpleaños,canción,biblioteca"),
        (Language::German, "Frühstück,Straße,Fenster"),
    ] {
        for title in ["Unit 3".to_owned(), "단".repeat(30), "ж".repeat(60)] {
            let homework = Homework { title, ..homework_in(language, words) };
            let hand_in = hand_in(&homework, &"😀".repeat(20));
            let link = format!("{SITE}#/result/{}", token(&hand_in));
            for t in Lang::ALL {
                let length = t.hand_in_text(&homework.title, &hand_in.name, &link).encode_utf16().count();
                assert!(length < 1000, "{length} for {words}");
            }
            assert!(QrCode::new(&format!("{SITE}#/homework/{}", homework.to_token().unwrap())).is_some());
        }
    }
}

#[test]
fn meanings_travel_only_if_there_is_room() {
    let meaning =
        |words| read(&token(&hand_in(&homework(words), "Mina"))).unwrap().answers[0].entry.meaning.clone();
    assert_eq!(meaning(10), "빌리다, 꾸다");
    assert_eq!(meaning(30), "");
}

#[test]
fn a_name_beyond_the_room_loses_whole_characters() {
    let family = "👨\u{200d}👩\u{200d}👧";
    for whole in ["가".repeat(20), "😀".repeat(20), "रा".repeat(20), family.repeat(5)] {
        assert_eq!(name_as_sent(&whole), whole);
    }
    assert_eq!(name_as_sent(&family.repeat(16)), family.repeat(5));
}

#[test]
fn a_hand_in_that_does_not_open_says_why() {
    let sealed = token(&hand_in(&homework(3), "Mina"));
    let other_salt = Key { salt: [9; 16], ..KEY };
    assert!(
        matches!(HandIn::from_token(&sealed, &[other_salt]), Err(ReadError::NeedsPassword(it)) if it.salt == KEY.salt)
    );
    assert_eq!(read(&sealed[..sealed.len() - 1]), Err(ReadError::Damaged));
    assert_eq!(read(&homework(3).to_token().unwrap()), Err(ReadError::Damaged));
    assert_eq!(read(&envelope::seal(b"S\x02")), Err(ReadError::Newer));
    assert_eq!(Homework::from_token(&envelope::seal(b"H\x02")), Err(LinkError::Newer));
    assert_eq!(Homework::from_token(&envelope::seal(b"Happle\n")), Err(LinkError::Damaged));
}

#[test]
fn homework_can_be_handed_in_exactly_when_its_hand_in_fits() {
    let sizes = Vec::from_iter(1..=5000);
    let fitting = sizes.partition_point(|&words| homework(words).can_be_handed_in());
    let sealed = |words| hand_in(&homework(words), "Mina").to_token(&KEY.lock(), RANDOM);
    assert!(read(&sealed(fitting).unwrap()).is_ok());
    assert_eq!(sealed(fitting + 1), None);
}

fn any_homework() -> impl Strategy<Value = Homework> {
    let tagged = prop_oneof![
        "((en|es|de|und):)?[a-zA-Zé][a-zA-Zéñßœệ' -]{0,20}",
        "ko:[가-힣][가-힣 ?]{0,9}",
        "ru:[а-яА-ЯёЁ]{1,12}",
        "uk:[а-щА-ЩіїєґЇ][а-щ']{0,9}",
        "el:[ά-ώΑ-Ρ]{1,12};?",
    ];
    let word = tagged.prop_map(|tagged| Word::from_tagged(&tagged).unwrap());
    let entry = (word, "\\PC{1,8}").prop_map(|(word, meaning)| Entry { word, meaning, clue: String::new() });
    let texts = ("\\PC{0,60}", "\\PC{0,30}");
    (any::<u64>(), 0..1u64 << 48, texts, any::<[bool; 4]>(), prop::collection::vec(entry, 1..40)).prop_map(
        |(id, set, (title, class), [is_spelling, meanings_shown, hints, shuffled], entries)| {
            let mode = if is_spelling { Mode::Spelling } else { Mode::Hangman };
            let rules = Rules { meanings_shown, hints, shuffled, picture: Picture::Gallows };
            Homework { id: Id(id), set, title, class, mode, entries, rules, lock: KEY.lock() }
        },
    )
}

fn any_work() -> impl Strategy<Value = Work> {
    let result = (any::<[bool; 3]>(), 0..=9u8).prop_map(|([found, helped, found_later], misses)| {
        WordResult { found, misses, helped, found_later, retries: 0 }
    });
    (any::<u64>(), "[a-z가😀]\\PC{0,79}", 0..1u64 << 48, 0..1u64 << 48, prop::collection::vec(result, 40))
        .prop_map(|(player, name, finished, sent, results)| Work {
            player: Id(player),
            name,
            finished,
            sent,
            results,
        })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_homework_comes_back_from_its_link(homework in any_homework()) {
        prop_assert_eq!(Homework::from_token(&homework.to_token().unwrap()), Ok(homework));
    }

    #[test]
    fn a_hand_in_comes_back_and_has_the_length_of_every_other(homework in any_homework(), work in any_work()) {
        let mut sent = HandIn::new(&homework, work);
        let sealed = token(&sent);
        prop_assert_eq!(sealed.len(), token(&hand_in(&homework, "A")).len());

        let received = read(&sealed).unwrap();
        sent.name = name_as_sent(&sent.name);
        if received.answers[0].entry.meaning.is_empty() {
            sent.answers.iter_mut().for_each(|answer| answer.entry.meaning.clear());
        }
        prop_assert_eq!(received, sent);
    }

    #[test]
    fn a_changed_homework_is_refused_or_has_a_link_of_its_own(
        payload in mutated(Just(envelope::open(&homework(3).to_token().unwrap()).unwrap())),
    ) {
        if let Ok(changed) = Homework::from_token(&envelope::seal(&payload)) {
            prop_assert_eq!(Homework::from_token(&changed.to_token().unwrap()), Ok(changed));
        }
    }

    /// Any pupil can seal any bytes.
    #[test]
    fn changed_contents_are_refused_or_make_a_whole_hand_in(contents in mutated(Just(contents()))) {
        if let Some(changed) = HandIn::from_box(&KEY.lock().seal(&contents, RANDOM), &KEY) {
            prop_assert!(!changed.answers.is_empty() && !changed.name.is_empty());
            prop_assert_eq!(read(&token(&changed)), Ok(changed));
        }
    }
}

fn contents() -> Vec<u8> {
    let sealed = token(&hand_in(&homework(3), "Mina"));
    let Err(ReadError::NeedsPassword(sealed)) = HandIn::from_token(&sealed, &[]) else { panic!("{sealed}") };
    KEY.open(&sealed).unwrap()
}
