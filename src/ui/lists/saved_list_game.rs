//! Playing a list that is saved on this device.

use std::rc::Rc;

use yew::prelude::*;

use super::list_game::ListGame;
use crate::formats::route::Route;
use crate::formats::save::list_id;
use crate::ui::hooks::use_loaded;
use crate::ui::parts::{Screen, link, notice_card, waiting};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[function_component]
pub fn SavedListGame(props: &Props) -> Html {
    let (t, id) = (use_lang(), props.id.clone());
    let saved = use_loaded(0, async move {
        store::lists().await.into_iter().find(|list| list_id(list) == id).map(Rc::new)
    });
    let content = match saved.as_deref().cloned() {
        None => waiting(t),
        Some(None) => notice_card(t.list_not_found(), link("button", &Route::Lists, t.lists())),
        Some(Some(list)) => html! { <ListGame {list} /> },
    };
    html! { <Screen title={t.hangman()}>{ content }</Screen> }
}
