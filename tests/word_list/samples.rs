//! The sample files, and the account of what is left out.

use guesswork::engine::hangman::WordError;
use guesswork::formats::word_list::{Note, Reason, read_file, read_text};

use crate::support::{fixture, pairs, reasons, sample, written};

pub const FILES: [&str; 9] = [
    "expected.tsv",
    "excel-cp949.csv",
    "excel-utf8.csv",
    "excel-unicode.txt",
    "korean-first.csv",
    "title-rows.csv",
    "numbered.txt",
    "typed.txt",
    "workbook.xlsx",
];

#[test]
fn every_sample_file_gives_the_same_ten_entries() {
    for name in FILES {
        let preview = read_file(&fixture(name)).unwrap();
        assert_eq!((pairs(&preview), reasons(&preview)), (sample(), vec![]), "{name}");
    }
}

#[test]
fn each_line_that_is_left_out_has_its_reason() {
    let preview = read_file(&fixture("problems.txt")).unwrap();
    let kept =
        [("café", "카페"), ("apple", "사과"), ("zebra", ""), ("plus", "=1+1"), ("bold", "<b>굵은</b>")];
    assert_eq!(pairs(&preview), kept);
    let left_out =
        [(2, Reason::Word(WordError::Unguessable('3'))), (3, Reason::NoWord), (5, Reason::Duplicate(4))];
    assert_eq!(reasons(&preview), left_out);
    assert_eq!(preview.problems[0].text, "mp3 엠피스리");
}

#[test]
fn the_problems_are_the_same_with_any_separator() {
    let text = String::from_utf8(fixture("problems.txt")).unwrap();
    let expected = read_text(&text).unwrap();
    for separator in [",", ";", " | ", " - ", ": ", " = ", " ", "   "] {
        let preview = read_text(&text.replace('\t', separator)).unwrap();
        assert_eq!(
            (pairs(&preview), reasons(&preview)),
            (pairs(&expected), reasons(&expected)),
            "{separator:?}"
        );
    }
}

#[test]
fn a_problem_on_the_first_line_is_not_taken_for_a_title() {
    for first in ["mp3\t엠피스리", "MP3\t엠피스리", "\t뜻만 있음", "mp3", "3D 입체"] {
        let preview = read_text(&format!("{first}\n{}", written("{w}\t{m}"))).unwrap();
        assert_eq!((pairs(&preview), preview.problems.len()), (sample(), 1), "{first}");
    }
}

#[test]
fn titles_headers_and_ignored_columns_are_notes() {
    let preview =
        read_text(&format!("3단원\n번호\t단어\t품사\t뜻\n{}", written("{n}\t{w}\tn.\t{m}"))).unwrap();
    let notes = [
        Note::Title { line: 1, text: "3단원".into() },
        Note::Header { line: 2, text: "번호 단어 품사 뜻".into() },
        Note::IgnoredColumn { column: 3, text: "품사".into() },
    ];
    assert_eq!((preview.notes, preview.problems), (notes.into(), vec![]));
}

#[test]
fn lines_are_counted_through_blank_lines_and_quoted_breaks() {
    let preview = read_text("sep=;\r\nlight;\"빛\r\n가벼운\"\r\n\r\nb2b;기업 간\r\n").unwrap();
    assert_eq!(pairs(&preview), [("light", "빛 가벼운")]);
    assert_eq!(reasons(&preview), [(5, Reason::Word(WordError::Unguessable('2')))]);
}

#[test]
fn long_or_lost_text_is_left_out_and_quoted_short() {
    let (most, more) = ("가".repeat(200), "가".repeat(201));
    let text = format!("word,뜻,힌트\none,{most},{most}\ntwo,{more}\nsix,여섯,{more}\nten,??\n,a fruit\n");
    let preview = read_text(&text).unwrap();
    assert_eq!(preview.entries.len(), 1);
    let left_out =
        [(3, Reason::MeaningTooLong), (4, Reason::ClueTooLong), (5, Reason::Garbled), (6, Reason::NoWord)];
    assert_eq!(reasons(&preview), left_out);
    assert_eq!(preview.problems[0].text, format!("two {}…", "가".repeat(56)));
}
