//! The screen of the one puzzle that a link names.

use yew::prelude::*;

use super::attempt::PuzzleAttempt;
use super::board::PuzzleBoard;
use super::saved::slot_of_link;
use super::state::State;
use crate::games::Next;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_lang, use_saved_reducer};
use crate::widgets::{Screen, link, notice_card};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As the address spells it.
    pub name: String,
}

#[function_component]
pub fn LinkedPuzzle(props: &Props) -> Html {
    let t = use_lang();
    let name = use_memo(props.name.clone(), |text| read_link(text));
    let content = match name.as_ref() {
        Some(name) => html! {
            <LinkedBoard fresh={PuzzleAttempt::new(name.clone())} next={Next::Puzzle} next_route={Route::NextPuzzle} />
        },
        None => notice_card(t.link_damaged(), link("button", &Route::NextPuzzle, t.puzzles())),
    };
    html! { <Screen title={t.puzzles()}>{ content }</Screen> }
}

/// `None` if the link is damaged, or its rows do not leave exactly one secret.
fn read_link(text: &str) -> Option<PuzzleName> {
    let name = puzzle_name::read(text)?;
    match name {
        PuzzleName::Numbered(..) => Some(name),
        // It has a route of its own, which keeps the days to come closed.
        PuzzleName::Daily(_) => None,
        // Making the puzzle drops the rows that it does not need, and it is named by those that remain.
        PuzzleName::Position(..) => Some(PuzzleName::of(&name.puzzle()?)),
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    /// The attempt to begin with, unless one has been begun.
    pub fresh: PuzzleAttempt,
    pub next: Next,
    pub next_route: Route,
    #[prop_or_default]
    pub banner: Html,
    #[prop_or_default]
    pub note: Html,
}

/// The board of one puzzle that is off the ladder. Give it a new key for each.
#[function_component]
pub fn LinkedBoard(props: &BoardProps) -> Html {
    let fresh = props.fresh.clone();
    // A daily that was saved but not begun may have become a late one since.
    let open = move |saved: Option<PuzzleAttempt>| {
        State::linked(saved.filter(PuzzleAttempt::is_begun).unwrap_or_else(|| fresh.clone()))
    };
    let (state, dispatch) = use_saved_reducer(slot_of_link(&props.fresh.name), open);
    html! {
        <PuzzleBoard {state} {dispatch} next={props.next} on_next={go_to(props.next_route.clone())}
            banner={props.banner.clone()} note={props.note.clone()} />
    }
}
