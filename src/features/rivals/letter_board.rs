//! The board on which a duel's secret is guessed, with the score above it and the result after it.

use guesswork_storage::Store;
use yew::prelude::*;
use yew::props;

use super::duel::{Bout, Duel};
use super::next_step::{after_round, send_result_button};
use super::result::{brief_result, full_result};
use crate::features::free_game::then_free_game;
use crate::games::ending::OwnSharing;
use crate::games::history::counted_slot;
use crate::games::round::Round;
use crate::games::{AfterGame, BullsCowsProps, HangmanProps, bulls_cows_board, hangman_board};
use crate::routes::Route;
use crate::widgets::hooks::Preferences;
use crate::widgets::{banner, keyed, link};
use crate::words::blanking::blanked_if_needed;

pub fn letter_board(
    preferences: &Preferences,
    store: &Store,
    duel: &Duel,
    bout: &Bout,
    round: Round,
) -> Html {
    let t = preferences.lang;
    let after = AfterGame { note: after_round(t, duel, bout.number), ..then_free_game(store, round.kind()) };
    let sharing = send_result_button(t, store, duel, bout);
    board_without_hints(round, above_board(preferences, duel, bout), after, sharing)
}

fn above_board(preferences: &Preferences, duel: &Duel, bout: &Bout) -> Html {
    let t = preferences.lang;
    if bout.verdict().is_some() {
        return full_result(preferences, duel, bout);
    }
    // The letter that opens a round is the first that the player hears of the last one's result.
    if let Some(dealer) = &bout.dealer
        && dealer.ends_its_round()
        && let Some(last) = duel.bout(dealer.round)
    {
        return brief_result(preferences, duel, last);
    }
    let standing = format!("{} · {}", t.duel_round(bout.number), t.score_line(duel));
    banner(&standing, link("", &Route::Rival(duel.id.to_string()), t.see_duel()))
}

/// `sharing` takes the place of "Share result".
pub fn board_without_hints(round: Round, banner: Html, after: AfterGame, sharing: Html) -> Html {
    let id = round.id().to_owned();
    let slot = counted_slot(&id);
    let board = match round {
        Round::BullsCows(round) => {
            bulls_cows_board(props!(BullsCowsProps { round, slot, after, banner, no_hints: true }))
        }
        Round::Hangman(round) => {
            let blanked = blanked_if_needed(&round.entry());
            hangman_board(props!(HangmanProps { round, slot, after, banner, blanked, no_hints: true }))
        }
    };
    // The rival's changed secret may arrive in another tab.
    keyed(
        id,
        html! { <ContextProvider<OwnSharing> context={OwnSharing(sharing)}>{ board }</ContextProvider<OwnSharing>> },
    )
}
