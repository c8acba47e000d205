//! The browser profiles that were recorded from both releases, upgraded whole, cut off, and beside an old tab.

use std::cell::Cell;
use std::collections::BTreeMap;

use guesswork_storage::memory::{Device, Faults, Tab, Texts, finish};
use guesswork_storage::{Slot, StorageError, StorageWarning};
use serde_json::Value;

use super::samples::{self, whole};
use crate::features::class::model::{Class, Name, register};
use crate::features::homework::run::ListRun;
use crate::features::lesson::plan::Lesson;
use crate::features::lists::draft::{Content, Drafts};
use crate::features::matches::contest::MatchRun;
use crate::features::puzzles::attempt::PuzzleAttempt;
use crate::features::puzzles::saved::dealt_attempt;
use crate::game_kind::Kind;
use crate::games::history::free_game_slot;
use crate::games::round::Round;
use crate::saved_kinds::KINDS;
use crate::settings::Settings;
use crate::upgrade::{OLD_DRAFT, OLD_RECORDS, OLD_SLOTS, upgrade_records, upgrade_slots};

struct Release {
    profile: &'static str,
    session: &'static str,
    backup: &'static str,
    senders_and_homework: usize,
}

const FIRST: Release = Release {
    profile: include_str!("../../../tests/fixtures/v1/browser/profile.json"),
    session: "{}",
    backup: include_str!("../../../tests/fixtures/v1/browser/backup.txt"),
    senders_and_homework: 0,
};
const SECOND: Release = Release {
    profile: include_str!("../../../tests/fixtures/v3/browser/profile.json"),
    session: include_str!("../../../tests/fixtures/v3/browser/session.json"),
    backup: include_str!("../../../tests/fixtures/v3/browser/backup.txt"),
    senders_and_homework: 4 + 2,
};

/// A device, with the slots of the one tab that is open on it.
struct Browser {
    device: Device,
    own_slots: Texts,
    now: Cell<u64>,
}

fn texts(json: &Value) -> BTreeMap<String, String> {
    let entry =
        |(key, line): (&String, &Value)| (key.replace("guesswork:", ""), line.as_str().unwrap().to_owned());
    json.as_object().unwrap().iter().map(entry).collect()
}

impl Browser {
    fn empty() -> Self {
        Self { device: Device::default(), own_slots: Texts::default(), now: Cell::new(0) }
    }

    fn left_by(release: &Release) -> Self {
        let profile: Value = serde_json::from_str(release.profile).unwrap();
        let browser = Self::empty();
        browser.device.slots.replace(texts(&profile["localStorage"]));
        browser.device.records.replace(texts(&profile["records"]));
        browser.own_slots.replace(texts(&serde_json::from_str(release.session).unwrap()));
        browser
    }

    /// Loads the page, and opens a screen that reads the history.
    fn start_with(&self, faults: Faults) -> Tab {
        let tab = self.device.open_tab_with(upgrade_records, self.own_slots.clone(), faults);
        finish(upgrade_slots(&tab.store, self.now.get())).unwrap();
        let _ = finish(tab.store.find::<Round>("any"));
        self.device.settle();
        tab
    }

    fn start(&self) -> Tab {
        self.start_with(Faults::default())
    }

    /// Checks that the old lines, and all trace of them, go at a visit a month later.
    fn assert_nothing_old_lasts(&self) {
        self.now.set(30 * 86_400_000);
        let before = export(&self.start());
        assert_eq!(self.old_keys(), [""; 0]);
        assert!(!self.everything_stored().contains("upgraded/"));
        assert_eq!(export(&self.start()), before);
    }

    fn old_keys(&self) -> Vec<String> {
        let is_old = |key: &&String| OLD_SLOTS.iter().chain(&OLD_RECORDS).any(|start| key.starts_with(start));
        let stores = [&self.device.slots, &self.device.records, &self.own_slots];
        stores
            .iter()
            .flat_map(|texts| texts.borrow().keys().filter(is_old).cloned().collect::<Vec<_>>())
            .collect()
    }

    fn everything_stored(&self) -> String {
        format!("{:?}{:?}", self.device.slots.borrow(), self.device.records.borrow())
    }
}

fn export(tab: &Tab) -> Vec<String> {
    let mut lines = finish(tab.store.export(KINDS)).unwrap();
    lines.sort();
    lines
}

fn records(tab: &Tab) -> Vec<String> {
    export(tab).into_iter().filter(|line| !line.starts_with("v4\tslot\t")).collect()
}

