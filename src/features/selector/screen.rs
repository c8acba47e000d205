//! The selector as a component: it joins the markup to the player's language and progress.

use guesswork_storage::Change;
use yew::prelude::*;

use super::progress::progress_reader;
use super::state::{Found, State};
use super::view::Selector;
use crate::games::fetch_boards_when_idle;
use crate::platform::page;
use crate::widgets::hooks::{Reduced, use_changes, use_layout_effect, use_preferences, use_store};
use crate::widgets::{Placement, language_switch, lazy_view, players_button, use_player_among_others};

// A first visitor has no progress, and so downloads none of the code that reads it.
lazy_view!(static PROGRESS: Callback<Found> = progress_reader, in play);

/// Shows what each game is, and leads to every way of playing it.
#[function_component]
pub fn GameSelector() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let state = use_reducer(Reduced::<State>::default);
    let player = use_player_among_others();
    let has_played = use_has_played();
    use_layout_effect(t, move || page::set_title(t.app_name()));
    use_layout_effect((), fetch_boards_when_idle);

    let selector = Selector { t, state: &state, is_learning: preferences.is_learning() };
    let progress = if has_played || page::is_installed() {
        PROGRESS.show(Placement::Quiet, state.dispatcher().to_callback())
    } else {
        Html::default()
    };
    selector.view(players_button(t, player.as_ref()), language_switch(&preferences), progress)
}

/// Whether any game is saved in this browser. It follows other tabs.
#[hook]
fn use_has_played() -> bool {
    use_changes(Change::Slots);
    use_store().is_in_use()
}
