//! Everything at once: exporting, importing and erasing. Each gives `None` if storage fails.

use super::history::{GAMES, round_record};
use super::lists::{LISTS, list_record};
use super::{answered, read_records};
use crate::browser::{records, storage};
use crate::formats::backup::Backup;

pub async fn backup() -> Option<Backup> {
    Some(Backup { rounds: read_records(GAMES).await?, lists: read_records(LISTS).await? })
}

/// Adds all that is new in `imported`, and returns it; or adds nothing.
pub async fn merge(imported: Backup) -> Option<Backup> {
    let new = imported.missing_from(&backup().await?);
    let records: Vec<_> =
        new.rounds.iter().map(round_record).chain(new.lists.iter().map(list_record)).collect();
    records::put_all(&records).await.ok().map(|()| new)
}

pub async fn erase_everything() -> Option<()> {
    answered(records::remove_all("").await)?;
    storage::keys("").iter().for_each(|key| storage::remove(key));
    Some(())
}