#[test]
fn every_old_slot_and_record_becomes_one_new_one_with_no_warning() {
    for release in [FIRST, SECOND] {
        let browser = Browser::left_by(&release);
        let old_keys = browser.old_keys();
        // A tab's own draft and the shared one are one slot, and the language keeps its key.
        let drafts = old_keys.iter().filter(|key| *key == OLD_DRAFT).count();
        // A roll becomes its class, and a result comes with its sender and its homework.
        // The ladder's puzzle becomes its name and its attempt.
        let dealt_puzzles = old_keys.iter().filter(|key| *key == "slot/puzzle-next").count();
        let expected = old_keys.len() - (drafts - 1) + 1 + release.senders_and_homework + dealt_puzzles;

        let tab = browser.start();
        assert_eq!(export(&tab).len(), expected);
        assert_eq!(tab.store.warnings(), []);
        browser.assert_nothing_old_lasts();
    }
}

fn assert_any_cut_ends_as_no_cut(release: &Release) {
    let uncut = export(&Browser::left_by(release).start());
    for writes in 0.. {
        let browser = Browser::left_by(release);
        let cut = browser.start_with(Faults { writes_left: Some(writes).into(), ..Faults::default() });
        assert_eq!(export(&browser.start()), uncut, "after {writes} writes");
        browser.assert_nothing_old_lasts();
        if !cut.faults.is_dead() {
            break;
        }
    }
}

#[test]
fn an_upgrade_from_the_first_release_may_be_cut_off_at_any_write() {
    assert_any_cut_ends_as_no_cut(&FIRST);
}

#[test]
fn an_upgrade_from_the_second_release_may_be_cut_off_at_any_write() {
    assert_any_cut_ends_as_no_cut(&SECOND);
}

#[test]
fn an_old_backup_doubles_nothing_that_was_upgraded() {
    for release in [FIRST, SECOND] {
        let tab = Browser::left_by(&release).start();
        let upgraded = export(&tab);
        samples::import(&tab.store, release.backup);
        assert_eq!(export(&tab), upgraded);
    }
}

#[test]
fn a_puzzle_that_was_begun_on_the_ladder_and_by_its_link_keeps_the_more_hints() {
    let line = |hints: usize| format!("v1\tpuzzle\t2/1\t----------\t{hints}\t\t\t.");
    for (on_ladder, by_link) in [(1, 3), (3, 1)] {
        let browser = Browser::empty();
        let slots = [("slot/puzzle-next".into(), line(on_ladder)), ("slot/puzzle-2/1".into(), line(by_link))];
        browser.device.slots.replace(slots.into());
        assert_eq!(dealt_attempt(&browser.start().store).unwrap().hints, 3);
    }
}

#[test]
fn what_a_slot_records_as_it_is_opened_was_recorded_already() {
    let tab = Browser::left_by(&SECOND).start();
    let upgraded = records(&tab);
    for lesson in tab.store.read_every::<Lesson>() {
        tab.store.save(&lesson.latest.unwrap());
    }
    for result in tab.store.read_every::<PuzzleAttempt>().into_iter().filter_map(|attempt| attempt.result) {
        tab.store.save(&result);
    }
    for run in tab.store.read_every::<MatchRun>() {
        tab.store.save(&run.news());
    }
    assert_eq!(records(&tab), upgraded);
}

#[test]
fn only_the_numbers_and_names_of_a_roll_are_kept() {
    let upgraded = Browser::left_by(&SECOND);
    let imported = Browser::empty();
    for private in ["2016-04-12", "010-0000-1111"] {
        assert!(upgraded.everything_stored().contains(private) && SECOND.backup.contains(private));
    }
    upgraded.start();
    samples::import(&imported.start().store, SECOND.backup);
    for browser in [upgraded, imported] {
        assert!(!finish(browser.start().store.all::<Class>()).unwrap()[0].roll.is_empty());
        for private in ["2016-04-12", "010-0000-1111"] {
            assert!(!browser.everything_stored().contains(private));
        }
    }
}

#[test]
fn what_an_old_release_imported_and_could_not_read_is_taken_in() {
    let source = Browser::left_by(&SECOND).start();
    let of_second_release: Vec<String> =
        SECOND.backup.lines().filter(|line| line.contains('\t')).map(String::from).collect();
    let by_import = Browser::empty().start();
    samples::import(&by_import.store, SECOND.backup);
    let todays = export(&source);
    let by_todays_import = Browser::empty().start();
    finish(by_todays_import.store.import(KINDS, todays.iter().cloned(), || {})).unwrap();

    for (lines, imported) in [(of_second_release, by_import), (todays, by_todays_import)] {
        let browser = Browser::empty();
        let unknown = lines.into_iter().enumerate().map(|(place, line)| (format!("unknown/{place}"), line));
        browser.device.records.replace(unknown.collect());
        let upgraded = export(&browser.start());
        assert!(export(&imported).iter().all(|line| upgraded.contains(line)));
    }
}

