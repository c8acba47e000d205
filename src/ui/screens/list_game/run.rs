//! Playing through a list, word by word, with the progress saved.

use std::rc::Rc;

use yew::prelude::*;

use super::summary::summary;
use crate::browser::random;
use crate::engine::hangman::Word;
use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::player::round::{HangmanRound, Origin, Round, RoundMeta};
use crate::state::list_run::{Action, State};
use crate::store::slots;
use crate::ui::boards::{BoardOptions, Next, board};
use crate::ui::hooks::{dispatch_action, go_to, set_to, use_effect_when, use_lang, use_saved_reducer};
use crate::ui::parts::{Icon, banner, keep_focus, keyed, toggle_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn ListGame(Props { list }: &Props) -> Html {
    let t = use_lang();
    let (entries, length) = (&list.list.entries, list.list.entries.len());
    let derived = use_memo((), |()| {
        (list.identity(), entries.iter().map(|entry| entry.word.clone()).collect::<Rc<[Word]>>())
    });
    let (id, words) = &*derived;
    let (state, dispatch) = use_saved_reducer(slots::list_run(id), move |saved| State::new(saved, length));
    let beginning = dispatch.clone();
    use_effect_when(state.0.is_none(), move || beginning.emit(Action::Begin(random::id())));
    let projector = use_state(|| false);

    let Some(run) = &state.0 else { return Html::default() };
    let Some(place) = run.current(length) else {
        let on_restart = dispatch.reform(|()| Action::Restart(random::id()));
        return summary(t, &list.list, run, dispatch_action(&dispatch, Action::RetryMissed), on_restart);
    };
    let progress =
        if run.retries.is_empty() { t.word_of(place + 1, length) } else { t.retries_left(run.retries.len()) };
    let heading =
        if list.list.name.is_empty() { progress } else { format!("{progress} · {}", list.list.name) };
    let projector_switch = html! {
        <span onmousedown={keep_focus()}>
            { toggle_button("tool projector", t.projector().into(),
                html! { <>{ Icon::Projector.view() }{ t.projector() }</> },
                *projector, set_to(&projector, !*projector)) }
        </span>
    };
    let options = BoardOptions {
        slot: slots::list_word(id),
        only_given_round: true,
        next: Next::Word,
        on_again: dispatch.reform(Action::Next),
        on_quit: go_to(Route::Selector),
        banner: banner(&heading, projector_switch),
        picture: Some(list.picture),
        meaning_shown: list.meanings_shown,
        words: Some(words.clone()),
        ..BoardOptions::default()
    };
    let round = HangmanRound::new(RoundMeta::new(run.round_id(), Origin::List), entries[place].clone());
    keyed(run.round_id(), board(Round::Hangman(round), options))
}
