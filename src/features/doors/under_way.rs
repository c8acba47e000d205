//! Which games behind the doors have been begun and not finished. The selector's dots come from here too.

use guesswork_storage::{Slot, Store};

use crate::features::computer::game::ComputerGuessing;
use crate::features::duel::saved::computer_duel_slot;
use crate::features::friends::is_under_way_on_this_phone;
use crate::features::matches::contest::MatchRun;
use crate::features::matches::saved::with_ending;
use crate::game_kind::Kind;

/// `now` is in Unix milliseconds.
pub fn with_friends(store: &Store, kind: Kind, now: u64) -> bool {
    let has_match = kind == Kind::BullsCows && latest_match(store, now).is_some();
    has_match || is_under_way_on_this_phone(store, kind)
}

pub fn with_computer(store: &Store) -> bool {
    computer_duel(store) || computer_guessing(store)
}

/// Of the matches that are under way, the one that was played last.
pub fn latest_match(store: &Store, now: u64) -> Option<MatchRun> {
    let runs = store.read_every::<MatchRun>().into_iter().map(|run| with_ending(store, run));
    runs.filter(|run| run.is_under_way(now)).max_by_key(|run| run.last_played)
}

pub fn computer_duel(store: &Store) -> bool {
    store.read(&computer_duel_slot()).is_some_and(|duel| !duel.over())
}

pub fn computer_guessing(store: &Store) -> bool {
    store.read(&Slot::<ComputerGuessing>::only()).is_some_and(|game| game.begun() && !game.over())
}
