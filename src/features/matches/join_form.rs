//! Asks a player's name, which starts the first game.

use guesswork::engine::Entropy;
use yew::prelude::*;

use super::contest::{Match, MatchRun};
use super::link::is_fit_name;
use crate::games::bounce;
use crate::platform::random::Crypto;
use crate::platform::{clock, focus};
use crate::player_name::{check, own_name, remember_name};
use crate::widgets::NameForm;
use crate::widgets::hooks::{use_lang, use_layout_effect, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Whether its button is the screen's main action.
    pub is_main: bool,
    #[prop_or(true)]
    pub takes_focus: bool,
    pub on_name: Callback<String>,
}

#[function_component]
pub fn JoinForm(&Props { label, is_main, takes_focus, ref on_name }: &Props) -> Html {
    let t = use_lang();
    use_layout_effect((), move || {
        if takes_focus {
            focus::move_to("[data-testid=player-name]");
        }
    });
    let store = use_store();
    let own = own_name(&store);
    let check = Callback::from({
        let own = own.clone();
        move |name: String| {
            // A backup may have made the player's own name longer than one that can be typed.
            let is_own = name == own && is_fit_name(&name);
            if is_own { None } else { check(&name, &[]).err().map(|error| t.name_error(error)) }
        }
    });
    let on_name = on_name.reform(move |name: String| {
        remember_name(&store, &name);
        // A second Enter is not an empty guess in the first game.
        bounce::note_enter();
        name
    });
    html! {
        <>
            <NameForm label={t.your_name()} action={label} initial={own} {is_main} {check} {on_name} />
            <p class="fine-print">{ t.clock_explained() }</p>
        </>
    }
}

/// A run that starts now, under a random player's id.
pub fn start_run(contest: Match, name: String) -> MatchRun {
    let [_, player @ ..] = Crypto.next_u32().to_be_bytes();
    MatchRun::new(contest, player, name, clock::epoch_millis())
}
