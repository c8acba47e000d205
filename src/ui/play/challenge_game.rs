//! The puzzle in someone's link.

use yew::prelude::*;

use super::{SavedBoard, banner, one_off};
use crate::formats::challenge;
use crate::formats::route::Route;
use crate::player::round::Round;
use crate::ui::parts::{Screen, link, notice_card};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn ChallengeGame(Props { token }: &Props) -> Html {
    let t = use_lang();
    let slot = |round: &Round| store::slot(&round.ticket().id);
    let opened =
        use_state(|| challenge::open(token).map(|fresh| store::load(&slot(&fresh)).unwrap_or(fresh)));

    let (title, content) = match &*opened {
        Ok(round) => {
            let kind = round.kind();
            let sitting = one_off(
                kind,
                banner(t.challenge_received(), link("", &Route::Challenge(kind), t.challenge_back())),
            );
            (t.game_name(kind), html! { <SavedBoard slot={slot(round)} round={round.clone()} {sitting} /> })
        }
        Err(error) => (
            t.challenge_received(),
            notice_card(t.link_error(*error), link("button", &Route::Selector, t.home())),
        ),
    };
    html! { <Screen {title}>{ content }</Screen> }
}
