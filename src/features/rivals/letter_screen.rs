//! `#/duel/TOKEN`: a duel's link, for whoever opens it.

use std::rc::Rc;

use guesswork_storage::Change;
use yew::prelude::*;

use super::duel_page::DuelPage;
use super::letter::{Letter, Side};
use super::letter_board::letter_board;
use super::link::open;
use super::reading::{Correspondence, use_correspondence_for};
use super::stranger::stranger_view;
use crate::games::{now, peek_now};
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_changes, use_lang, use_layout_effect, use_preferences, use_store};
use crate::widgets::{Screen, link, notice_card, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn LetterScreen(Props { token }: &Props) -> Html {
    let t = use_lang();
    let opened = open(token);
    let correspondence = use_correspondence_for(opened.clone().ok());
    let title = opened.as_ref().map_or(t.challenge_received(), |letter| t.game_name(letter.terms.kind()));
    let door = opened.as_ref().ok().map(|letter| Route::Friends(letter.terms.kind()));
    let content = match (opened, correspondence) {
        (Err(error), _) => notice_card(t.link_error(error), link("button", &Route::Selector, t.home())),
        (Ok(_), None) => waiting(t),
        (Ok(letter), Some(correspondence)) => html! { <OpenedLetter {letter} {correspondence} /> },
    };
    html! { <Screen {title} {door}>{ content }</Screen> }
}

#[derive(PartialEq, Properties)]
struct OpenedProps {
    letter: Letter,
    correspondence: Rc<Correspondence>,
}

#[function_component]
fn OpenedLetter(OpenedProps { letter, correspondence }: &OpenedProps) -> Html {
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