#[test]
fn the_history_is_never_shown_without_the_old_records() {
    let browser = Browser::left_by(&FIRST);
    let tab = browser.start_with(Faults { database: true.into(), ..Faults::default() });
    assert_eq!(finish(tab.store.all::<Round>()), Err(StorageError));
    tab.faults.database.set(false);
    assert_eq!(records(&tab), records(&Browser::left_by(&FIRST).start()));
}

#[test]
fn with_full_storage_the_old_games_play_from_memory_and_stay_for_the_next_visit() {
    let browser = Browser::left_by(&SECOND);
    let old_game = whole::<Round>(&browser.device.slots.borrow()["slot/hangman"]);
    let tab = browser.start_with(Faults { slot_writes: true.into(), ..Faults::default() });
    assert_eq!(tab.store.read(&free_game_slot(Kind::Hangman)), Some(old_game));
    assert_eq!(tab.store.warnings(), [StorageWarning::CannotSave]);
    assert_eq!(export(&browser.start()), export(&Browser::left_by(&SECOND).start()));
}

#[test]
fn a_game_that_an_old_tab_finishes_later_is_counted_at_once() {
    let browser = Browser::left_by(&SECOND);
    let tab = browser.start();
    let line = samples::ROUNDS.lines().nth(1).unwrap();
    browser.device.records.borrow_mut().insert("game/b2".into(), line.into());
    tab.store.other_tab_said("records");
    assert_eq!(finish(tab.store.find("b2")), Ok(Some(whole::<Round>(line))));
}

/// The letters tried in the free game of Hangman, at the next start.
fn tried(browser: &Browser) -> Option<usize> {
    let Round::Hangman(round) = browser.start().store.read(&free_game_slot(Kind::Hangman))? else {
        return None;
    };
    Some(round.game.tried().len())
}

fn play_in_old_tab(browser: &Browser, letters: &str) {
    leave_in_slot(browser, "slot/hangman", &format!("v1|hangman|h1|free|||table|{letters}||classic|||."));
}

#[test]
fn an_old_tab_keeps_its_slots_and_its_later_moves_are_followed() {
    let browser = Browser::empty();
    for (letters, count) in [("T", 1), ("T A", 2), ("T A B", 3)] {
        play_in_old_tab(&browser, letters);
        assert_eq!(tried(&browser), Some(count));
        assert_eq!(browser.old_keys(), ["slot/hangman"]);
    }
    assert!(!browser.everything_stored().contains("damaged/"));
}

#[test]
fn an_old_slot_that_stays_brings_nothing_back() {
    let browser = Browser::empty();
    play_in_old_tab(&browser, "T");
    browser.start().store.update(&free_game_slot(Kind::Hangman), |_| None);
    assert_eq!(tried(&browser), None);
    browser.assert_nothing_old_lasts();
    assert_eq!(tried(&browser), None);
}

#[test]
fn a_game_that_went_on_in_both_builds_stays_as_it_is_in_the_new_one() {
    let browser = Browser::empty();
    play_in_old_tab(&browser, "T");
    let here = whole::<Round>(&"v1|hangman|h1|free|||table|T X Y||classic|||.".replace('|', "\t"));
    browser.start().store.update(&free_game_slot(Kind::Hangman), |_| Some(here));
    play_in_old_tab(&browser, "T A");
    assert_eq!(tried(&browser), Some(3));
    assert!(browser.everything_stored().contains("damaged/slot/hangman"), "the other is set aside");
}

#[test]
fn an_old_tabs_last_move_is_taken_in_however_late_the_next_visit() {
    let browser = Browser::empty();
    play_in_old_tab(&browser, "T");
    browser.start();
    play_in_old_tab(&browser, "T A");
    browser.now.set(u64::MAX);
    assert_eq!(tried(&browser), Some(2));
}

