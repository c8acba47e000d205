//! Results from before homework was set apart: in a chat, in an old device's database, and in its backup.

use guesswork_storage::Store;
use guesswork_storage::memory::{Device, Faults, Texts, finish};

use super::super::old_results::{preview, was_teacher};
use super::super::{Name, overview, register};
use super::support::*;
use crate::links::compact_text::write_text;
use crate::links::envelope;
use crate::upgrade::tests::samples;
use crate::upgrade::{BackupReader, upgrade_records};

/// A run of one list. A word with `-` before it was missed, one with `+` was found on a second try, and one with
/// `*` on a third, with help.
fn token(run: u8, name: &str, words: &str) -> String {
    let mut bytes = vec![b'R', 0, 0, 0, 1, 0, 0, 0, run, 0, 0, 0, run];
    for text in [name, "Zoo"] {
        write_text(&mut bytes, text);
        bytes.push(0);
    }
    for word in words.split(' ') {
        bytes.extend(match word.as_bytes()[0] {
            b'-' => [0x29, 1],
            b'+' => [0x39, 2],
            b'*' => [0x79, 3],
            _ => [0x00, 1],
        });
        write_text(&mut bytes, word.trim_start_matches(['-', '+', '*']));
        bytes.push(0);
    }
    envelope::seal(&bytes)
}

fn link(run: u8, name: &str, words: &str) -> String {
    format!("https://example.org/#/result/{}\n", token(run, name, words))
}

fn line(class: &str, filed: u64, token: &str) -> String {
    format!("v1\tresult\t{class}\t{filed}\t{token}\t.")
}

fn upgraded(old_lines: &[String]) -> Store {
    let device = Device::default();
    let keyed = old_lines.iter().enumerate().map(|(place, line)| (format!("event/{place}"), line.clone()));
    device.records.replace(keyed.collect());
    device.open_tab_with(upgrade_records, Texts::default(), Faults::default()).store
}

fn import_old(store: &Store, old_lines: &[String]) {
    let text = old_lines.join("\n");
    let reader = finish(BackupReader::of(&text)).unwrap();
    import(store, &Vec::from_iter(text.lines().flat_map(reader.lines_for)));
    finish(reader.finish(store, &text));
}

#[test]
fn the_released_lines_keep_their_values() {
    let store = upgraded(&[samples::RESULT, samples::ROLL].map(|file| file.trim_end().to_owned()));
    let book = book(&store, "3반");
    assert_eq!(term(&book), ["2 준호: 0", "7 민아: 1"]);
    assert_eq!(book.class.roll, ["1 민아", "2 준호"].map(Name::read));
    let assignment = &book.weeks[0].assignment;
    assert_eq!((assignment.title.as_str(), assignment.set), ("3단원", 1_770_000_000_000));
    let entries = assignment.entries.iter().map(|entry| (entry.word.as_str(), entry.meaning.as_str()));
    assert_eq!(Vec::from_iter(entries), [("ice cream", "아이스크림"), ("café", ""), ("fog", "안개")]);
    let words = book.pupils[0].attempts[0].words.iter().flatten();
    assert_eq!(
        Vec::from_iter(words.map(|word| (word.found, word.misses, word.helped, word.found_later))),
        [(true, 2, false, false), (false, 9, true, true), (true, 0, true, false)]
    );
    assert!(was_teacher(&store) && !was_teacher(&new_tab().store));
    assert_eq!(finish(overview(&store, 5)).unwrap().out, []);
}

#[test]
fn a_link_goes_to_the_named_class_and_stays_there() {
    let tab = new_tab();
    tab.faults.database.set(true);
    try_paste(&tab.store, &link(1, "Mina", "cat -dog"), &[], "A").unwrap();
    tab.faults.database.set(false);
    try_paste(&tab.store, "", &[], "").unwrap();
    let outcome =
        try_paste(&tab.store, &(link(1, "Mina", "cat +dog") + &link(2, "Jun", "cat dog")), &[], "B").unwrap();
    assert_eq!((outcome.new, outcome.fuller), (1, 1));
    assert_eq!([rows(&book(&tab.store, "A"), 0), rows(&book(&tab.store, "B"), 0)], [["Mina: 1"], ["Jun: 2"]]);
}

