//! Players share nothing, whatever their tabs do, and one who is deleted stays so.

use std::cell::Cell;

use guesswork_storage::memory::{Device, Faults, Tab, finish};
use guesswork_storage::{Change, LANGUAGE, MAX_PLAYERS, PlayerError, StorageWarning, Store};

use crate::kinds::{Event, Game, all, board, draft, free_game, game, play, type_draft};

fn reload(device: &Device, tab: &Tab) -> Tab {
    tab.store.leave();
    device.open_tab_with(|_| Box::pin(async { Ok(()) }), tab.own_slots.clone(), Faults::default())
}

fn add(store: &Store, name: &str) -> Store {
    store.of(&store.add_player(name).unwrap())
}

fn name(store: &Store) -> Option<String> {
    store.player().name
}

/// Gives the player one of each thing that can be stored, with `mark` in it.
fn fill(device: &Device, tab: &Tab, store: &Store, mark: &str) {
    store.update(&free_game(), |_| Some(game(mark, "a!")));
    type_draft(store, mark);
    store.set_aside(&store.locate("game/free"), mark).unwrap();
    store.slot_backend().set(&store.locate(LANGUAGE), Some(mark)).unwrap();
    device.settle();
    tab.faults.database.set(true);
    store.save(&game(&format!("{mark}-pending"), "!"));
    device.settle();
    tab.faults.database.set(false);
}

/// How many stored values have `mark` in them.
fn traces(device: &Device, tab: &Tab, mark: &str) -> usize {
    let count = |texts: &guesswork_storage::memory::Texts| {
        texts.borrow().values().filter(|text| text.contains(mark)).count()
    };
    count(&device.slots) + count(&device.records) + count(&tab.own_slots)
}

/// A tab, and its two players, whose things are marked `ONE` and `TWO`.
fn shared_device() -> (Device, Tab, [Store; 2]) {
    let device = Device::default();
    let tab = device.open_tab();
    let players = [tab.store.clone(), add(&tab.store, "Jun")];
    fill(&device, &tab, &players[0], "ONE");
    fill(&device, &tab, &players[1], "TWO");
    (device, tab, players)
}

#[test]
fn someone_who_plays_alone_has_no_profile_until_an_id_is_needed_and_then_one_in_every_tab() {
    let device = Device::default();
    let (tab, other) = (device.open_tab(), device.open_tab());
    play(&board(&tab), "a");
    assert_eq!(device.slots.borrow().keys().collect::<Vec<_>>(), ["p1/game/free"]);
    assert_eq!(tab.store.players().len(), 1);
    assert_eq!(tab.store.player_id().unwrap(), other.store.player_id().unwrap());
}

#[test]
fn players_share_no_slot_record_draft_or_value_for_the_visit() {
    let (_, _, [one, two]) = shared_device();
    one.for_visit::<Cell<u32>>().set(1);
    assert_eq!((one.for_visit::<Cell<u32>>().get(), two.for_visit::<Cell<u32>>().get()), (1, 0));
    assert!(one != two && one == one.current());
    for (store, mark) in [(one, "ONE"), (two, "TWO")] {
        assert_eq!(store.read_every::<Game>(), [game(mark, "a!")]);
        assert_eq!(draft(&store).unwrap(), mark);
        assert_eq!(all::<Game>(&store), [game(mark, "a!"), game(&format!("{mark}-pending"), "!")]);
    }
}

#[test]
fn a_move_and_a_save_that_began_before_a_switch_stay_their_players() {
    let device = Device::default();
    let tab = device.open_tab();
    let old_board = board(&tab);
    tab.store.save(&Event(1));
    let jun = tab.store.switch_to(&tab.store.add_player("Jun").unwrap());
    play(&old_board, "a!");
    device.settle();
    assert_eq!((jun.read(&free_game()), all::<Game>(&jun), all::<Event>(&jun)), (None, vec![], vec![]));
    assert_eq!((all::<Game>(&tab.store).len(), all::<Event>(&tab.store).len()), (1, 1));
}

#[test]
fn each_tab_keeps_its_player_through_a_reload_and_a_new_tab_has_the_last_chosen() {
    let device = Device::default();
    let (tab, other) = (device.open_tab(), device.open_tab());
    let heard = std::rc::Rc::new(Cell::new(false));
    let hear = heard.clone();
    let _listening = other.store.subscribe(Change::Players, move || hear.set(true));
    tab.store.switch_to(&tab.store.add_player("Jun").unwrap());
    device.settle();
    assert!(heard.get());
    assert_eq!(name(&other.store.current()), None);
    assert_eq!(name(&reload(&device, &other).store), None);
    assert_eq!(name(&reload(&device, &tab).store).unwrap(), "Jun");
    assert_eq!(name(&device.open_tab().store).unwrap(), "Jun");
}