#[test]
fn a_damaged_old_slot_is_set_aside_and_what_can_be_read_of_it_is_kept() {
    let browser = Browser::empty();
    let cut = "v1\thangman\th1\tfree\t\t\tcat\tA T";
    browser.device.slots.borrow_mut().insert("slot/hangman".into(), cut.into());
    let tab = browser.start();
    let Some(Round::Hangman(round)) = tab.store.read(&free_game_slot(Kind::Hangman)) else {
        panic!("no game")
    };
    assert_eq!(round.game.tried().len(), 2);
    assert_eq!(tab.store.warnings(), [StorageWarning::Damaged]);
    assert!(browser.device.slots.borrow().values().any(|line| line == cut));
}

#[test]
fn a_run_of_the_first_release_gets_its_words_from_its_rounds() {
    let runs = Browser::left_by(&FIRST).start().store.read_every::<ListRun>();
    assert_eq!(runs.len(), 2);
    for run in runs {
        assert!(!run.attempts.is_empty() && run.words.len() >= run.attempts.len(), "{run:?}");
    }
}

#[test]
fn a_tabs_own_draft_is_upgraded_unless_everything_has_been_erased_since() {
    for is_erased in [false, true] {
        let browser = Browser::left_by(&SECOND);
        let own = whole::<Drafts>(browser.own_slots.borrow()[OLD_DRAFT].split_once('\n').unwrap().1);
        browser.device.slots.borrow_mut().retain(|key, _| key != OLD_DRAFT && !is_erased);
        let expected = if is_erased { None } else { Some(own) };
        assert_eq!(browser.start().store.read(&Slot::<Drafts>::only()), expected);
    }
}

/// A line as `docs/old-formats.md` shows it, left in a slot by an old tab.
fn leave_in_slot(browser: &Browser, key: &str, line: &str) {
    browser.device.slots.borrow_mut().insert(key.into(), line.replace('|', "\t"));
}

#[test]
fn an_edit_that_was_waiting_in_an_old_tab_does_not_undo_a_later_one() {
    let browser = Browser::empty();
    let later = vec![Name::read("1 Mina")];
    finish(register::save_roll(&browser.start().store, "A", later.clone(), 9)).unwrap();
    leave_in_slot(&browser, "waiting/event/roll/1", "v1|roll|A|5|1 Juno|.");
    assert_eq!(finish(browser.start().store.all::<Class>()).unwrap()[0].roll, later);
}

#[test]
fn with_full_storage_a_waiting_record_is_taken_in_once_and_its_old_line_goes() {
    let browser = Browser::empty();
    leave_in_slot(&browser, "waiting/event/roll/1", "v1|roll|A|5|1 Mina 010-0000-1111|.");
    let tab = browser.start_with(Faults { slot_writes: true.into(), ..Faults::default() });
    assert_eq!(finish(tab.store.all::<Class>()).unwrap().len(), 1);
    assert!(!browser.everything_stored().contains("010-0000-1111"));
}

#[test]
fn with_no_database_a_waiting_record_waits_on() {
    let browser = Browser::empty();
    leave_in_slot(&browser, "waiting/list/1", samples::LIST.trim_end());
    leave_in_slot(&browser, "waiting/event/roll/1", "v1|roll|A|5|1 Mina|.");
    browser.start_with(Faults { database: true.into(), ..Faults::default() });
    assert_eq!(browser.old_keys(), ["waiting/event/roll/1"]);
    assert_eq!(records(&browser.start()).len(), 2);
    assert_eq!(browser.old_keys(), [""; 0]);
}

#[test]
fn an_old_game_that_was_finished_while_storage_was_full_does_not_come_back() {
    let round = |line: &str| whole::<Round>(&line.replace('|', "\t"));
    let browser = Browser::empty();
    leave_in_slot(&browser, "slot/hangman", "v1|hangman|first|free|||cat|C||classic|||.");
    let tab = browser.start_with(Faults { slot_writes: true.into(), ..Faults::default() });
    tab.faults.slot_writes.set(false);
    for line in [
        "v1|hangman|first|free||2026-02-02 5|cat|C A T||classic|||.",
        "v1|hangman|next|free|||dog|||classic|||.",
    ] {
        tab.store.update(&free_game_slot(Kind::Hangman), |_| Some(round(line)));
    }
    browser.device.settle();
    assert_eq!(browser.start().store.read(&free_game_slot(Kind::Hangman)).unwrap().id(), "next");
    browser.assert_nothing_old_lasts();
}

