//! The puzzle in someone's link.

use guesswork_storage::{Slot, Store};
use yew::prelude::*;

use crate::features::free_game::one_off_board;
use crate::games::challenge;
use crate::games::history::{self, counted_slot};
use crate::games::round::Round;
use crate::routes::Route;
use crate::widgets::hooks::{use_lang, use_loaded, use_store};
use crate::widgets::{Screen, banner, keyed, link, notice_card};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn ChallengeGame(Props { token }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let opened = challenge::open(token).map(|challenge| challenge.round);
    // The game does not wait for this.
    let played = use_loaded(0, played_before(store.clone(), opened.clone().ok()));
    let title = match &opened {
        Ok(round) => t.game_name(round.kind()),
        Err(_) => t.challenge_received(),
    };
    let content = match (opened, played.as_deref()) {
        (Ok(_), Some(Some(played))) => {
            let banner = banner(t.challenge_known(), Html::default());
            keyed("known", one_off_board(&store, played.clone(), Slot::default(), banner))
        }
        (Ok(round), _) => {
            let make_your_own = link("", &Route::Challenge(round.kind()), t.challenge_back());
            let banner = banner(t.challenge_received(), make_your_own);
            let slot = counted_slot(round.id());
            keyed("new", one_off_board(&store, round, slot, banner))
        }
        (Err(error), _) => notice_card(t.link_error(error), link("button", &Route::Selector, t.home())),
    };
    html! { <Screen {title}>{ content }</Screen> }
}

/// The player's own game, if the link was shared from one.
/// If the history cannot be read, the link is taken for a friend's.
async fn played_before(store: Store, linked: Option<Round>) -> Option<Round> {
    history::source_of(&store, &linked?).await.unwrap_or_default()
}