#[test]
fn a_result_in_the_wrong_class_is_deleted_without_a_trace_and_read_into_another() {
    let store = new_tab().store;
    let stray = link(1, "Mina", "cat -dog");
    try_paste(&store, &(stray.clone() + &link(2, "Jun", "fox owl")), &[], "A").unwrap();
    let wrong = book(&store, "A");
    let [_, mina] = &wrong.pupils[..] else { panic!("not two pupils") };
    finish(register::delete_result(&store, &wrong, mina, mina.attempts[0].week)).unwrap();
    try_paste(&store, &stray, &[], "B").unwrap();
    assert_eq!([term(&book(&store, "A")), term(&book(&store, "B"))], [["Jun: 1"], ["Mina: 1"]]);
    assert_eq!(book(&store, "A").weeks.len(), 1);
}

#[test]
fn a_missed_word_keeps_its_most_tries_and_the_help_in_the_last() {
    let links = [link(1, "Mina", "-dog"), link(1, "Mina", "*dog"), link(1, "Mina", "+dog")];
    for first in 0..links.len() {
        let store = new_tab().store;
        for link in links.iter().cycle().skip(first).take(links.len()) {
            paste(&store, link);
        }
        let word = book(&store, "").pupils[0].attempts[0].words[0].unwrap();
        assert_eq!((word.found, word.found_later, word.retries, word.helped), (false, true, 2, true));
    }
}

#[test]
fn a_link_can_be_previewed_and_one_that_is_cut_anywhere_does_not_open() {
    let token = token(1, "7번 민아", "cat -dog");
    assert_eq!(rows(&preview(&token).unwrap(), 0), ["7 민아: 1"]);
    assert!((0..token.len()).all(|end| preview(&token[..end]).is_none()));
}

#[test]
fn runs_are_one_pupil_by_name_until_the_teacher_splits_them() {
    let runs = [
        (1, "김민수", "cat dog"),
        (2, "김 민수", "cat -dog"),
        (2, "동생", "cat -dog"),
        (3, "2번 준", "-cat -dog"),
    ];
    let store = upgraded(&runs.map(|(run, name, words)| line("", 5, &token(run, name, words))));
    paste(&store, &message(&homework(1_000_000, "", "fox"), 1, "2 준", "k", 9));
    let before = book(&store, "");
    let [jun, minsu, _] = &before.pupils[..] else { panic!("not three pupils") };
    assert_eq!((jun.done(), minsu.results[0].as_ref().unwrap().found()), (2, 2));
    finish(register::split(&store, before.class.id, minsu, &[minsu.attempts[1].sender], 9)).unwrap();
    assert_eq!(rows(&book(&store, ""), 0), ["2 준: 0", "김 민수: 1", "김민수: 2", "동생: 1"]);
}

#[test]
fn a_list_whose_words_were_replaced_is_two_homeworks_and_one_that_was_mended_is_one() {
    let store = new_tab().store;
    paste(&store, &[link(1, "Mina", "cat dog fox -owk"), link(2, "Jun", "cat dog fox owl")].concat());
    assert_eq!(paste(&store, &link(3, "Mina", "cat hen pig cow")).new, 1);
    let both = book(&store, "");
    assert_eq!(term(&both), ["Jun: 1", "Mina: 2"]);
    assert_eq!(rows(&both, 0), ["Jun: 4", "Mina: 3"]);
    finish(register::delete_homework(&store, &both, 0)).unwrap();
    assert_eq!(term(&book(&store, "")), ["Mina: 1"]);
}

#[test]
fn a_result_that_was_moved_is_in_its_last_class_alone_whatever_is_imported() {
    let before_move = [line("", 1, &token(1, "Mina", "cat +dog"))];
    let after_move = [before_move[0].clone(), line("A", 2, &token(1, "Mina", "cat -dog"))];
    let store = upgraded(&after_move);
    assert_eq!(class_names(&store), ["A"]);
    assert!(book(&store, "A").pupils[0].attempts[0].words[1].unwrap().found_later);
    let settled = backup(&store);
    for store in [store, new_tab().store] {
        for old_backup in [&after_move[..], &before_move, &after_move] {
            import_old(&store, old_backup);
            assert_eq!(backup(&store), settled);
        }
    }
}

#[test]
fn a_roll_with_no_table_is_a_class_and_its_latest_copy_stands() {
    let store = upgraded(&["v1\troll\tA\t9\t1 Mina\\nJun Lee\t.".into(), "v1\troll\tA\t5\t1 Mi\t.".into()]);
    assert_eq!(term(&book(&store, "A")), ["1 Mina: 0", "Jun Lee: 0"]);
}