#[test]
fn what_is_typed_in_an_old_tab_after_the_upgrade_is_among_the_drafts() {
    let browser = Browser::empty();
    for text in ["cat", "cat dog", "cat dog"] {
        leave_in_slot(&browser, OLD_DRAFT, &format!("v1|draft|Unit 3|{text}|."));
        browser.start();
    }
    let Drafts { current, set_aside } = browser.start().store.read(&Slot::only()).unwrap();
    assert_eq!(current.content, Content::Typed("cat".into()));
    assert_eq!(
        Vec::from_iter(set_aside.into_iter().map(|draft| draft.content)),
        [Content::Typed("cat dog".into())]
    );
}

fn settings(tab: &Tab) -> Settings {
    tab.store.read(&Slot::only()).unwrap_or_default()
}

#[test]
fn a_lesson_or_its_steps_turn_learning_on_and_leave_the_other_settings() {
    let profile = Browser::left_by(&SECOND);
    let old_settings = whole::<Settings>(&profile.device.slots.borrow()["settings"]);
    let only_the_slot = Browser::left_by(&SECOND);
    only_the_slot.device.records.borrow_mut().clear();
    let only_the_steps = Browser::left_by(&SECOND);
    only_the_steps.device.slots.borrow_mut().remove("slot/lesson").unwrap();
    for browser in [only_the_slot, only_the_steps] {
        assert_eq!(settings(&browser.start()), Settings { learning: Some(true), ..old_settings });
    }
    assert_eq!(settings(&Browser::left_by(&FIRST).start()).learning, None);
}

#[test]
fn an_old_backup_with_lessons_turns_learning_on_unless_the_player_has_chosen() {
    let learning_after = |backup: &str, learning: Option<bool>| {
        let tab = Browser::empty().start();
        tab.store.update(&Slot::only(), |_| Some(Settings { learning, ..Settings::default() }));
        samples::import(&tab.store, backup);
        settings(&tab).learning
    };
    assert_eq!(learning_after(SECOND.backup, None), Some(true));
    assert_eq!(learning_after(SECOND.backup, Some(false)), Some(false));
    assert_eq!(learning_after(FIRST.backup, None), None);
}

#[test]
fn what_a_release_stored_is_the_first_players_whoever_is_playing() {
    let alone = export(&Browser::left_by(&SECOND).start());
    let browser = Browser::left_by(&SECOND);
    let store = browser.device.open_tab().store;
    store.switch_to(&store.add_player("Jun").unwrap());
    let tab = browser.start();
    assert!(export(&tab).iter().all(|line| line.contains("language")));
    assert_eq!(export(&Tab { store: tab.store.first(), ..tab }), alone);
}

#[test]
fn nothing_that_an_old_tab_stores_brings_back_a_deleted_first_player() {
    let browser = Browser::left_by(&SECOND);
    let store = browser.start().store;
    store.add_player("Jun").unwrap();
    finish(store.delete_player(&store.player())).unwrap();
    let after_deleting = browser.everything_stored();
    assert!(
        browser.old_keys().is_empty()
            && !after_deleting.contains("p1/")
            && !after_deleting.contains("upgraded/")
    );

    let old_tab = Browser::left_by(&SECOND).device;
    for (stored, again) in
        [(&browser.device.slots, old_tab.slots), (&browser.device.records, old_tab.records)]
    {
        stored.borrow_mut().extend(again.take().into_iter().filter(|(key, _)| key.contains('/')));
        assert_eq!(browser.start().store.player().name.unwrap(), "Jun");
        assert_eq!(browser.everything_stored(), after_deleting);
    }
}

#[test]
fn the_next_start_finishes_a_deletion_that_was_cut_short() {
    let browser = Browser::left_by(&FIRST);
    let tab = browser.start();
    tab.store.add_player("Jun").unwrap();
    tab.faults.writes_left.set(Some(1));
    let _ = finish(tab.store.delete_player(&tab.store.player()));
    assert!(browser.device.open_tab().store.has_left_to_delete());
    assert!(!browser.start().store.has_left_to_delete());
    assert!(browser.device.records.borrow().is_empty() && !browser.everything_stored().contains("p1/"));
}

#[test]
fn a_line_that_an_earlier_release_kept_unread_is_read_once_it_can_be() {
    let source = Browser::left_by(&FIRST).start();
    let round = finish(source.store.all::<Round>()).unwrap().remove(0);
    let browser = Browser::empty();
    for line in [guesswork_storage::Saved::to_line(&round), "v4\tmedal\t{}\t.".to_owned()] {
        browser.device.records.borrow_mut().insert(format!("p1/unread/{}", line.len()), line);
    }
    assert_eq!(finish(browser.start().store.all()), Ok(vec![round]));
    assert_eq!(browser.device.records.borrow().keys().filter(|key| key.contains("unread")).count(), 1);
}
