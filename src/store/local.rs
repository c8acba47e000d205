//! `localStorage`, with this page's own copy standing in wherever that fails.

use std::cell::RefCell;

use crate::browser::storage::{self, StorageError};

struct Copy {
    key: String,
    /// What the browser held when it could last be read.
    stored: Option<String>,
    /// What this page goes by. It differs from `stored` after a write that failed.
    value: Option<String>,
}

thread_local! {
    static COPIES: RefCell<Vec<Copy>> = const { RefCell::new(Vec::new()) };
}

/// Calls `using` with the copy of `key`, brought up to date, and with whether the browser could be read.
fn with_copy<T>(key: &str, using: impl FnOnce(&mut Copy, bool) -> T) -> T {
    let mut copy = COPIES
        .with_borrow_mut(|copies| Some(copies.swap_remove(copies.iter().position(|copy| copy.key == key)?)))
        .unwrap_or(Copy { key: key.to_owned(), stored: None, value: None });
    let read = storage::get(key);
    let readable = read.is_ok();
    // What another tab has stored since outranks what this one could not.
    if let Some(stored) = read.ok().filter(|stored| *stored != copy.stored) {
        (copy.value, copy.stored) = (stored.clone(), stored);
    }
    let answer = using(&mut copy, readable);
    if copy.stored.is_some() || copy.value.is_some() {
        COPIES.with_borrow_mut(|copies| copies.push(copy));
    }
    answer
}

pub fn get(key: &str) -> Option<String> {
    with_copy(key, |copy, _| copy.value.clone())
}

/// `None` removes the key. After an error, the value is kept until the page closes.
pub fn set(key: &str, value: Option<&str>) -> Result<(), StorageError> {
    set_unless(key, value, |_| false)
}

/// As [`set`], but a stored value that is `untouchable` stays, and so does one that cannot be read.
pub fn set_unless(key: &str, value: Option<&str>, untouchable: fn(&str) -> bool) -> Result<(), StorageError> {
    with_copy(key, |copy, readable| {
        copy.value = value.map(str::to_owned);
        if copy.stored.as_deref().is_some_and(untouchable) {
            return Ok(());
        }
        readable.then_some(()).ok_or(StorageError)?;
        storage::set(key, value).map(|()| copy.stored.clone_from(&copy.value))
    })
}

/// Each key that starts with `prefix`, with its value.
pub fn entries(prefix: &str) -> Vec<(String, String)> {
    let mut keys: Vec<String> =
        COPIES.with_borrow(|copies| copies.iter().map(|copy| copy.key.clone()).collect());
    for key in storage::keys().unwrap_or_default() {
        if key.starts_with(prefix) && !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys.retain(|key| key.starts_with(prefix));
    keys.into_iter().filter_map(|key| get(&key).map(|value| (key, value))).collect()
}

pub fn forget_copies() {
    COPIES.take();
}
