//! Where rounds are saved: each way of playing has a slot, and a round that ends becomes a record under its id.

use std::cmp::Ordering;

use guesswork::engine::Date;
use guesswork_storage::{Merge, Record, Saved, Slot, StorageError, Store};

use super::challenge;
use super::round::{Origin, Round, sort_by_ending};
use crate::game_kind::Kind;
use crate::saved_form::is_plain_id;

impl Saved for Round {
    const KIND: &'static str = "round";

    fn is_valid(&self) -> bool {
        is_plain_id(self.id()) && (self.meta().ended.is_none() || self.outcome().is_some())
    }

    fn gives_way_to(&self, arriving: &Self) -> bool {
        arriving.under_way() && !self.under_way() && (self.untouched() || self.id() != arriving.id())
    }

    fn record_key(&self) -> Option<String> {
        Some(Self::key(self.id()))
    }
}

impl Record for Round {
    const MERGE: Merge<Self> =
        Merge::FirstEnding { is_same_ending: |one, other| !one.clashes_with(other), order };

    fn record_id(&self) -> String {
        self.id().to_owned()
    }
}

/// The first real attempt stands: one on the puzzle's day before a late one, and then the earlier.
fn order(one: &Round, other: &Round) -> Ordering {
    let is_late = |round: &Round| matches!(round.meta().origin, Origin::Daily { on_time: false, .. });
    let ended = |round: &Round| round.meta().ended.map(|end| end.epoch_millis);
    is_late(one).cmp(&is_late(other)).then(ended(one).cmp(&ended(other)))
}

/// A slot whose round joins the history as it ends.
pub fn counted_slot(id: &str) -> Slot<Round> {
    Slot::new(id).on_save(record_if_ended)
}

pub fn record_if_ended(store: &Store, round: &Round) {
    if round.meta().ended.is_some() {
        store.save(round);
        store.ask_to_persist();
    }
}

pub fn free_game_slot(kind: Kind) -> Slot<Round> {
    counted_slot(kind.slug())
}

pub fn colours_slot() -> Slot<Round> {
    counted_slot("colours")
}

/// One game's finished dailies, in no particular order.
pub async fn dailies(store: &Store, kind: Kind) -> Result<Vec<Round>, StorageError> {
    // Only a daily's id starts with the name of its game, so the rest of the history is not read.
    store.search(kind.slug(), "").await
}

/// Every finished round, in the order in which they ended.
pub async fn all(store: &Store, today: Date) -> Result<Vec<Round>, StorageError> {
    let mut rounds = store.all().await?;
    sort_by_ending(&mut rounds, today);
    Ok(rounds)
}

/// The round that the player finished and then shared, if `linked` came from that link.
pub async fn source_of(store: &Store, linked: &Round) -> Result<Option<Round>, StorageError> {
    let candidates = with_secret(store, &linked.secret()).await?;
    Ok(candidates.into_iter().find(|played| challenge::is_result_of(linked, played)))
}

/// The finished rounds that had `secret`, and any in which it was a guess.
pub async fn with_secret(store: &Store, secret: &str) -> Result<Vec<Round>, StorageError> {
    store.search("", &format!("\"{secret}\"")).await
}