#[test]
fn a_tab_that_cannot_read_the_players_keeps_its_own() {
    let (device, tab, [_, jun]) = shared_device();
    tab.store.switch_to(&jun.player());
    let faults = Faults { slot_reads: true.into(), ..Faults::default() };
    let blind = device.open_tab_with(|_| Box::pin(async { Ok(()) }), tab.own_slots.clone(), faults);
    assert_eq!(blind.store.folder(), jun.folder());
    assert_eq!(blind.store.add_player("Mina"), Err(PlayerError::Storage));
}

#[test]
fn there_are_forty_players_and_forty_colours() {
    let store = Device::default().open_tab().store;
    let jun = store.add_player("Jun").unwrap();
    for number in 2..MAX_PLAYERS {
        store.add_player(&format!("{number} 나도윤")).unwrap();
    }
    assert_eq!(store.add_player("Mina"), Err(PlayerError::TooMany));
    assert!(store.players().iter().map(|player| player.colour).eq(0..40));
    finish(store.delete_player(&jun)).unwrap();
    assert_eq!(store.add_player("Jun").unwrap().colour, 1);
}

#[test]
fn a_new_player_starts_in_the_language_of_whoever_added_them() {
    let device = Device::default();
    device.slots.borrow_mut().insert("language".into(), "ko".into());
    let jun = add(&device.open_tab().store, "Jun");
    assert_eq!(device.slots.borrow()[&format!("{}/language", jun.folder())], "ko");
}

#[test]
fn with_full_storage_nobody_is_added_and_a_name_lasts_for_the_visit() {
    let tab = Device::default().open_tab();
    tab.faults.slot_writes.set(true);
    assert_eq!(tab.store.add_player("Jun"), Err(PlayerError::Storage));
    assert_eq!(tab.store.rename_player(&tab.store.player(), "Mina"), Ok(()));
    assert_eq!((tab.store.players().len(), name(&tab.store).unwrap()), (1, "Mina".to_owned()));
    assert_eq!(tab.store.warnings(), [StorageWarning::CannotSave]);
}

#[test]
fn a_deletion_that_is_cut_at_any_write_is_finished_later_and_touches_nobody_else() {
    for (place, gone, kept) in [(0, "ONE", "TWO"), (1, "TWO", "ONE")] {
        for writes in 1.. {
            let (device, tab, players) = shared_device();
            let kept_before = traces(&device, &tab, kept);
            let player = players[place].player();
            tab.faults.writes_left.set(Some(writes));
            let _ = finish(tab.store.delete_player(&player));
            let next = reload(&device, &tab);
            assert_eq!(next.store.players().len(), 1);
            assert_eq!(next.store.folder(), players[1 - place].folder());
            if next.store.has_left_to_delete() {
                finish(next.store.finish_deleting()).unwrap();
            }
            assert_eq!(traces(&device, &next, gone), 0, "after {writes} writes");
            assert_eq!(traces(&device, &next, kept), kept_before);
            assert!(!next.store.has_left_to_delete());
            if !tab.faults.is_dead() {
                break;
            }
        }
    }
}

#[test]
fn nobody_is_deleted_without_the_database_and_the_last_player_never() {
    let (_, tab, [one, two]) = shared_device();
    tab.faults.database.set(true);
    assert_eq!(finish(one.delete_player(&two.player())), Err(PlayerError::Storage));
    tab.faults.database.set(false);
    assert_eq!(finish(one.delete_player(&one.player())), Ok(()));
    assert_eq!(finish(one.delete_player(&two.player())), Err(PlayerError::OnlyPlayer));
}

#[test]
fn a_tab_that_slept_through_its_players_deletion_writes_nothing_and_moves_on() {
    for (place, mark) in [(0, "ONE"), (1, "TWO")] {
        let (device, tab, players) = shared_device();
        let gone = tab.store.switch_to(&players[place].player());
        tab.faults.slot_writes.set(true);
        gone.update(&guesswork_storage::Slot::new("unsaved"), |_| Some(game(mark, "b")));
        gone.sleep();
        tab.faults.is_suspended.set(true);
        finish(device.open_tab().store.delete_player(&gone.player())).unwrap();

        tab.faults.slot_writes.set(false);
        gone.update(&free_game(), |_| Some(game(mark, "c!")));
        type_draft(&gone, mark);
        assert!(finish(gone.save_all(&[game(mark, "d!")])).is_err());
        device.settle();
        gone.wake();
        gone.leave();
        assert_eq!(traces(&device, &tab, mark), 0);
        assert!(gone.current() == players[1 - place]);
    }
}

#[test]
fn erasing_everything_leaves_one_player_with_nothing() {
    let (device, tab, [one, two]) = shared_device();
    tab.store.switch_to(&two.player());
    finish(two.erase_everything()).unwrap();
    two.update(&free_game(), |_| Some(game("late", "a!")));
    device.settle();
    assert!(two.current() == one);
    assert_eq!(traces(&device, &tab, ""), 0);
}
