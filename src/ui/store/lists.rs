//! A teacher's saved lists.

use super::{answered, read_records, report};
use crate::browser::records;
use crate::formats::save::{Saved, list_id};
use crate::formats::word_list::SharedList;

pub(super) const LISTS: &str = "list/";

pub(super) fn list_record(list: &SharedList) -> (String, String) {
    ([LISTS, &list_id(list)].concat(), list.to_line())
}

pub async fn lists() -> Vec<SharedList> {
    read_records(LISTS).await.unwrap_or_default()
}

/// Saves `list`, and only then removes the one that it is an edit of. Tells whether it was saved.
pub async fn save_list(list: &SharedList, replaces: Option<String>) -> bool {
    let (key, line) = list_record(list);
    let saved = report(records::put(key, line).await);
    if let Some(old) = replaces.filter(|old| saved && *old != list_id(list)) {
        delete_list(&old).await;
    }
    saved
}

pub async fn delete_list(id: &str) {
    answered(records::remove_all(&[LISTS, id].concat()).await);
}
