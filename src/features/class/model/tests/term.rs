//! A simulated term, through real links and real sealing, gives the tables that its play implies.

use guesswork_seal::Key;
use guesswork_storage::Store;
use guesswork_storage::memory::finish;

use super::super::{Gradebook, Row, overview, register};
use super::play::{self, ClassTables, Plan, Term};
use super::support::{
    backup, book, homework, import, message, missing, new_tab, paste, save_roll, try_paste,
};
use crate::features::homework::{Mark, WordResult};

fn play(seed: u64) -> Term {
    let site = "https://example.org/".into();
    play::play(&Plan { classes: 2, pupils: 15, weeks: 16, words: 10, seed, has_mishaps: true, site })
}

/// A device on which the teacher gives the password whenever it is asked for.
struct Teacher {
    store: Store,
    keys: Vec<Key>,
}

impl Teacher {
    fn new() -> Self {
        Self { store: new_tab().store, keys: Vec::new() }
    }

    fn read(&mut self, chat: &str) {
        for locked in try_paste(&self.store, chat, &self.keys, "").unwrap().locked {
            self.keys.push(Key::derive(play::PASSWORD, locked.sealed.salt));
        }
        let outcome = try_paste(&self.store, "", &self.keys, "").unwrap();
        assert!(outcome.locked.is_empty() && outcome.damaged.is_empty());
    }

    fn save_rolls(&self, term: &Term) {
        for class in &term.classes {
            save_roll(&self.store, &class.name, &class.roll);
        }
    }

    /// The suggestions must be just the joins that the play calls for.
    fn accept_suggestions(&self, term: &Term) {
        for class in &term.classes {
            let book = book(&self.store, &class.name);
            let mut joined = Vec::new();
            for pair in book.suggested_joins() {
                joined.push([pair.one.name.to_string(), pair.other.name.to_string()]);
                finish(register::join(&self.store, book.class.id, pair.one, pair.other, 0)).unwrap();
            }
            assert_eq!(joined, class.joins);
        }
    }

    fn assert_has(&self, term: &Term) {
        for class in &term.classes {
            assert_tables(&book(&self.store, &class.name), class);
        }
        let home = finish(overview(&self.store, usize::MAX)).unwrap();
        assert_eq!(home.out.len(), 32);
        for out in home.out {
            let class = term.classes.iter().find(|class| class.name == out.class.name).unwrap();
            let week = class.weeks.iter().find(|week| week.title == out.assignment.title).unwrap();
            assert_eq!(out.handed_in, week.rows.len());
        }
    }
}

fn as_played(Row { pupil, attempt }: &Row<'_>) -> play::Row {
    let letter = |word: &WordResult| match word.mark(attempt.mode) {
        Mark::Known => 'k',
        Mark::FoundWithEffort => 'e',
        Mark::Missed if word.found_later => 'l',
        Mark::Missed => 'm',
    };
    play::Row {
        name: pupil.name.to_string(),
        found: attempt.found(),
        known: attempt.count(Mark::Known),
        marks: attempt.words.iter().flatten().map(letter).collect(),
    }
}

fn assert_tables(book: &Gradebook, played: &ClassTables) {
    assert_eq!(book.weeks.len(), played.weeks.len());
    for (week, played) in played.weeks.iter().enumerate() {
        let assignment = &book.weeks[week].assignment;
        let table = play::WeekTable {
            title: assignment.title.clone(),
            words: assignment.entries.iter().map(|entry| entry.word.to_string()).collect(),
            rows: book.rows(week).iter().map(as_played).collect(),
            missing: missing(book, week),
        };
        assert_eq!(&table, played);
    }
    let term = book.term().into_iter().map(|row| play::TermRow {
        name: row.name.to_string(),
        done: row.done(),
        found: (0..book.weeks.len()).map(|week| Some(row.result(week)?.found())).collect(),
    });
    assert_eq!(Vec::from_iter(term), played.term);
}

#[test]
fn a_teacher_who_changes_device_in_week_nine_has_the_term_from_the_chat_alone() {
    let term = play(1);
    let mut laptop = Teacher::new();
    laptop.save_rolls(&term);
    for chat in &term.chats[..8] {
        laptop.read(chat);
    }
    let mut phone = Teacher::new();
    phone.read(&term.chats[..9].concat());
    for chat in &term.chats[9..] {
        phone.read(chat);
    }
    phone.save_rolls(&term);
    phone.accept_suggestions(&term);
    phone.assert_has(&term);

    import(&phone.store, &backup(&laptop.store));
    phone.assert_has(&term);
    import(&laptop.store, &backup(&phone.store));
    laptop.assert_has(&term);
}

#[test]
fn the_weeks_may_be_read_backwards_and_on_two_devices() {
    let term = play(2);
    let mut devices = [Teacher::new(), Teacher::new()];
    for (week, chat) in term.chats.iter().enumerate().rev() {
        devices[week % 2].read(chat);
    }
    let [one, other] = devices;
    other.save_rolls(&term);
    import(&one.store, &backup(&other.store));
    one.accept_suggestions(&term);
    one.assert_has(&term);
}

#[test]
fn a_word_is_one_over_the_term_in_any_case_but_only_in_one_language() {
    let store = new_tab().store;
    for (week, words) in (1..).zip(["pan", "es:pan", "ru:Ёж", "ru:ёж", "ko:토끼"]) {
        paste(&store, &message(&homework(week, "5-1", words), 7, "Mina", "m", week));
    }
    let book = book(&store, "5-1");
    let mut hard = Vec::from_iter(book.to_teach_again().iter().map(|tally| tally.entry.word.tagged()));
    hard.sort();
    assert_eq!(hard, ["es:pan", "ko:토끼", "pan", "ru:ёж"]);
}
