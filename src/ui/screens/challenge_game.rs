//! The puzzle in someone's link.

use yew::prelude::*;

use crate::formats::challenge;
use crate::formats::route::Route;
use crate::store::slots;
use crate::ui::boards::{BoardOptions, board};
use crate::ui::hooks::use_lang;
use crate::ui::parts::{Screen, banner, link, notice_card};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn ChallengeGame(Props { token }: &Props) -> Html {
    let t = use_lang();
    let (title, content) = match challenge::open(token) {
        Ok(round) => {
            let kind = round.kind();
            let banner =
                banner(t.challenge_received(), link("", &Route::Challenge(kind), t.challenge_back()));
            let options = BoardOptions::one_off(kind, slots::puzzle(round.id()), banner);
            (t.game_name(kind), board(round, options))
        }
        Err(error) => (
            t.challenge_received(),
            notice_card(t.link_error(error), link("button", &Route::Selector, t.home())),
        ),
    };
    html! { <Screen {title}>{ content }</Screen> }
}
