//! The frame of a screen that is about one saved list.

use std::rc::Rc;

use yew::prelude::*;

use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::i18n::Lang;
use crate::store::lists;
use crate::ui::hooks::{use_lang, use_records_once};
use crate::ui::parts::{Screen, link, notice_card, when_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub title: Callback<Lang, &'static str>,
    pub view: Callback<Rc<SharedList>, Html>,
}

#[function_component]
pub fn WithList(Props { id, title, view }: &Props) -> Html {
    let (t, id) = (use_lang(), id.clone());
    let saved = use_records_once(async move { Ok(lists::find(&id).await?.map(Rc::new)) });
    let content = when_stored(t, saved, |saved| match (*saved).clone() {
        None => notice_card(t.list_not_found(), link("button", &Route::Lists, t.lists())),
        Some(list) => view.emit(list),
    });
    html! { <Screen title={title.emit(t)}>{ content }</Screen> }
}
