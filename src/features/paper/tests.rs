//! What a printed test asks, and how it fills its pages.

use guesswork::engine::Seeded;
use guesswork::engine::hangman::{Entry, Word};

use super::paging::{pages, row_height, text_width};
use super::pronunciation::without_pronunciation;
use super::questions::{AskedBy, questions};
use crate::test_rounds::entry;

/// `answer: prompt letters` for each word, in the order of the alphabet.
fn asked(words: &[(&str, &str)], asked_by: AskedBy) -> Vec<String> {
    let entry = |&(word, meaning): &(&str, &str)| Entry {
        meaning: meaning.into(),
        ..Word::in_any_language(word).unwrap().into()
    };
    let entries: Vec<Entry> = words.iter().map(entry).collect();
    let mut lines = Vec::new();
    for question in questions(&entries, asked_by, &mut Seeded::new(1)) {
        let asked = format!("{} {}", question.prompt, question.letters);
        lines.push(format!("{}: {}", question.answer, asked.trim()));
    }
    lines.sort();
    lines
}

#[test]
fn a_pronunciation_goes_however_it_is_marked_and_the_rest_stays() {
    for meaning in
        ["[rívər] 강", "강[rívər]", "[리버] 강", "/ˈrɪvər/ 강", "강 /river/", "(rívər) 강", "rívər 강"]
    {
        assert_eq!(without_pronunciation(meaning), "강", "{meaning}");
    }
    for meaning in [
        "he/she/it",
        "그/그녀/그것",
        "one / two / three",
        "(키가) 큰",
        "a [ alone",
        "η θάλασσα (θηλ.)",
        "мʼяч",
    ] {
        assert_eq!(without_pronunciation(meaning), meaning);
    }
}

#[test]
fn a_question_shows_neither_the_word_nor_its_sound() {
    let words = [("ladder", "A ladder is a thing to climb."), ("pen", "[pen]"), ("river", "[rívər] 강")];
    assert_eq!(
        asked(&words, AskedBy::Meaning),
        ["ladder: A ____ is a thing to climb.", "pen: p_n", "river: 강"]
    );
}

#[test]
fn words_of_one_sense_are_told_apart_by_their_letters() {
    let words = [("big", "큰"), ("large", "큰, 넓은"), ("gray", "회색"), ("grey", "회색"), ("cat", "고양이")];
    assert_eq!(
        asked(&words, AskedBy::Meaning),
        ["big: 큰 b__", "cat: 고양이", "gray: 회색 g_a_", "grey: 회색 g_e_", "large: 큰, 넓은 l____"]
    );
}

#[test]
fn gaps_fit_one_word_of_the_list_and_there_is_always_one() {
    let words = [("bag", ""), ("big", ""), ("bug", "벌레"), ("I", "나")];
    assert_eq!(
        asked(&words, AskedBy::MeaningAndLetters),
        ["I: 나 _", "bag: _ag", "big: _ig", "bug: 벌레 b_g"]
    );
}

#[test]
fn a_missing_syllable_leaves_its_initial_unless_that_fits_another_word() {
    let words = [("고양이", "cat"), ("꿈", "dream"), ("사과", ""), ("사고", ""), ("잘 자요", "good night")];
    assert_eq!(
        asked(&words, AskedBy::MeaningAndLetters),
        ["고양이: cat 고ㅇ이", "꿈: dream ㄲ", "사고: ㅅ고", "사과: ㅅ과", "잘 자요: good night 잘 자ㅇ"]
    );
}

#[test]
fn korean_words_of_one_sense_are_told_apart_by_their_initials() {
    let words = [("아빠", "dad"), ("아버지", "dad"), ("가게", "shop"), ("상점", "shop"), ("물", "water")];
    assert_eq!(
        asked(&words, AskedBy::Meaning),
        ["가게: shop ㄱㄱ", "물: water", "상점: shop ㅅㅈ", "아버지: dad ㅇㅂㅈ", "아빠: dad ㅇㅃ"]
    );
}

#[test]
fn every_alphabet_has_gaps_and_a_mark_is_no_first_letter() {
    let words = [("Straße", "street"), ("кошка", "cat"), ("νερό", "water")];
    assert_eq!(
        asked(&words, AskedBy::MeaningAndLetters),
        ["Straße: street S_r_ß_", "νερό: water ν_ρ_", "кошка: cat к_ш_а"]
    );
    let words = [("¿qué?", "what"), ("¿cómo?", "what")];
    assert_eq!(asked(&words, AskedBy::Meaning), ["¿cómo?: what ¿c___?", "¿qué?: what ¿q__?"]);
}

#[test]
fn the_key_allows_each_word_that_no_gap_can_rule_out() {
    let words = [("an", ""), ("at", ""), ("in", "")];
    assert_eq!(asked(&words, AskedBy::Meaning)[0], "an / in: _n");
}

#[test]
fn the_order_is_never_the_study_sheets() {
    let entries = [entry("cat", "고양이", ""), entry("dog", "개", "")];
    for seed in 0..20 {
        assert_eq!(questions(&entries, AskedBy::Meaning, &mut Seeded::new(seed))[0].answer, "dog");
    }
}

#[test]
fn a_page_has_twenty_five_plain_rows_and_fewer_long_ones() {
    let rows = |meaning: &str, count| vec![row_height(text_width(meaning), 19.0); count];
    assert_eq!(pages(&rows("사과", 60), 0.0), [0..25, 25..50, 50..60]);
    assert_eq!(pages(&rows(&"가".repeat(200), 5), 0.0), [0..2, 2..4, 4..5]);
}
