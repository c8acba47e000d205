//! Passing the phone: a secret that has been set becomes the start of a game for two on this device.

use guesswork_storage::Store;
use yew::prelude::*;

use super::saved::friends_word_slot;
use crate::features::duel::saved::friend_duel_slot;
use crate::features::duel::session::DuelStage;
use crate::game_kind::Kind;
use crate::games::round::Round;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_lang, use_store};
use crate::widgets::{Question, button, question};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The challenge that has been set.
    pub round: Round,
}

#[function_component]
pub fn PassThePhone(Props { round }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let is_asking = use_state(|| false);
    let kind = round.kind();
    let pass = Callback::from({
        let store = store.clone();
        let round = round.clone();
        move |()| {
            start_on_this_phone(&store, round.clone());
            location::go(&Route::TwoPlayers(kind).to_string());
        }
    });
    let on_press = Callback::from({
        let pass = pass.clone();
        let ask = set_to(&is_asking, true);
        move |()| if is_under_way_on_this_phone(&store, kind) { ask.emit(()) } else { pass.emit(()) }
    });
    let texts =
        Question { title: t.replace_game_question(), cost: t.replace_game_cost(), yes: t.start_over() };
    html! {
        <>
            { button("button", t.or_pass_the_phone(), on_press) }
            if *is_asking {
                { question(t, texts, pass, set_to(&is_asking, false)) }
            }
        </>
    }
}

pub fn is_under_way_on_this_phone(store: &Store, kind: Kind) -> bool {
    match kind {
        Kind::BullsCows => store.read(&friend_duel_slot()).is_some_and(|duel| !duel.over()),
        Kind::Hangman => store.read(&friends_word_slot()).is_some_and(|round| round.outcome().is_none()),
    }
}

fn start_on_this_phone(store: &Store, round: Round) {
    match round {
        Round::BullsCows(round) => {
            store.update(&friend_duel_slot(), |_| Some(DuelStage::OneSecretSet(round.game)))
        }
        Round::Hangman(_) => store.update(&friends_word_slot(), |_| Some(round)),
    }
}
