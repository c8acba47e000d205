//! `#/duel/TOKEN`: a duel's link, for whoever opens it.

use guesswork_storage::Change;
use yew::prelude::*;

use super::duel_page::DuelPage;
use super::letter::Side;
use super::letter_board::letter_board;
use super::stranger::stranger_view;
use super::with_letter::{Opened, WithLetter};
use crate::games::{now, peek_now};
use crate::widgets::hooks::{set_to, use_changes, use_layout_effect, use_preferences, use_store};

pub fn letter_screen(token: String) -> Html {
    html! { <WithLetter {token} view={|opened: Opened| html! { <OpenedLetter ..opened /> }} /> }
}

#[function_component]
fn OpenedLetter(Opened { letter, correspondence }: &Opened) -> Html {
    let preferences = use_preferences();
    let store = use_store();
    // A game's ending is in its slot at once, whatever the database does.
    use_changes(Change::Records);
    let claimed = use_state(|| None::<Side>);
    let side = correspondence.side_in(&store, letter).or(*claimed);
    use_layout_effect(side, {
        let store = store.clone();
        let letter = letter.clone();
        let correspondence = correspondence.clone();
        move || {
            if let Some(side) = side {
                store.save(&correspondence.as_kept(&letter, side, now()));
            }
        }
    });

    let Some(side) = side else {
        return stranger_view(
            preferences.lang,
            &store,
            letter,
            set_to(&claimed, Some(letter.sender.other())),
        );
    };
    let duel = correspondence.duel_with(&store, letter, side, peek_now());
    match duel.round_to_show(letter, &|id| correspondence.find_round(&store, id)) {
        Some((bout, round)) => letter_board(&preferences, &store, &duel, bout, round),
        None => html! { <DuelPage {duel} /> },
    }
}
