//! The word packs. Each file is fetched when a choice first needs it, and then kept.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use guesswork::engine::hangman::{Entry, Word};
use guesswork_storage::backend::Task;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::callbacks::{Counter, use_counter, use_rerender};
use super::effects::use_layout_effect;
use crate::parts::lazy_fn;
use crate::platform::files;
use crate::words::catalogue::{Catalogue, load_catalogue};
use crate::words::category_file::Category;
use crate::words::pack::{self, GradedWord, Pack, Sought};
use crate::words::pack_file::{self, CATALOGUE, CLASSIC, FileSet};
use crate::words::selection::Selection;

// The classic game deals without it.
lazy_fn!(async fn load_fetch() -> fn(FileSet, usize) -> Task<'static, Option<()>> = fetch_task, in packs);

thread_local! {
    static FETCHED: RefCell<Fetched> = RefCell::new(Fetched { files: 0, words: pack_file::classic().into(), catalogue: None });
}

/// The files that have been fetched, and their words with the classic ones.
struct Fetched {
    files: FileSet,
    words: Rc<[GradedWord]>,
    catalogue: Option<&'static Catalogue>,
}

#[derive(Clone)]
pub struct Packs {
    /// They may be more than were asked for.
    pub words: Rc<[GradedWord]>,
    pub catalogue: Option<&'static Catalogue>,
    /// Whether all that was asked for has come.
    pub ready: bool,
    /// Present when the fetch has failed.
    pub retry: Option<Callback<()>>,
}

impl Packs {
    pub fn find(&self, word: &Word) -> Option<&GradedWord> {
        pack::find(&self.words, word)
    }

    pub fn category(&self, id: &str) -> Option<&'static Category> {
        self.catalogue?.category(id)
    }

    pub fn entries(&self, selection: Selection) -> Vec<&Entry> {
        selection.entries(&self.words, self.catalogue)
    }

    /// The meaning and the clue that `pack` has for `word`.
    pub fn entry(&self, pack: Pack, word: &Word) -> Option<&Entry> {
        if let Pack::Category(id) = pack
            && let Some(category) = self.category(id)
        {
            return category.entries.iter().find(|entry| entry.word == *word);
        }
        Some(&self.find(word)?.entry)
    }
}

fn missing(wanted: FileSet) -> FileSet {
    FETCHED.with_borrow(|fetched| wanted & !fetched.files)
}

fn fetch_task(wanted: FileSet, tries: usize) -> Task<'static, Option<()>> {
    Box::pin(fetch(wanted, tries))
}

async fn fetch(wanted: FileSet, tries: usize) -> Option<()> {
    // Every request is sent before any is awaited.
    let requests: Vec<_> =
        pack_file::paths(wanted).map(|(file, path)| (file, files::fetch_text(&path, tries))).collect();
    if wanted & CATALOGUE != 0
        && let Ok(catalogue) = load_catalogue().await
    {
        FETCHED.with_borrow_mut(|fetched| {
            fetched.files |= CATALOGUE;
            fetched.catalogue = Some(catalogue());
        });
    }
    for (file, request) in requests {
        let text = request.await?;
        if missing(file) != 0 {
            let words = FETCHED.with_borrow(|fetched| pack_file::joined(&fetched.words, file, &text))?;
            FETCHED.with_borrow_mut(|fetched| {
                fetched.files |= file;
                fetched.words = words.into();
            });
        }
    }
    Some(())
}

/// The classic words, and those of `pack`.
#[hook]
pub fn use_packs(pack: Pack) -> Packs {
    use_files(pack_file::files_of(pack))
}

/// The packs' rows for `words`. A word's other files are fetched only if those of `likely` lack it.
#[hook]
pub fn use_packs_for(words: &[Sought<'_>], likely: Pack) -> Packs {
    let first = use_files(pack_file::files_of(likely) | CLASSIC);
    let mut more = 0;
    for sought in words {
        let files = pack_file::files_of(sought.pack());
        if first.ready && missing(files) & !more != 0 && first.find(sought.word).is_none() {
            more |= files;
        }
    }
    let all = use_files(more);
    if more == 0 { first } else { all }
}

/// The classic words, and the files that are `wanted`.
#[hook]
pub fn use_files(wanted: FileSet) -> Packs {
    let Counter { count: tries, increment: retry } = use_counter();
    let rerender = use_rerender();
    let attempt = (wanted, tries);
    let attempt_ended = use_memo(attempt, |_| Cell::new(false));
    use_layout_effect(attempt, {
        let attempt_ended = attempt_ended.clone();
        move || {
            spawn_local(async move {
                if missing(wanted) != 0
                    && let Ok(fetch) = load_fetch().await
                {
                    fetch(missing(wanted), tries).await;
                }
                attempt_ended.set(true);
                rerender.emit(());
            });
        }
    });
    let ready = missing(wanted) == 0;
    Packs {
        words: FETCHED.with_borrow(|fetched| fetched.words.clone()),
        catalogue: FETCHED.with_borrow(|fetched| fetched.catalogue),
        ready,
        retry: if attempt_ended.get() && !ready { Some(retry) } else { None },
    }
}
