//! Playing through a list, word by word, with the progress saved.

use std::rc::Rc;

use yew::prelude::*;

use super::summary::summary;
use crate::browser::random;
use crate::engine::Outcome;
use crate::formats::route::Route;
use crate::formats::save::list_id;
use crate::formats::word_list::SharedList;
use crate::player::list_run::ListRun;
use crate::player::round::{HangmanRound, Origin, Round, Ticket};
use crate::ui::hooks::{sets, use_during_render, use_other_tabs};
use crate::ui::parts::{Icon, keep_focus, toggle_button};
use crate::ui::play::{SavedBoard, banner, goes_to};
use crate::ui::shell::use_lang;
use crate::ui::sitting::Sitting;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn ListGame(Props { list }: &Props) -> Html {
    let t = use_lang();
    let id = use_memo((), |()| list_id(list));
    let (slot, entries) = (store::slot(&format!("list-{id}")), &list.list.entries);
    let run = use_run(format!("run/{id}"), entries.len());
    let place = run.current(entries.len());
    let round = use_memo((run.round_id(), place), |(round_id, _)| {
        let fresh = HangmanRound::new(
            Ticket::new(round_id.clone(), Origin::List),
            entries[place.unwrap_or(0)].clone(),
        );
        store::load(&slot)
            .filter(|saved: &Round| saved.ticket().id == *round_id)
            .unwrap_or(Round::Hangman(fresh))
    });
    let projector = use_state(|| false);

    let Some(place) = place else {
        let mut retrying = (*run).clone();
        retrying.retry_missed();
        return summary(t, &list.list, &run, sets(&run, retrying), sets(&run, ListRun::new(random::id())));
    };
    let progress = if run.retries.is_empty() {
        t.word_of(place + 1, entries.len())
    } else {
        t.retries_left(run.retries.len())
    };
    let heading =
        if list.list.name.is_empty() { progress } else { format!("{progress} · {}", list.list.name) };
    let projector_switch = html! {
        <span onmousedown={keep_focus()}>
            { toggle_button("tool projector", t.projector().into(),
                html! { <>{ Icon::Projector.view() }{ t.projector() }</> },
                *projector, sets(&projector, !*projector)) }
        </span>
    };
    let sitting = Sitting {
        on_again: Callback::from(move |round: Round| {
            let mut next = (*run).clone();
            // A second 1 for the same word must not pass over the next.
            if round.ticket().id == next.round_id() {
                next.advance(round.outcome() == Some(Outcome::Won), round.ticket().helped);
                run.set(next);
            }
        }),
        on_quit: goes_to(Route::Selector),
        banner: banner(&heading, projector_switch),
        picture: Some(list.picture),
        meaning_shown: list.meanings_shown,
        words: Some(entries.iter().map(|entry| entry.word.clone()).collect()),
        ..Sitting::default()
    };
    html! { <SavedBoard {slot} round={(*round).clone()} {sitting} /> }
}

/// The progress through a list of `length` words, saved under `key`.
#[hook]
fn use_run(key: String, length: usize) -> UseStateHandle<ListRun> {
    let fits = |run: &ListRun| run.attempts.len() <= length;
    let run = use_state_eq(|| store::load(&key).filter(fits).unwrap_or_else(|| ListRun::new(random::id())));
    use_during_render((*run).clone(), || store::save(&key, &*run));
    use_other_tabs(key, run.setter().to_callback());
    run
}
