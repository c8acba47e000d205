//! Asks a player's name, which starts the first game.

use yew::prelude::*;

use crate::browser::random::Crypto;
use crate::browser::{clock, focus};
use crate::engine::Entropy;
use crate::formats::match_link::{MAX_NAME, is_fit_name};
use crate::player::matches::Match;
use crate::state::match_run::Action;
use crate::ui::hooks::{use_effect_keeping, use_lang};
use crate::ui::parts::NameForm;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub on_name: Callback<String>,
}

#[function_component]
pub fn JoinForm(Props { label, on_name }: &Props) -> Html {
    let t = use_lang();
    use_effect_keeping((), || focus::move_to("[data-testid=player-name]"));
    let check = Callback::from(move |name: String| {
        (!is_fit_name(&name)).then(|| t.name_too_long(MAX_NAME, MAX_NAME / 2))
    });
    html! { <NameForm label={t.your_name()} action={*label} {check} {on_name} /> }
}

pub fn join(contest: Match, name: String) -> Action {
    let [_, player @ ..] = Crypto.next_u32().to_be_bytes();
    Action::Join { contest, player, name, now: clock::epoch_millis() }
}
