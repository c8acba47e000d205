//! Playing a list that is saved on this device.

use std::rc::Rc;

use yew::prelude::*;

use super::run::ListGame;
use crate::formats::route::Route;
use crate::store::lists;
use crate::ui::hooks::{use_lang, use_records_once};
use crate::ui::parts::{Screen, link, notice_card, when_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[function_component]
pub fn SavedListGame(props: &Props) -> Html {
    let (t, id) = (use_lang(), props.id.clone());
    let saved = use_records_once(async move { Ok(lists::find(&id).await?.map(Rc::new)) });
    let content = when_stored(t, saved, |saved| match (*saved).clone() {
        None => notice_card(t.list_not_found(), link("button", &Route::Lists, t.lists())),
        Some(list) => html! { <ListGame {list} /> },
    });
    html! { <Screen title={t.hangman()}>{ content }</Screen> }
}
