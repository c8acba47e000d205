//! The frame of a screen whose address holds a letter. It opens the letter, and reads what is kept of its duel.

use std::rc::Rc;

use yew::prelude::*;

use super::letter::Letter;
use super::link::open;
use super::reading::{Correspondence, use_correspondence_for};
use crate::routes::Route;
use crate::widgets::hooks::use_lang;
use crate::widgets::{Screen, link, notice_card, waiting};

#[derive(PartialEq, Properties)]
pub struct Opened {
    pub letter: Letter,
    pub correspondence: Rc<Correspondence>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
    pub view: Callback<Opened, Html>,
}

#[function_component]
pub fn WithLetter(Props { token, view }: &Props) -> Html {
    let t = use_lang();
    let opened = open(token);
    let correspondence = use_correspondence_for(opened.clone().ok());
    let kind = opened.as_ref().ok().map(|letter| letter.terms.kind());
    let title = kind.map_or(t.challenge_received(), |kind| t.game_name(kind));
    let content = match (opened, correspondence) {
        (Err(error), _) => notice_card(t.link_error(error), link("button", &Route::Selector, t.home())),
        (Ok(_), None) => waiting(t),
        (Ok(letter), Some(correspondence)) => view.emit(Opened { letter, correspondence }),
    };
    html! { <Screen {title} door={kind.map(Route::Friends)}>{ content }</Screen> }
}
