//! The frame of a screen that is about one saved list.

use std::rc::Rc;

use yew::prelude::*;

use super::library;
use super::shared_list::SharedList;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_records, use_records_as_of};
use crate::widgets::{Screen, link, notice_card, when_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub title: Callback<Lang, &'static str>,
    pub view: Callback<Rc<SharedList>, Html>,
}

#[function_component]
pub fn WithList(Props { id, title, view }: &Props) -> Html {
    let t = use_lang();
    let id = id.clone();
    // An edit in another tab must not change a game that is on. A deletion ends it, or it would be saved again.
    let exists = use_records({
        let id = id.clone();
        async move |store| Ok(library::find(store, &id).await?.is_some())
    });
    let fixed_version = 0;
    let saved = use_records_as_of(fixed_version, async move |store| {
        Ok(library::find(store, &id).await?.map(Rc::new))
    });
    let is_deleted = matches!(exists, Stored::Ready(exists) if !*exists);
    let content = when_stored(t, saved, |saved| match (*saved).clone() {
        Some(list) if !is_deleted => view.emit(list),
        _ => notice_card(t.list_not_found(), link("button", &Route::Lists, t.teachers_tools())),
    });
    html! { <Screen title={title.emit(t)}>{ content }</Screen> }
}
