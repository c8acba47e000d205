//! The words of a lesson's source, in the order in which they are taught.

use std::rc::Rc;

use guesswork::engine::hangman::Entry;
use yew::prelude::*;

use super::plan::Source;
use crate::features::lists::library;
use crate::features::lists::shared_list::SharedList;
use crate::i18n::Lang;
use crate::widgets::hooks::{Stored, use_lang, use_packs, use_records};
use crate::words::pack::{GradedWord, KOREAN_SHELVES, Pack};
use crate::words::teaching;

#[derive(Default, PartialEq, Eq)]
pub struct Supply {
    pub name: String,
    pub words: Vec<Entry>,
}

pub enum SupplyStatus {
    Waiting,
    Failed { message: &'static str, retry: Callback<()> },
    Ready(Rc<Supply>),
}

impl Supply {
    fn of_pack(name: String, pack: Pack, graded: &[GradedWord]) -> Self {
        let words = teaching::in_order(pack, graded);
        Self { name, words: words.into_iter().map(|word| word.entry.clone()).collect() }
    }

    /// A list that has been deleted has no words.
    fn of_list(t: Lang, shared: Option<&SharedList>) -> Self {
        match shared {
            Some(shared) => {
                Self { name: t.list_title(&shared.list.name), words: shared.list.entries.clone() }
            }
            None => Self { name: t.list_not_found().to_owned(), words: Vec::new() },
        }
    }
}

fn shelf_name(t: Lang, shelf: &'static str) -> String {
    if KOREAN_SHELVES.contains(&shelf) { t.graded_name(Some(shelf)) } else { t.shelf(shelf).to_owned() }
}

/// It follows a list's edits. Give the component a new key when the list of `source` changes.
#[hook]
pub fn use_supply(source: &Source) -> SupplyStatus {
    let t = use_lang();
    let pack = source.pack().unwrap_or_default();
    let packs = use_packs(pack);
    let list_id = source.list_id().map(str::to_owned);
    let stored = use_records(async move |store| match list_id {
        Some(id) => library::find(store, &id).await,
        None => Ok(None),
    });
    let list = if let Stored::Ready(list) = &stored { (**list).clone() } else { None };
    let supply = use_memo((t, source.clone(), packs.ready, list), |(_, _, _, list)| match source {
        Source::Unchosen => Supply::default(),
        Source::Shelf(shelf) => Supply::of_pack(shelf_name(t, shelf), pack, &packs.words),
        Source::Topic { shelf, topic } => {
            Supply::of_pack(format!("{} · {}", shelf_name(t, shelf), t.topic(topic)), pack, &packs.words)
        }
        Source::List(_) => Supply::of_list(t, list.as_ref()),
    });
    match (packs.retry, stored) {
        (Some(retry), _) => SupplyStatus::Failed { message: t.packs_failed(), retry },
        (None, Stored::Failed(retry)) => SupplyStatus::Failed { message: t.storage_not_answering(), retry },
        (None, Stored::Ready(_)) if packs.ready => SupplyStatus::Ready(supply),
        (None, _) => SupplyStatus::Waiting,
    }
}
