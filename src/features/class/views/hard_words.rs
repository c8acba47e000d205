//! The words that gave most trouble, and making a list of them.

use guesswork::engine::hangman::{Entry, Language};
use guesswork_import::word_list::{MAX_NAME, WordList};
use guesswork_storage::{StorageError, Store};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::features::class::model::WordTally;
use crate::features::lists::library;
use crate::features::lists::saved_list::SavedList;
use crate::features::lists::shared_list::SharedList;
use crate::i18n::Lang;
use crate::names::tidy_name;
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{use_lang, use_store};
use crate::widgets::{alert, button, link};

/// A pupil may have hundreds. The list that is made has them all.
const SHOWN: usize = 20;

/// `None` if there are no `words`. `note` says what stands beside each.
pub fn hard_words(
    t: Lang,
    title: &str,
    words: &[WordTally],
    list_name: &str,
    note: fn(Lang, &WordTally) -> String,
) -> Option<Html> {
    if words.is_empty() {
        return None;
    }
    let item = |tally: &WordTally| {
        let word = &tally.entry.word;
        html! { <li><b lang={word.language().tag()}>{ word.as_str() }</b>{ " " }<small>{ note(t, tally) }</small></li> }
    };
    let name = as_list_name(list_name);
    let entries: Vec<Entry> = words.iter().map(|word| word.entry.clone()).collect();
    Some(html! {
        <div class="finding">
            <h4>{ title }</h4>
            <ol class="hard-words">
                { for words.iter().take(SHOWN).map(item) }
                if words.len() > SHOWN {
                    <li>{ t.more_hard_words(words.len() - SHOWN) }</li>
                }
            </ol>
            <MakeList list={WordList { name, entries }} />
        </div>
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    list: WordList,
}

/// More results may change the words, and then they can be made a list again.
struct Made {
    list: WordList,
    ids: Result<Vec<String>, StorageError>,
}

#[function_component]
fn MakeList(Props { list }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let made = use_state(|| None::<Made>);
    let on_make = Callback::from({
        let list = list.clone();
        let made = made.setter();
        move |()| {
            let list = list.clone();
            let made = made.clone();
            let store = store.clone();
            spawn_local(async move {
                made.set(Some(Made { ids: save(&store, by_language(t, &list)).await, list }))
            });
        }
    });
    let content = match &*made {
        Some(Made { list: saved, ids: Ok(ids) }) if saved == list => html! {
            <>
                <p class="share-report">{ t.list_made() }</p>
                { link("button", &Route::Lists, t.teachers_tools()) }
                if let [id] = &ids[..] {
                    { link("button", &Route::Teams(id.clone()), t.class_game()) }
                    { link("button", &Route::Paper(id.clone()), t.print()) }
                }
            </>
        },
        Some(Made { ids: Err(_), .. }) => {
            html! { <>{ button("button", t.make_list(), on_make) }{ alert(t.list_not_saved()) }</> }
        }
        _ => button("button", t.make_list(), on_make),
    };
    html! { <div class="actions" role="status">{ content }</div> }
}

/// A list has one language, so a term in several makes a list for each, named after it.
fn by_language(t: Lang, words: &WordList) -> Vec<WordList> {
    let mut lists = Vec::new();
    for language in Language::ALL {
        let mut list = words.clone();
        list.entries.retain(|entry| entry.word.language() == language);
        if list.entries.len() < words.entries.len() {
            list.name = as_list_name(&format!("{} · {}", t.language_name(language), words.name));
        }
        if !list.entries.is_empty() {
            lists.push(list);
        }
    }
    lists
}

fn as_list_name(name: &str) -> String {
    tidy_name(name).chars().take(MAX_NAME).collect()
}

async fn save(store: &Store, lists: Vec<WordList>) -> Result<Vec<String>, StorageError> {
    let mut ids = Vec::new();
    for list in lists {
        ids.push(save_list(store, list).await?);
    }
    Ok(ids)
}

/// Its id comes from its content, so a second press makes no twin.
async fn save_list(store: &Store, list: WordList) -> Result<String, StorageError> {
    let meanings_shown = list.entries.iter().any(|entry| !entry.meaning.is_empty());
    let shared = SharedList { list, meanings_shown, ..SharedList::default() };
    let id = shared.content_id();
    if library::find(store, &id).await?.is_none() {
        library::save_all(store, vec![SavedList::new(&id, clock::epoch_millis(), shared)]).await?;
    }
    Ok(id)
}

#[cfg(test)]
mod tests {
    use guesswork::engine::hangman::Word;

    use super::*;

    #[test]
    fn lists_are_named_after_their_languages_only_if_there_are_several() {
        let names = |words: &[&str]| {
            let entry = |word| Entry {
                word: Word::from_tagged(word).unwrap(),
                meaning: String::new(),
                clue: String::new(),
            };
            let list = WordList { name: "Hard".into(), entries: words.iter().copied().map(entry).collect() };
            Vec::from_iter(by_language(Lang::English, &list).into_iter().map(|list| list.name))
        };
        assert_eq!(names(&["es:año", "es:niño"]), ["Hard"]);
        assert_eq!(names(&["es:año", "cat"]), ["English · Hard", "Spanish · Hard"]);
    }
}
