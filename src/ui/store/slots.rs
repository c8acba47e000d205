//! Small things that are needed at once: the settings, and games in progress.

use super::report;
use crate::browser::storage;
use crate::formats::envelope::checksum;
use crate::formats::save::{Salvaged, SaveError, Saved, is_newer};
use crate::i18n::Lang;
use crate::ui::notices::Notice;

pub const SETTINGS: &str = "settings";
/// `boot.js` reads it too, before the wasm arrives.
const LANGUAGE: &str = "language";

/// The key of a game in progress. Each way of playing has its own name, so none overwrites another.
pub fn slot(name: &str) -> String {
    ["slot/", name].concat()
}

pub fn save_language(lang: Lang) {
    report(storage::set(LANGUAGE, lang.tag()));
}

pub fn save(key: &str, value: &dyn Saved) {
    if holds_newer(key) {
        storage::set_for_this_visit(key, &value.to_line());
    } else {
        report(storage::set(key, &value.to_line()));
    }
}

pub fn forget(key: &str) {
    if holds_newer(key) {
        storage::forget_for_this_visit(key);
    } else {
        storage::remove(key);
    }
}

fn holds_newer(key: &str) -> bool {
    storage::get_saved(key).is_some_and(|line| is_newer(&line))
}

/// What is saved under `key`, or as much of it as can be read.
pub fn load<T: Saved>(key: &str) -> Option<T> {
    let line = storage::get(key)?;
    match T::salvage(&line) {
        Ok(Salvaged { value, whole: true }) => Some(value),
        Ok(Salvaged { value, whole: false }) => {
            set_aside(key, &line);
            save(key, &value);
            Some(value)
        }
        Err(SaveError::Damaged) => {
            set_aside(key, &line);
            None
        }
        Err(SaveError::Newer) => {
            Notice::SaveNewer.raise();
            None
        }
    }
}

fn set_aside(key: &str, line: &str) {
    Notice::SaveDamaged.raise();
    if report(storage::set(&format!("damaged/{key}/{:08x}", checksum(line.as_bytes())), line)) {
        storage::remove(key);
    }
}
