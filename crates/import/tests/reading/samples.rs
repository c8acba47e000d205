//! The sample files, and the account of what is left out.

use guesswork::engine::hangman::WordError;
use guesswork_import::table::{Role, RowKind};
use guesswork_import::{Fate, Reason};

use crate::support::{fixture, pairs, read_file, read_text, reasons, sample, written};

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
        assert_eq!(preview.proposal.doubts, [], "{name}");
    }
}

#[test]
fn every_kind_of_real_file_gives_its_expected_entries() {
    assert_files_read_as_expected("kinds", 16);
    assert_files_read_as_expected("more-kinds", 10);
}

fn assert_files_read_as_expected(kinds: &str, count: usize) {
    let folder =
        std::fs::read_dir(format!("{}/../../tests/fixtures/lists/{kinds}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let names = folder.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| !name.contains(".expected.")).collect();
    assert_eq!(names.len(), count);
    for name in names {
        let expected = fixture(&format!("{kinds}/{}.expected.tsv", name.split('.').next().unwrap()));
        let preview = read_file(&fixture(&format!("{kinds}/{name}"))).unwrap();
        let line =
            |it: &guesswork::engine::hangman::Entry| format!("{}\t{}{}\n", it.word, it.meaning, it.clue);
        let read: String = preview.entries.iter().map(line).collect();
        assert_eq!((read, reasons(&preview)), (String::from_utf8(expected).unwrap(), vec![]), "{name}");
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
    assert_eq!(preview.proposal.table.rows[1].cells, ["mp3", "엠피스리"]);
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
        assert_eq!((pairs(&preview), reasons(&preview).len()), (sample(), 1), "{first}");
    }
}

#[test]
fn titles_headers_and_unused_columns_stay_in_the_table() {
    let preview =
        read_text(&format!("영어 단어\n3단원\n번호\t단어\t품사\t뜻\n{}", written("{n}\t{w}\tn.\t{m}")))
            .unwrap();
    let table = preview.proposal.table;
    assert_eq!(table.roles, [Role::Unused, Role::Word, Role::Unused, Role::Meaning]);
    let kinds: Vec<_> = table.rows[..4].iter().map(|row| row.kind).collect();
    assert_eq!(kinds, [RowKind::Title, RowKind::Heading, RowKind::Header, RowKind::Data]);
    assert_eq!(table.rows[3].cells, ["1", "apple", "n.", "사과"]);
}

#[test]
fn lines_are_counted_through_blank_lines_and_quoted_breaks() {
    let preview = read_text("sep=;\r\nlight;\"빛\r\n가벼운\"\r\n\r\nb2b;기업 간\r\n").unwrap();
    assert_eq!(pairs(&preview), [("light", "빛 가벼운")]);
    assert_eq!(reasons(&preview), [(5, Reason::Word(WordError::Unguessable('2')))]);
}

#[test]
fn long_text_is_cut_and_lost_text_is_left_out() {
    let (most, more) = ("가".repeat(200), "가".repeat(201));
    let text = format!("word,뜻,힌트\none,{most},{most}\ntwo,{more}\nsix,여섯,{more}\nten,??\n,a fruit\n");
    let preview = read_text(&text).unwrap();
    let cut = format!("{}…", "가".repeat(199));
    assert_eq!(pairs(&preview), [("one", &*most), ("two", &cut), ("six", "여섯")]);
    assert_eq!([&preview.entries[0].clue, &preview.entries[2].clue], [&most, &cut]);
    assert_eq!(
        preview.fates[1..4],
        [(0, false), (1, true), (2, true)].map(|(place, cut)| Fate::Entry { place, cut })
    );
    assert_eq!(reasons(&preview), [(5, Reason::Garbled), (6, Reason::NoWord)]);
}
