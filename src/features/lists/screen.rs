//! The lists' part of the teacher's home: the list being made, and the saved ones.

use std::rc::Rc;

use guesswork_storage::{Change, Slot, Store};
use yew::prelude::*;

use super::draft::Drafts;
use super::editor::{Action, Editor, Opening, Purpose, State};
use super::saved_list::SavedList;
use super::saved_lists::SavedLists;
use crate::platform::{focus, page};
use crate::widgets::hooks::{
    Stored, dispatch_action, set_to, use_lang, use_layout_effect, use_records, use_saved_reducer, use_store,
};
use crate::widgets::{Question, failure, question, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What stands between the editor and the saved lists. `None` until it has been read.
    pub overview: Option<Html>,
}

#[function_component]
pub fn Lists(Props { overview }: &Props) -> Html {
    let t = use_lang();
    let (state, dispatch) =
        use_saved_reducer(Slot::only(), |drafts: Option<Drafts>| State::new(drafts.unwrap_or_default()));
    let saved = use_records(async |store| store.all::<SavedList>().await);
    use_leave_guard(state.has_unsaved_work());

    // An action that would drop unsaved work waits here for the teacher's answer.
    let unconfirmed = use_state(|| None::<Action>);
    let on_action = {
        let is_at_risk = state.draft.at_risk();
        let dispatch = dispatch.clone();
        let unconfirmed = unconfirmed.setter();
        Callback::from(move |action| match action {
            Action::Edit(_) | Action::Clear if is_at_risk => unconfirmed.set(Some(action)),
            Action::Discard(_) => unconfirmed.set(Some(action)),
            _ => dispatch.emit(action),
        })
    };
    let on_open = on_action.reform(|opening: Opening| {
        // Not the text area, which would bring up a phone's keyboard over the list.
        focus::move_to("#editor-title");
        // A card that is new brings itself into view, but another list's may be there already.
        if opening.purpose == Purpose::Share {
            page::reveal(".share-card");
        }
        Action::Edit(Box::new(opening))
    });

    let lists = match &saved {
        Stored::Ready(lists) => lists.clone(),
        Stored::Failed(_) | Stored::Waiting => Rc::default(),
    };
    let saved_lists = match saved {
        Stored::Ready(lists) => Some(html! { <SavedLists {lists} {on_open} /> }),
        Stored::Failed(retry) => Some(failure(t, t.storage_not_answering(), retry)),
        Stored::Waiting => None,
    };
    // They come together, or the later would push the earlier down.
    let cards = match (overview, saved_lists) {
        (Some(overview), Some(saved_lists)) => html! { <>{ overview.clone() }{ saved_lists }</> },
        _ => waiting(t),
    };
    let discard = Question { title: t.discard_question(), cost: t.discard_cost(), yes: t.discard() };
    html! {
        <>
            <Editor {state} {lists} {on_action} />
            { cards }
            if let Some(action) = (*unconfirmed).clone() {
                { question(t, discard, dispatch_action(&dispatch, action), set_to(&unconfirmed, None)) }
            }
        </>
    }
}

/// Has the browser ask before the tab closes, if storage could not keep the unsaved work.
#[hook]
fn use_leave_guard(has_unsaved_work: bool) {
    let store = use_store();
    use_layout_effect(has_unsaved_work, move || {
        if !has_unsaved_work {
            return None;
        }
        let guard = page::guard_leaving({
            let store = store.clone();
            move || !draft_outlives_tab(&store)
        });
        // Another tab may have removed the lasting copy of the draft. Asking puts it back.
        let subscription = store.subscribe(Change::Slots, {
            let store = store.clone();
            move || {
                draft_outlives_tab(&store);
            }
        });
        Some((guard, subscription))
    });
}

fn draft_outlives_tab(store: &Store) -> bool {
    store.outlives_tab(&Slot::<Drafts>::only())
}
