//! `#/lists`: the list being made, and the saved ones.

mod actions;
mod csv_button;
mod editor;
mod preview;
mod saved_lists;
mod share_card;

use std::rc::Rc;

use yew::prelude::*;

use self::editor::Editor;
use self::saved_lists::SavedLists;
use crate::browser::focus;
use crate::formats::word_list::SavedList;
use crate::state::list_editor::{Action, State};
use crate::store::{lists, slots};
use crate::ui::hooks::{Stored, dispatch_action, set_to, use_lang, use_records, use_saved_reducer};
use crate::ui::parts::{Screen, failure, question};

#[function_component]
pub fn Lists() -> Html {
    let t = use_lang();
    let (state, dispatch) =
        use_saved_reducer(slots::list_draft(), |draft| State::new(draft.unwrap_or_default()));
    let saved = use_records(lists::all());

    // An action that would replace unsaved text waits here for the teacher's answer.
    let held = use_state(|| None::<Action>);
    let (at_risk, acting, holding) = (state.at_risk(), dispatch.clone(), held.setter());
    let on_action = Callback::from(move |action| match action {
        Action::Edit(_) | Action::Clear if at_risk => holding.set(Some(action)),
        _ => acting.emit(action),
    });
    let on_edit = on_action.reform(|saved: SavedList| {
        focus::move_to("textarea");
        Action::Edit(Rc::new(saved.shared))
    });
    let (saved_ids, saved_lists): (Vec<String>, Html) = match saved {
        Stored::Ready(lists) => (
            lists.iter().map(|saved| saved.shared.content_id()).collect(),
            html! { <SavedLists {lists} {on_edit} /> },
        ),
        Stored::Failed(retry) => (Vec::new(), failure(t, t.storage_not_answering(), retry)),
        Stored::Waiting => Default::default(),
    };
    let texts = [t.discard_question(), t.discard_cost(), t.discard()];
    html! {
        <Screen title={t.lists()}>
            <div class="page wide">
                <Editor {state} {saved_ids} {on_action} />
                { saved_lists }
                if let Some(action) = (*held).clone() {
                    { question(t, texts, dispatch_action(&dispatch, action), set_to(&held, None)) }
                }
            </div>
        </Screen>
    }
}
