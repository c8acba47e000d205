//! The word packs, fetched on first use and then kept.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::callbacks::use_counter;
use super::loaded::use_loaded;
use crate::browser::files;
use crate::engine::hangman::{Entry, Word};
use crate::formats::pack_file::{self, GRADED_FILES};
use crate::player::pack::GradedWord;

thread_local! {
    /// The classic words at first, and all of them once they have been fetched.
    static WORDS: RefCell<Rc<[GradedWord]>> = RefCell::new(pack_file::classic().into());
}

#[derive(Clone)]
pub struct Packs {
    pub words: Rc<[GradedWord]>,
    /// Whether `words` holds all that was asked for.
    pub ready: bool,
    /// Present when the fetch has failed.
    pub retry: Option<Callback<()>>,
}

impl Packs {
    pub fn find(&self, word: &Word) -> Option<&Entry> {
        let mut entries = self.words.iter().map(|graded| &graded.entry);
        entries.find(|entry| entry.word.as_str().eq_ignore_ascii_case(word.as_str()))
    }
}

fn fetched() -> bool {
    WORDS.with_borrow(|words| words.last().is_some_and(|word| !word.classic))
}

async fn fetch(tries: usize) -> Option<()> {
    let mut words = pack_file::classic();
    // Every request is sent before any is awaited.
    for file in GRADED_FILES.map(|name| files::fetch_text(name, tries)) {
        words.extend(pack_file::graded(&file.await?)?);
    }
    WORDS.set(words.into());
    Some(())
}

/// The classic words, and the graded ones too from when `graded` is first true.
#[hook]
pub fn use_packs(graded: bool) -> Packs {
    let (tries, retry) = use_counter();
    let attempt = if graded { tries + 1 } else { 0 };
    let failed_attempt = use_loaded(attempt, async move {
        (graded && !fetched() && fetch(tries).await.is_none()).then_some(attempt)
    });
    let ready = !graded || fetched();
    let failed = !ready && failed_attempt.is_some_and(|failed| *failed == Some(attempt));
    Packs { words: WORDS.with_borrow(Rc::clone), ready, retry: failed.then_some(retry) }
}
