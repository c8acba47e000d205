//! A teacher's saved lists.

use super::changes::{Change, announce};
use super::records::{self, LISTS};
use super::trouble::Trouble;
use crate::browser::storage::StorageError;
use crate::formats::save::{Saved, list_id};
use crate::formats::word_list::SharedList;

pub async fn all() -> Result<Vec<SharedList>, StorageError> {
    records::read(LISTS).await
}

pub async fn find(id: &str) -> Result<Option<SharedList>, StorageError> {
    records::find(&[LISTS, id].concat()).await
}

/// Saves `list`, and only then removes the one that it is an edit of.
pub async fn save(list: &SharedList, replaces: Option<String>) -> Result<(), StorageError> {
    let id = list_id(list);
    let saved = records::put(&[LISTS, &id].concat(), &list.to_line()).await;
    Trouble::note_unsaved(saved);
    if let Some(old) = replaces.filter(|old| saved.is_ok() && *old != id) {
        // If this fails, both lists are kept, and the teacher can delete one.
        let _ = delete(&old).await;
    }
    announce(Change::Records);
    saved
}

pub async fn delete(id: &str) -> Result<(), StorageError> {
    records::remove_all(&[LISTS, id].concat()).await.map(|()| announce(Change::Records))
}
