//! `#/lists`: the list being made, and the saved ones.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::editor::Editor;
use crate::browser::focus;
use crate::formats::route::Route;
use crate::formats::save::list_id;
use crate::formats::word_list::SharedList;
use crate::state::list_editor::{Action, State};
use crate::ui::hooks::{maps, sets, use_before_paint, use_counter, use_loaded};
use crate::ui::parts::{Screen, button, link, question};
use crate::ui::shell::use_lang;
use crate::ui::store;

const DRAFT: &str = "list-draft";
/// In bytes. A longer text could take the room that games in progress need.
const MAX_DRAFT: usize = 500_000;

#[function_component]
pub fn Lists() -> Html {
    let t = use_lang();
    let state = use_reducer(|| State::new(store::load(DRAFT).unwrap_or_default()));
    use_before_paint((state.draft.clone(), state.unsaved), || {
        let worth_keeping = state.unsaved && (1..=MAX_DRAFT).contains(&state.draft.text.len());
        if worth_keeping { store::save(DRAFT, &state.draft) } else { store::forget(DRAFT) }
    });
    let (version, reload) = use_counter();
    let saved = use_loaded(version, async {
        let mut lists = store::lists().await;
        lists.sort_unstable_by(|one, other| one.list.name.cmp(&other.list.name));
        lists.into_iter().map(|list| (list_id(&list), list)).collect::<Vec<_>>()
    })
    .unwrap_or_default();
    let deleting = use_state(|| None::<usize>);

    let row = |(index, (id, list)): (usize, &(String, SharedList))| {
        let lists = saved.clone();
        let edit = maps(&state, move |()| {
            focus::move_to("[data-testid=list-text]");
            Action::Edit(lists[index].1.clone())
        });
        html! {
            <li class="row saved-list" key={id.as_str()}>
                <span><b>{ t.list_title(&list.list.name) }</b>{ " " }<small>{ t.words(list.list.entries.len()) }</small></span>
                <span class="actions">
                    { link("chip", &Route::SavedList(id.clone()), t.play()) }
                    { button("chip", t.edit_or_share(), edit) }
                    { button("chip", t.delete(), sets(&deleting, Some(index))) }
                </span>
            </li>
        }
    };
    let confirmation = deleting.and_then(|index| saved.get(index)).map(|(id, list)| {
        let (id, reload) = (id.clone(), reload.clone());
        let delete = Callback::from(move |()| {
            let (id, reload) = (id.clone(), reload.clone());
            spawn_local(async move {
                store::delete_list(&id).await;
                reload.emit(());
            });
        });
        question(
            t,
            [t.delete_question(), &t.list_title(&list.list.name), t.delete()],
            delete,
            sets(&deleting, None),
        )
    });
    html! {
        <Screen title={t.lists()}>
            <div class="page">
                <Editor state={(*state).clone()} on_action={maps(&state, |action| action)} on_saved={reload}
                    saved_ids={saved.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>()} />
                if !saved.is_empty() {
                    <section class="card">
                        <h2>{ t.saved_lists() }</h2>
                        <ul class="rows">{ for saved.iter().enumerate().map(row) }</ul>
                    </section>
                }
                { confirmation.unwrap_or_default() }
            </div>
        </Screen>
    }
}
