//! Whose data an import adds to, and the roster that it leaves.

use super::Kinds;
use super::import::ImportError;
use super::players::{self, Cast, TooMany};
use crate::backend::{StorageError, Stored, Transaction};
use crate::players::{ROSTER, Roster};
use crate::store::Store;

pub struct Plan {
    /// A handle for each of the backup's players, in its order.
    pub owners: Vec<Store>,
    /// How many of them the device did not have.
    pub new_players: usize,
    /// Whether the backup's slots take the place of the device's. They do where several players arrive at a
    /// device that holds nothing, whose options are then nobody's.
    pub replaces_slots: bool,
    /// The roster's slot when the plan was made.
    before: Option<String>,
    /// `None` for an earlier release's backup, which joins the current player.
    after: Option<Roster>,
}

impl Plan {
    pub async fn make(
        store: &Store,
        transaction: &dyn Transaction,
        kinds: Kinds,
        cast: Option<Cast>,
    ) -> Result<Self, ImportError> {
        let Some(Cast { players: arriving }) = cast else {
            let before = store.slots.get(ROSTER);
            return Ok(Self {
                owners: vec![store.clone()],
                new_players: 0,
                replaces_slots: false,
                before,
                after: None,
            });
        };
        let holds_nothing = holds_nothing(store, transaction, kinds).await?;
        let before = store.slots.get(ROSTER);
        let mut roster = store.roster_to_edit()?;
        let replaces_slots = holds_nothing && arriving.len() > 1;
        let players_before = if replaces_slots { 0 } else { roster.players.len() };
        if holds_nothing {
            players::stand_in_for(&mut roster.players[0], &arriving[0]);
        }
        let places =
            players::merge(&mut roster.players, &arriving, kinds.is_same_name, || store.new_folder())
                .map_err(|TooMany { players }| ImportError::TooManyPlayers(players))?;
        Ok(Self {
            owners: places.iter().map(|&place| store.of(&roster.players[place])).collect(),
            new_players: roster.players.len() - players_before,
            replaces_slots,
            before,
            after: Some(roster),
        })
    }

    /// The roster goes first, so that a reload in between leaves no records that are nobody's.
    pub async fn commit(&self, store: &Store, transaction: Box<dyn Transaction>) -> Stored<()> {
        let Some(roster) = &self.after else { return transaction.commit().await };
        if store.slots.get(ROSTER) != self.before {
            // Another tab has changed the players, and the plan may no longer be right.
            return Err(StorageError);
        }
        if self.new_players > 0 {
            store.write_roster(roster)?;
        } else {
            store.write_roster_or_keep(roster);
        }
        let committed = transaction.commit().await;
        if committed.is_err() && store.roster() == *roster {
            store.warn_if_unsaved(store.slots.set(ROSTER, self.before.as_deref()));
        }
        store.follow_players();
        committed
    }
}

/// Whether the device has one player, with no name, no record and nothing begun.
async fn holds_nothing(store: &Store, transaction: &dyn Transaction, kinds: Kinds) -> Stored<bool> {
    if store.players().len() > 1 || store.player().name.is_some() {
        return Ok(false);
    }
    for &kind in kinds.slots {
        if store.filled_slots(kind)?.iter().any(|slot| (kinds.is_begun)(&slot.line)) {
            return Ok(false);
        }
    }
    Ok(transaction.keys(&store.locate(""), Some(1)).await?.is_empty())
}
