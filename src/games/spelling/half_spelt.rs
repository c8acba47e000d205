//! Keeps the letters of a word that is being spelt through a reload, or a visit to another screen.

use guesswork::engine::hangman::Word;
use guesswork_storage::Store;

/// Under this key the tab has two lines: the word, and what has been typed of it.
const KEY: &str = "half-spelt";

/// What this tab had typed of `word`.
pub fn read(store: &Store, word: &Word) -> String {
    let line = store.own_line(KEY).unwrap_or_default();
    match line.split_once('\n') {
        Some((kept, typed)) if kept == word.tagged() => typed.to_owned(),
        _ => String::new(),
    }
}

pub fn keep(store: &Store, word: &Word, typed: &str) {
    if typed.is_empty() {
        store.remove_own_line(KEY);
    } else {
        // A few letters are not worth a warning.
        let _ = store.set_own_line(KEY, &format!("{}\n{typed}", word.tagged()));
    }
}
