//! Turns what format versions 1 to 3 stored into today's lines. Nothing else knows that there were other formats.
//!
//! This file only looks for old data; the rest loads when it finds some. Each new line is written before its
//! old one is dropped, so the upgrade can be cut off anywhere and run again. It does run again, for what a tab
//! of an old build stores later. All of it is the first player's, and is dropped if they have been deleted.

mod backup;
mod chores;
mod learning;
mod lines;
mod receipts;
mod records;
mod slots;
mod teaching;
#[cfg(test)]
pub mod tests;

use std::cell::Cell;

use guesswork_storage::backend::{Access, Stored, Task};
use guesswork_storage::line::UNREAD;
use guesswork_storage::{StorageError, Store};

pub use self::backup::BackupReader;
use crate::parts::{NotLoaded, lazy_fn};

const OLD_DRAFT: &str = "list-draft";
/// How the keys of old slots start.
const OLD_SLOTS: [&str; 6] = ["slot/", "run/", "deck/", "waiting/", "settings", OLD_DRAFT];
/// How the keys of old records start.
const OLD_RECORDS: [&str; 4] = ["game/", "list/", "event/", "unknown/"];

lazy_fn!(async fn load_slots_upgrade() -> fn(Store, u64) -> Task<'static, ()> = slots::upgrade, in upgrade);
lazy_fn!(async fn load_records_upgrade() -> fn(Store) -> Task<'static, Stored<()>> = records::upgrade, in upgrade);
lazy_fn!(async fn load_chores() -> fn(Store) -> Task<'static, Stored<()>> = chores::finish, in backups);

/// Whether a player's chores have been looked for during this visit.
#[derive(Default)]
struct ChoresTried(Cell<bool>);

/// Call it before any slot is read, and again when the player may have been in an old tab. `now` is in Unix milliseconds.
pub async fn upgrade_slots(store: &Store, now: u64) -> Result<(), NotLoaded> {
    let store = &store.first();
    // If they cannot be listed, they stay where they are until the next visit.
    let keys = store.slot_backend().keys().unwrap_or_default();
    receipts::drop_expired(store, &keys, now);
    if keys.iter().any(|key| is_to_upgrade(store, key)) || store.own_line(OLD_DRAFT).is_some() {
        load_slots_upgrade().await?(store.clone(), now).await;
    }
    Ok(())
}

/// The store's preparation: no record is read while old ones are still to be upgraded.
pub fn upgrade_records(store: Store) -> Task<'static, Stored<()>> {
    Box::pin(async move {
        if has_records_under(&store, &OLD_RECORDS).await? {
            let upgrade = load_records_upgrade().await.map_err(|NotLoaded| StorageError)?;
            upgrade(store.first()).await?;
        }
        if !store.for_visit::<ChoresTried>().0.replace(true)
            && (store.has_left_to_delete() || has_records_under(&store, &[&store.locate(UNREAD)]).await?)
            && let Ok(finish) = load_chores().await
        {
            // Nothing on show depends on them, so they can wait for the next visit.
            let _ = finish(store).await;
        }
        Ok(())
    })
}

/// Whether `key` is an old slot that holds something which has not been upgraded.
fn is_to_upgrade(store: &Store, key: &str) -> bool {
    OLD_SLOTS.iter().any(|start| key.starts_with(start))
        && store.slot_backend().get(key) != Ok(None)
        && !receipts::is_upgraded(store, key)
}

async fn has_records_under(store: &Store, prefixes: &[&str]) -> Stored<bool> {
    let transaction = store.record_backend().begin(Access::Read).await?;
    for prefix in prefixes {
        if !transaction.keys(prefix, Some(1)).await?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}
