//! `#/lists`: the list being made, and the saved ones.

use std::rc::Rc;

use yew::prelude::*;

use super::editor::Editor;
use super::saved_lists::SavedLists;
use crate::browser::focus;
use crate::formats::save::list_id;
use crate::state::list_editor::{Action, State};
use crate::ui::hooks::{sends, sets, use_counter, use_during_render, use_loaded};
use crate::ui::parts::{Screen, question};
use crate::ui::shell::use_lang;
use crate::ui::store;

const DRAFT: &str = "list-draft";
/// In bytes. A longer text could take the room that games in progress need.
const MAX_DRAFT: usize = 500_000;

#[function_component]
pub fn Lists() -> Html {
    let t = use_lang();
    let state = use_reducer(|| State::new(store::load(DRAFT).unwrap_or_default()));
    use_during_render((state.draft.clone(), state.unsaved), || {
        let worth_keeping = state.at_risk() && state.draft.text.len() <= MAX_DRAFT;
        if worth_keeping { store::save(DRAFT, &state.draft) } else { store::forget(DRAFT) }
    });
    let (version, reload) = use_counter();
    let lists = use_loaded(version, async {
        let mut lists = store::lists().await;
        lists.sort_unstable_by(|one, other| one.list.name.cmp(&other.list.name));
        lists.into_iter().map(|list| (list_id(&list), Rc::new(list))).collect::<Vec<_>>()
    });
    let lists = lists.unwrap_or_default();

    // An action that would replace unsaved text waits here for the teacher's answer.
    let held = use_state(|| None::<Action>);
    let (acting, holding) = (state.clone(), held.setter());
    let on_action = Callback::from(move |action| match action {
        Action::Edit(_) | Action::Clear if acting.at_risk() => holding.set(Some(action)),
        _ => acting.dispatch(action),
    });
    let on_edit = on_action.reform(|list| {
        focus::move_to("textarea");
        Action::Edit(list)
    });
    let saved_ids: Vec<String> = lists.iter().map(|(id, _)| id.clone()).collect();
    let texts = [t.discard_question(), t.discard_cost(), t.discard()];
    html! {
        <Screen title={t.lists()}>
            <div class="page">
                <Editor state={(*state).clone()} {saved_ids} {on_action} on_saved={reload.clone()} />
                if !lists.is_empty() {
                    <SavedLists {lists} {on_edit} on_deleted={reload} />
                }
                if let Some(action) = (*held).clone() {
                    { question(t, texts, sends(&state, action), sets(&held, None)) }
                }
            </div>
        </Screen>
    }
}
