//! What a backup moves, and what the player is told of it.

use guesswork_storage::memory::{Device, finish};
use guesswork_storage::{Saved, Slot, Store};

use super::contents::Contents;
use super::jobs::Outcome;
use super::transfer::to_be_named;
use crate::features::homework::run::{Ending, ListRun};
use crate::features::homework::saved::{list_word_slot, run_slot};
use crate::features::lesson::plan::{Lesson, Source, Turn};
use crate::features::lesson::saved::lesson_word_slot;
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use crate::features::puzzles::saved::{DealtPuzzle, attempt_slot, dealt_attempt};
use crate::features::vocabulary::event::{Recall, Step};
use crate::game_kind::Kind;
use crate::games::history::free_game_slot;
use crate::games::round::{Moment, Origin, Round};
use crate::i18n::Lang;
use crate::links::puzzle_name::PuzzleName;
use crate::saved_form::SavedForm;
use crate::saved_kinds::KINDS;
use crate::test_rounds::{date, ended, entry, meta, number, word};

const EVERY_KIND: &str = include_str!("../../../tests/fixtures/v4/lines.txt");

fn import<'a>(store: &Store, lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut imported = finish(store.import(KINDS, lines.into_iter().map(str::to_owned), || {})).unwrap();
    imported.players = to_be_named(store, imported.players);
    Lang::English.outcome_of_job(&Outcome::Imported(imported.into()))
}

fn daily(on_time: bool, moves: &str, epoch_millis: u64) -> Round {
    let meta = meta("bulls-and-cows-2026-03-10", Origin::Daily { date: date("2026-03-10"), on_time });
    number(ended(meta, "2026-03-10", epoch_millis), Default::default(), moves)
}

#[test]
fn an_import_names_each_kind_of_thing_that_it_brought_and_then_nothing() {
    let store = Device::default().open_tab().store;
    let message = import(&store, EVERY_KIND.lines());
    for named in [
        "word book record",
        "answered puzzle",
        "match record",
        "with rivals",
        "from pupils",
        "classes",
        "homework",
        "in progress",
        "your options",
    ] {
        assert!(message.contains(named), "{message}");
    }
    assert_eq!(import(&store, EVERY_KIND.lines()), "Added 0 games and 0 lists.");
}

#[test]
fn an_export_counts_neither_a_game_that_was_only_dealt_nor_one_that_has_ended_as_in_progress() {
    for (moves, in_progress) in [("1234", 0), ("1234 5678", 1), ("1234 1234", 0)] {
        let store = Device::default().open_tab().store;
        let round = number(meta("a", Origin::Free), Default::default(), moves);
        store.update(&free_game_slot(Kind::BullsCows), |_| Some(round));
        let contents = Contents::of_backup(&finish(store.export(KINDS)).unwrap());
        assert_eq!(contents, Contents { in_progress, ..Contents::default() });
    }
}

#[test]
fn the_first_attempt_on_time_stands_in_either_order_and_the_clash_is_told() {
    let first = daily(true, "9876 0123 9876", 5);
    for other in [daily(false, "9876 9876", 1), daily(true, "9876 9876", 9)] {
        for [here, imported] in [[&first, &other], [&other, &first]] {
            let store = Device::default().open_tab().store;
            store.save(here);
            let message = import(&store, [imported.to_line().as_str()]);
            assert!(
                message.ends_with("the first attempt counts: Bulls and Cows (March 10, 2026)."),
                "{message}"
            );
            assert_eq!(finish(store.all()), Ok(vec![first.clone()]));
        }
    }
}

#[test]
fn a_backup_brings_back_no_puzzle_that_has_been_answered_since() {
    let attempt = |name: &str| PuzzleAttempt::new(SavedForm::from_form(name.to_owned()).unwrap());
    let half_done = PuzzleAttempt { hints: 1, ..attempt("1/1") };
    let answer = |attempt: &PuzzleAttempt| PuzzleResult {
        name: attempt.name.clone(),
        grade: SavedForm::from_form(1).unwrap(),
        on_ladder: true,
        verdict: FirstAnswer::Helped,
        answered: Moment { date: date("2026-03-10"), epoch_millis: 5 },
        begun_late: false,
    };
    let answered = PuzzleAttempt { result: Some(answer(&half_done)), ..half_done.clone() };
    let deal = |store: &Store, attempt: &PuzzleAttempt| {
        store.update(&Slot::only(), |_| Some(DealtPuzzle { name: attempt.name.clone() }));
        store.update(&attempt_slot(&attempt.name), |_| Some(attempt.clone()));
    };
    for exported in [&half_done, &answered] {
        let store = Device::default().open_tab().store;
        deal(&store, exported);
        let backup = finish(store.export(KINDS)).unwrap();
        deal(&store, &answered);
        deal(&store, &attempt("1/2"));
        import(&store, backup.iter().map(String::as_str));
        assert_eq!(dealt_attempt(&store), Some(attempt("1/2")));
        assert_eq!(store.read(&attempt_slot(&answered.name)).as_ref(), Some(&answered));

        let elsewhere = Device::default().open_tab().store;
        elsewhere.save(&answer(&attempt("1/12")));
        import(&elsewhere, backup.iter().map(String::as_str));
        assert_eq!(elsewhere.read(&attempt_slot(&exported.name)).as_ref(), Some(exported));
        assert_eq!(dealt_attempt(&elsewhere).is_some(), exported.result.is_none());

        let busy = Device::default().open_tab().store;
        let own = PuzzleAttempt { hints: 1, ..attempt("4/1") };
        deal(&busy, &own);
        import(&busy, backup.iter().map(String::as_str));
        assert_eq!(dealt_attempt(&busy), Some(own));
    }
}

