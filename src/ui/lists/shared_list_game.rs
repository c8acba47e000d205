//! Playing the list in a teacher's link.

use std::rc::Rc;

use yew::prelude::*;

use super::list_game::ListGame;
use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::ui::parts::{Screen, link, notice_card};
use crate::ui::shell::use_lang;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn SharedListGame(Props { token }: &Props) -> Html {
    let t = use_lang();
    let opened = use_state(|| SharedList::from_token(token).map(Rc::new));
    let content = match (*opened).clone() {
        Ok(list) => html! { <ListGame {list} /> },
        Err(error) => notice_card(t.link_error(error), link("button", &Route::Selector, t.home())),
    };
    html! { <Screen title={t.hangman()}>{ content }</Screen> }
}
