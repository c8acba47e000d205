//! Lines in the database. A new one waits in `localStorage` until the database has it, so that neither
//! closing the tab nor a failing database can lose it.

use wasm_bindgen_futures::spawn_local;
use web_sys::IdbTransactionMode::{Readonly, Readwrite};

use super::changes::{Change, announce};
use super::local;
use super::trouble::Trouble;
use crate::browser::database::{self, Transaction};
use crate::browser::storage::StorageError;
use crate::formats::envelope::checksum;
use crate::formats::save::{SaveError, Saved};
use crate::player::round::Round;

pub const GAMES: &str = "game/";
pub const LISTS: &str = "list/";
/// Imported lines that only a later release can read, by their checksums.
pub const UNKNOWN: &str = "unknown/";
const WAITING: &str = "waiting/";

/// Stores one record. It can be read back as soon as this is called, before the future is awaited.
pub fn put(key: &str, line: &str) -> impl Future<Output = Result<(), StorageError>> + use<> {
    let waiting = [WAITING, key].concat();
    let first = local::get(&waiting).filter(|first| stands(first, line));
    let kept = local::set(&waiting, Some(first.as_deref().unwrap_or(line)));
    async move { store_waiting().await.or(kept) }
}

/// Whether `first` stays when `second` arrives under the same key. A round's first ending does; the
/// same ending may come again, with a meaning that has been looked up since.
fn stands(first: &str, second: &str) -> bool {
    match (Round::from_line(first), Round::from_line(second)) {
        (Ok(first), Ok(second)) if first != second => first.clashes_with(&second),
        (Err(SaveError::Newer), _) => true,
        _ => first == second,
    }
}

async fn store_waiting() -> Result<(), StorageError> {
    let transaction = Transaction::begin(Readwrite).await?;
    // Read only now, so that nothing which was erased meanwhile comes back.
    let waiting = local::entries(WAITING);
    for (key, line) in &waiting {
        let key = &key[WAITING.len()..];
        match transaction.get(key).await? {
            Some(stored) if stands(&stored, line) => continue,
            Some(stored) if key.starts_with(GAMES) && Round::from_line(&stored).is_err() => {
                transaction.put(&format!("damaged/{key}/{:08x}", checksum(stored.as_bytes())), &stored)?;
            }
            _ => {}
        }
        transaction.put(key, line)?;
    }
    transaction.commit().await?;
    for (key, _) in waiting.iter().filter(|(key, line)| local::get(key).as_ref() == Some(line)) {
        // One that stays is only stored again.
        let _ = local::set(key, None);
    }
    if !waiting.is_empty() {
        announce(Change::Records);
    }
    Ok(())
}

/// The lines of the records whose keys start with `prefix`, those that are waiting included.
pub async fn lines(prefix: &str) -> Result<Vec<String>, StorageError> {
    let waiting = local::entries(&[WAITING, prefix].concat());
    let transaction = match Transaction::begin(Readonly).await {
        Ok(transaction) => transaction,
        Err(_) if database::is_absent() => return Ok(waiting.into_iter().map(|(_, line)| line).collect()),
        Err(error) => return Err(error),
    };
    let mut lines = transaction.get_all(prefix).await?;
    for (key, line) in &waiting {
        if transaction.get(&key[WAITING.len()..]).await?.is_none() {
            lines.push(line.clone());
        }
    }
    if !waiting.is_empty() {
        // If this fails too, they wait on.
        spawn_local(async { store_waiting().await.unwrap_or_default() });
    }
    Ok(lines)
}

/// An unreadable record stays where it is, for a later release or a person to read.
pub async fn read<T: Saved>(prefix: &str) -> Result<Vec<T>, StorageError> {
    let lines = lines(prefix).await?;
    Ok(lines
        .iter()
        .filter_map(|line| T::from_line(line).inspect_err(Trouble::note_unreadable).ok())
        .collect())
}

/// The line under `key` that has not reached the database yet.
pub fn waiting(key: &str) -> Option<String> {
    local::get(&[WAITING, key].concat())
}

/// Removes the records whose keys start with `prefix`, or none of them.
pub async fn remove_all(prefix: &str) -> Result<(), StorageError> {
    match Transaction::begin(Readwrite).await {
        Ok(transaction) => {
            transaction.remove_all(prefix)?;
            transaction.commit().await?;
        }
        Err(_) if database::is_absent() => {}
        Err(error) => return Err(error),
    }
    for (key, _) in local::entries(&[WAITING, prefix].concat()) {
        local::set(&key, None).or_else(|error| if database::is_absent() { Ok(()) } else { Err(error) })?;
    }
    Ok(())
}
