//! `localStorage`, under our prefix. Any call may fail.

use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::Storage;

/// Sites of one owner on GitHub Pages share an origin, and so share storage.
const PREFIX: &str = "guesswork:";

/// The browser's storage threw, or did not answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

fn local() -> Result<Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError)
}

/// Whether the browser keeps nothing at all for this site.
pub fn is_blocked() -> bool {
    local().is_err()
}

pub fn get(key: &str) -> Result<Option<String>, StorageError> {
    local()?.get_item(&[PREFIX, key].concat()).map_err(|_| StorageError)
}

/// `None` removes the key.
pub fn set(key: &str, value: Option<&str>) -> Result<(), StorageError> {
    let (local, key) = (local()?, [PREFIX, key].concat());
    value
        .map_or_else(|| local.remove_item(&key), |value| local.set_item(&key, value))
        .map_err(|_| StorageError)
}

pub fn keys() -> Result<Vec<String>, StorageError> {
    let (local, mut keys) = (local()?, Vec::new());
    for index in 0..local.length().map_err(|_| StorageError)? {
        let key = local.key(index).map_err(|_| StorageError)?;
        keys.extend(key.and_then(|key| key.strip_prefix(PREFIX).map(str::to_owned)));
    }
    Ok(keys)
}

/// Calls `changed` when another tab has written.
pub fn on_change(changed: fn()) -> EventListener {
    EventListener::new(&window(), "storage", move |_| changed())
}

/// Asks the browser not to clear our data when space is short. It may say no.
pub async fn ask_to_persist() -> bool {
    let navigator = window().navigator();
    if !super::has(&navigator, "storage") || !super::has(&navigator.storage(), "persist") {
        return false;
    }
    super::settled(navigator.storage().persist()).await.is_some_and(|granted| granted.is_truthy())
}
