//! What a handout puts around a word is not part of it.

use guesswork::engine::hangman::WordError;
use guesswork_import::Reason;

use crate::support::{
    EXPECTED, assert_all_read_as, assert_all_read_as_the_sample, entry, pairs, read_file, read_text, reasons,
    sheet_rows, workbook, written,
};

#[test]
fn dots_between_a_word_and_its_meaning_belong_to_neither() {
    let leaders = [" ..... ", ".....", " . . . . ", " …… ", "……", " ······ ", " ... ", " … ", "... "];
    let forms = leaders.map(|dots| ["{w}", "{m}"].join(dots));
    let reversed = leaders.map(|dots| ["{m}", "{w}"].join(dots));
    let others = ["{n}. {w} ..... {m}", "{w} .....\t{m}", "{n}\t{w}\t.....\t{m}", "{m}.....\t{w}"];
    let all = forms.iter().chain(&reversed).map(String::as_str).chain(others);
    assert_all_read_as_the_sample(all.map(written));
    assert_all_read_as([("apple ..... a red fruit".into(), vec![("apple", "a red fruit")])]);
}

#[test]
fn an_ellipsis_a_full_stop_and_a_gap_in_a_clue_stay() {
    assert_all_read_as([
        ("not only ... but also 뿐만 아니라".into(), vec![("not only ... but also", "뿐만 아니라")]),
        ("like ...을 좋아하다".into(), vec![("like", "...을 좋아하다")]),
        ("p.m. 오후".into(), vec![("p.m.", "오후")]),
        ("well - 음.....".into(), vec![("well", "음.....")]),
        ("Wait...\t잠깐".into(), vec![("Wait...", "잠깐")]),
    ]);
    let table = read_text("word\tclue\tmeaning\napple\tI eat an .....\t사과").unwrap();
    assert_eq!(table.entries, [entry("apple", "사과", "I eat an .....")]);
}

#[test]
fn a_section_before_each_word_is_dropped() {
    let forms = [
        "Day {n} {w} {m}",
        "DAY01 {w} - {m}",
        "[Unit 3] {w} {m}",
        "Lesson 2-1: {w} {m}",
        "Day 1 {n}. {w} {m}",
        "Day {n} {m} {w}",
        "{n}과 {w} {m}",
        "Day {n} {w}\t{m}",
        "Day {n}\t{w} {m}",
    ];
    assert_all_read_as_the_sample(forms.map(written));
    assert_all_read_as([
        ("Day 1 apple 사과".into(), vec![("apple", "사과")]),
        ("Day 1 Apple 사과\nDay 2 Pear 배".into(), vec![("Apple", "사과"), ("Pear", "배")]),
        ("Day 1 apple\nDay 2 pear".into(), vec![("apple", ""), ("pear", "")]),
        (
            "1학년 first grade\n2학년 second grade".into(),
            vec![("first grade", "1학년"), ("second grade", "2학년")],
        ),
    ]);
}

#[test]
fn a_section_before_some_words_hides_no_entry_and_no_problem() {
    let preview = read_text("Day 1 apple 사과\npear 배\nplum 자두\nDay 2 mp3 엠피스리\nfig 무화과").unwrap();
    assert_eq!(pairs(&preview), [("apple", "사과"), ("pear", "배"), ("plum", "자두"), ("fig", "무화과")]);
    assert_eq!(reasons(&preview), [(4, Reason::Word(WordError::Unguessable('3')))]);
}

#[test]
fn a_section_with_a_name_is_still_a_heading() {
    let headings =
        ["Unit 3 Animals 동물", "Day 1 단어", "Unit 3 words 단어", "Lesson 1\tMy family 나의 가족"];
    assert_all_read_as_the_sample(headings.map(|heading| format!("{heading}\n{EXPECTED}")));
}

#[test]
fn a_note_beyond_an_empty_column_of_a_sheet_is_no_meaning() {
    let rows = sheet_rows("ladder\t사다리\nrope\t밧줄\t\t\t시험에 나옴\nsaw\t톱");
    let preview = read_file(&workbook("", &[&rows])).unwrap();
    assert_eq!(pairs(&preview), [("ladder", "사다리"), ("rope", "밧줄"), ("saw", "톱")]);
}