/// What `slot` holds after a backup with `arriving` is imported where it held `here`.
fn after_import<T: Saved + Clone>(slot: &Slot<T>, here: &T, arriving: &T) -> T {
    let [old, new] = [arriving, here].map(|value| {
        let store = Device::default().open_tab().store;
        store.update(slot, |_| Some(value.clone()));
        store
    });
    import(&new, finish(old.export(KINDS)).unwrap().iter().map(String::as_str));
    new.read(slot).unwrap()
}

#[test]
fn a_list_that_was_only_opened_here_takes_the_run_from_the_backup() {
    let opened = |id: &str| ListRun::new(id.into(), &[entry("cat", "", ""), entry("dog", "", "")]);
    let played = |id| {
        let mut run = opened(id);
        run.advance(Ending { won: true, helped: false, misses: 0 });
        run
    };
    let slot = run_slot("0000000a");
    assert_eq!(after_import(&slot, &opened("here"), &played("there")).id, "there");
    assert_eq!(after_import(&slot, &opened("here"), &opened("there")).id, "here");
    assert_eq!(after_import(&slot, &played("here"), &played("there")).id, "here");
}

#[test]
fn a_half_played_first_word_keeps_its_run_and_its_lesson() {
    let mut run = ListRun::new("there".into(), &[entry("cat", "", ""), entry("dog", "", "")]);
    run.advance(Ending { won: true, helped: false, misses: 0 });
    let lesson = Lesson::new(Source::Shelf("elementary"), date("2026-03-10"), "there".into());
    let there = Device::default().open_tab().store;
    there.update(&run_slot("0000000a"), |_| Some(run));
    there.update(&Slot::only(), |_| Some(lesson));
    let backup = finish(there.export(KINDS)).unwrap();

    for (moves, slots_filled) in [("", 2), ("c", 0)] {
        let here = Device::default().open_tab().store;
        for board in [list_word_slot("0000000a"), lesson_word_slot()] {
            here.update(&board, |_| Some(word(meta("here-0", Origin::List), "cat", moves)));
        }
        let imported = finish(here.import(KINDS, backup.iter().cloned(), || {})).unwrap();
        assert_eq!(imported.slots.len(), slots_filled);
    }
}

#[test]
fn a_lesson_that_was_only_opened_here_gives_way_to_one_that_is_no_older() {
    let lesson = |id: &str, day, recall| Lesson {
        turns: vec![Turn { recall, ..Turn::new(entry("cat", "", ""), false, Step::FromMeaning) }],
        ..Lesson::new(Source::Shelf("elementary"), date(day), id.into())
    };
    let answered = Some(Recall::Good);
    for (recall_here, day_there, expected) in
        [(None, "2026-03-10", "there"), (None, "2026-03-09", "here"), (answered, "2026-03-10", "here")]
    {
        let here = lesson("here", "2026-03-10", recall_here);
        assert_eq!(after_import(&Slot::only(), &here, &lesson("there", day_there, answered)).id, expected);
    }
}

fn backup_of_all(store: &Store) -> Vec<String> {
    finish(store.export_players(KINDS, &store.players())).unwrap()
}

#[test]
fn a_board_that_was_only_opened_leaves_no_extra_player_and_one_with_a_move_does() {
    let family = Device::default().open_tab().store;
    family.add_player("Jun").unwrap();
    for (moves, told) in [
        ("1234", "Imported for Player 1, Jun. This device has 2 new players."),
        ("1234 5678", "Imported for Player 2, Jun. This device has 2 new players."),
    ] {
        let store = Device::default().open_tab().store;
        let round = number(meta("a", Origin::Free), Default::default(), moves);
        store.update(&free_game_slot(Kind::BullsCows), |_| Some(round));
        let message = import(&store, backup_of_all(&family).iter().map(String::as_str));
        assert_eq!(message, format!("Added 0 games and 0 lists. {told}"));
    }
}

#[test]
fn names_that_differ_only_in_case_are_told_apart_in_any_alphabet() {
    let [there, here] = ["Софья", "софья"].map(|name| {
        let store = Device::default().open_tab().store;
        store.add_player(name).unwrap();
        store
    });
    import(&here, backup_of_all(&there).iter().map(String::as_str));
    let names = Vec::from_iter(here.players().into_iter().filter_map(|player| player.name));
    assert_eq!(names, ["софья", "Софья (2)"]);
}

#[test]
fn an_import_says_that_a_game_in_progress_was_left_out() {
    let [there, here] = ["there", "here"].map(|id| {
        let store = Device::default().open_tab().store;
        let round = number(meta(id, Origin::Free), Default::default(), "1234 5678");
        store.update(&free_game_slot(Kind::BullsCows), |_| Some(round));
        store
    });
    assert_eq!(
        import(&here, backup_of_all(&there).iter().map(String::as_str)),
        "Added 0 games and 0 lists. Not imported, because this device has its own: a game in progress."
    );
}

#[test]
fn a_puzzle_that_has_been_solved_is_not_in_progress() {
    for (finished, in_progress) in [(false, 1), (true, 0)] {
        let store = Device::default().open_tab().store;
        let attempt =
            PuzzleAttempt { hints: 1, finished, ..PuzzleAttempt::new(PuzzleName::Daily(date("2026-03-10"))) };
        store.update(&attempt_slot(&attempt.name), |_| Some(attempt));
        assert_eq!(Contents::of_backup(&finish(store.export(KINDS)).unwrap()).in_progress, in_progress);
    }
}
