//! A free game of Hangman, whose words come from a pack that may have to be fetched.

use guesswork_storage::Store;
use yew::prelude::*;

use super::dealing::Dealing;
use super::workflow::{word_round, word_slot};
use crate::game_kind::Kind;
use crate::games::round::Round;
use crate::platform::random::{self, Crypto};
use crate::settings::{Setting, Settings};
use crate::widgets::hooks::{Packs, Preferences, dispatch_action, use_files, use_preferences, use_store};
use crate::widgets::{button, notice_card, waiting};
use crate::words::deck::deck_slot;
use crate::words::pack::Pack;

pub fn free_words((): ()) -> Html {
    html! { <FreeWords /> }
}

#[function_component]
fn FreeWords() -> Html {
    let preferences = use_preferences();
    let store = use_store();
    let packs = use_files(preferences.settings.selection().files());
    let not_ready = if packs.ready { None } else { Some(stand_in(&preferences, &packs)) };
    let draw = Callback::from(move |settings| draw_word(&store, settings, &packs));
    html! { <Dealing kind={Kind::Hangman} slot={word_slot()} {not_ready} {draw} /> }
}

/// What is shown until the chosen pack has arrived.
fn stand_in(preferences: &Preferences, packs: &Packs) -> Html {
    let t = preferences.lang;
    let Some(retry) = packs.retry.clone() else { return waiting(t) };
    let use_classic = dispatch_action(&preferences.change, Setting::Pack(Pack::Classic));
    let ways_on = html! {
        <>
            { button("button primary", t.retry(), retry) }
            { button("button", t.use_classic(), use_classic) }
        </>
    };
    notice_card(t.packs_failed(), ways_on)
}

fn draw_word(store: &Store, settings: Settings, packs: &Packs) -> Option<Round> {
    if !packs.ready {
        return None;
    }
    let entries = packs.entries(settings.selection());
    let mut round = None;
    store.update(&deck_slot(settings.pack), |deck| {
        let mut deck = deck.unwrap_or_default();
        round = word_round(random::id(), settings, &entries, &mut deck, &mut Crypto);
        Some(deck)
    });
    round
}
