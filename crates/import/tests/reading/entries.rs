//! From a table that the teacher has changed to its entries.

use guesswork_import::sections;
use guesswork_import::table::Role::{self, Clue, Meaning, Section, Unused, Word};
use guesswork_import::table::{Row, RowKind, Table};
use guesswork_import::{Fate, Reason, extract, to_text};

use crate::support::{entry, read_text};

fn table(roles: &[Role], rows: &[&str]) -> Table {
    let row = |(line, text): (u32, &&str)| Row {
        line,
        kind: RowKind::Data,
        cells: text.split(',').map(String::from).collect(),
    };
    Table { roles: roles.to_vec(), rows: (1..).zip(rows).map(row).collect(), ..Table::default() }
}

const fn first(place: usize) -> Fate {
    Fate::Entry { place, cut: false }
}

#[test]
fn a_repeat_joins_its_word_if_it_adds_a_meaning_or_a_clue() {
    let read = extract(
        &table(
            &[Word, Meaning, Clue],
            &["bat,박쥐,", "owl,,", "BAT,방망이,", "bat,박쥐,It flies.", "bat,방망이,Hit!", " , ,"],
        ),
        &[],
    );
    assert_eq!(read.entries, [entry("bat", "박쥐; 방망이", "It flies."), entry("owl", "", "")]);
    let (joined, repeat) = (Fate::Joined { place: 0 }, Fate::LeftOut(Reason::Duplicate(1)));
    assert_eq!(read.fates, [first(0), first(1), joined, joined, repeat, Fate::Skipped]);
}

#[test]
fn sections_are_taken_before_repeats_are_joined() {
    let book = table(&[Section, Word, Meaning], &["1,bat,박쥐", "2,bat,방망이", ",owl,올빼미", "3,,뜻만"]);
    let read = extract(&book, &["2".into(), "3".into()]);
    assert_eq!(read.entries, [entry("bat", "방망이", ""), entry("owl", "올빼미", "")]);
    assert_eq!(read.fates, [Fate::NotTaken, first(0), first(1), Fate::LeftOut(Reason::NoWord)]);
}

#[test]
fn a_removed_row_keeps_its_section_and_does_not_pass_its_meanings_to_the_word_above() {
    let mut book =
        table(&[Section, Word, Meaning], &["1,rope,밧줄", ",nail,못", ",,손톱", "2,saw,톱", ",owl,올빼미"]);
    (book.rows[1].kind, book.rows[3].kind) = (RowKind::Removed, RowKind::Removed);
    let kept = [entry("rope", "밧줄", ""), entry("owl", "올빼미", "")];
    assert_eq!(extract(&book, &[]).entries, kept);
    assert_eq!(read_text(&to_text(&book)).unwrap().entries, kept);
    assert_eq!(
        sections(&book).iter().map(|it| (it.name.as_str(), it.rows)).collect::<Vec<_>>(),
        [("1", 2), ("2", 1)]
    );
}

#[test]
fn the_text_of_a_table_names_its_roles_and_keeps_its_unused_columns() {
    let book = table(&[Unused, Meaning, Word, Meaning, Word], &["1,빛,light,가벼\t운,lamp"]);
    assert_eq!(extract(&book, &[]).entries, [entry("light", "빛; 가벼 운", "")]);
    assert_eq!(to_text(&book), "word\tmeaning\tclue\tunused\nlight\t\"빛; 가벼\t운\"\t\t1\n");
}

#[test]
fn meanings_that_outgrow_the_limit_together_are_cut() {
    let rows = ["가", "나", "다"].map(|sense| format!("set,{}", sense.repeat(99)));
    let read = extract(&table(&[Word, Meaning], &rows.each_ref().map(String::as_str)), &[]);
    assert_eq!(read.entries[0].meaning, format!("{}; {}…", "가".repeat(99), "나".repeat(98)));
    assert_eq!(read.fates[0], Fate::Entry { place: 0, cut: true });
}

#[test]
fn a_row_whose_meaning_and_clue_are_both_cut_says_so() {
    let long = "가".repeat(201);
    let read = extract(&table(&[Word, Meaning, Clue], &[&format!("set,{long},{long}")]), &[]);
    assert_eq!(read.fates, [Fate::Entry { place: 0, cut: true }]);
}

#[test]
fn the_text_of_a_table_keeps_a_row_that_joins_and_a_word_that_is_to_be_mended() {
    let book = table(&[Word, Meaning], &["bat,박쥐", ",방망이", "올빼미,새"]);
    assert_eq!(to_text(&book), "word\tmeaning\tclue\nbat\t박쥐\t\n\t방망이\t\n올빼미\t새\t\n");
}
