//! The lists saved on this device, each to play, edit or delete.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::formats::route::Route;
use crate::formats::word_list::SavedList;
use crate::store::lists;
use crate::ui::hooks::set_to;
use crate::ui::hooks::use_lang;
use crate::ui::parts::{alert, button, link, question};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lists: Rc<Vec<SavedList>>,
    pub on_edit: Callback<SavedList>,
}

#[function_component]
pub fn SavedLists(Props { lists, on_edit }: &Props) -> Html {
    let t = use_lang();
    let deleting = use_state(|| None::<String>);
    let failed = use_state(|| false);

    let row = |saved: &SavedList| {
        let (id, list) = (&saved.id, &saved.shared.list);
        let (title, size) = (t.list_title(&list.name), t.words(list.entries.len()));
        let saved = saved.clone();
        html! {
            <li class="row saved-list" data-testid="saved-list" key={id.as_str()}>
                <span><b>{ title }</b>{ " " }<small>{ size }</small></span>
                <span class="actions">
                    { link("chip", &Route::SavedList(id.clone()), t.play()) }
                    { button("chip", t.edit_or_share(), on_edit.reform(move |()| saved.clone())) }
                    { button("chip", t.delete(), set_to(&deleting, Some(id.clone()))) }
                </span>
            </li>
        }
    };
    let confirmation = lists.iter().find(|saved| deleting.as_ref() == Some(&saved.id)).map(|saved| {
        let (id, failed) = (saved.id.clone(), failed.setter());
        let on_yes = Callback::from(move |()| spawn_local(delete(id.clone(), failed.clone())));
        let texts = [t.delete_question(), &t.list_title(&saved.shared.list.name), t.delete()];
        question(t, texts, on_yes, set_to(&deleting, None))
    });
    html! {
        <section class="card">
            <h2>{ t.saved_lists() }</h2>
            <ul class="rows">{ for lists.iter().map(row) }</ul>
            if *failed {
                { alert(t.list_not_deleted()) }
            }
            { confirmation.unwrap_or_default() }
        </section>
    }
}

async fn delete(id: String, failed: UseStateSetter<bool>) {
    failed.set(false);
    failed.set(lists::delete(&id).await.is_err());
}
