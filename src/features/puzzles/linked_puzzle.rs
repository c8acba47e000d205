//! The screen of the one puzzle that a link names.

use guesswork_storage::Change;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::attempt::PuzzleAttempt;
use super::board::PuzzleBoard;
use super::saved::restore_answer;
use super::state::ReachedBy;
use crate::games::Next;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_changes, use_lang, use_layout_effect, use_store};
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

/// The board of a puzzle that a link leads to. Give it a new key for each.
#[function_component]
pub fn LinkedBoard(props: &BoardProps) -> Html {
    let store = use_store();
    let name = props.fresh.name.clone();
    let record_changes = use_changes(Change::Records);
    use_layout_effect(record_changes, move || spawn_local(restore_answer(store, name)));
    html! {
        <PuzzleBoard fresh={props.fresh.clone()} reached_by={ReachedBy::Link} next={props.next}
            on_next={go_to(props.next_route.clone())} banner={props.banner.clone()} note={props.note.clone()} />
    }
}
