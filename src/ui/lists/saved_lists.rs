//! The lists saved on this device, each to play, edit or delete.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::ui::hooks::sets;
use crate::ui::parts::{button, link, question};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Each with its id.
    pub lists: Rc<Vec<(String, Rc<SharedList>)>>,
    pub on_edit: Callback<Rc<SharedList>>,
    pub on_deleted: Callback<()>,
}

#[function_component]
pub fn SavedLists(Props { lists, on_edit, on_deleted }: &Props) -> Html {
    let t = use_lang();
    let deleting = use_state(|| None::<usize>);

    let row = |(index, (id, saved)): (usize, &(String, Rc<SharedList>))| {
        let (title, size) = (t.list_title(&saved.list.name), t.words(saved.list.entries.len()));
        let saved = saved.clone();
        html! {
            <li class="row saved-list" key={id.as_str()}>
                <span><b>{ title }</b>{ " " }<small>{ size }</small></span>
                <span class="actions">
                    { link("chip", &Route::SavedList(id.clone()), t.play()) }
                    { button("chip", t.edit_or_share(), on_edit.reform(move |()| saved.clone())) }
                    { button("chip", t.delete(), sets(&deleting, Some(index))) }
                </span>
            </li>
        }
    };
    let confirmation = deleting.and_then(|index| lists.get(index)).map(|(id, saved)| {
        let (id, on_deleted) = (id.clone(), on_deleted.clone());
        let on_yes = Callback::from(move |()| spawn_local(delete(id.clone(), on_deleted.clone())));
        let texts = [t.delete_question(), &t.list_title(&saved.list.name), t.delete()];
        question(t, texts, on_yes, sets(&deleting, None))
    });
    html! {
        <section class="card">
            <h2>{ t.saved_lists() }</h2>
            <ul class="rows">{ for lists.iter().enumerate().map(row) }</ul>
            { confirmation.unwrap_or_default() }
        </section>
    }
}

async fn delete(id: String, on_deleted: Callback<()>) {
    store::delete_list(&id).await;
    on_deleted.emit(());
}
