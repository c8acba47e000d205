//! Playing through a list, word by word, with the progress saved.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::summary::summary;
use crate::browser::random;
use crate::engine::hangman::Word;
use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::player::round::Round;
use crate::state::list_run::{Action, Stage, State};
use crate::store::{list_runs, slots};
use crate::ui::boards::{BoardOptions, Next, board};
use crate::ui::hooks::{
    dispatch_action, go_to, set_to, use_effect_keeping, use_effect_when, use_lang, use_saved_reducer,
};
use crate::ui::parts::{Icon, banner, keep_focus, keyed, toggle_button, waiting};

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
    let (opening, board_slot) = (list.clone(), slots::list_word(id));
    let (state, dispatch) = use_saved_reducer(slots::list_run(id), move |saved| {
        State::new(opening.clone(), saved, board_slot.read())
    });
    let beginning = dispatch.clone();
    use_effect_when(matches!(state.stage, Stage::NotBegun), move || {
        beginning.emit(Action::Begin(random::id()))
    });
    let (list_id, opened, recalling) = (id.clone(), state.clone(), dispatch.clone());
    use_effect_keeping(usize::from(matches!(state.stage, Stage::WordsUnknown(_))), move || {
        catch_up_with_edits(list_id, &opened.stage, recalling);
    });
    let projector = use_state(|| false);

    let Stage::Playing(playing) = &state.stage else { return waiting(t) };
    let Some(round) = playing.round() else {
        let on_restart = dispatch.reform(|()| Action::Restart(random::id()));
        return summary(t, &list.list, playing, dispatch_action(&dispatch, Action::RetryMissed), on_restart);
    };
    let progress = match playing.run.retries.len() {
        0 => t.word_of(playing.run.attempts.len() + 1, length),
        retries => t.retries_left(retries),
    };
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
    keyed(round.meta.id.clone(), board(Round::Hangman(round), options))
}

fn catch_up_with_edits(list_id: String, stage: &Stage, dispatch: Callback<Action>) {
    match stage {
        Stage::NotBegun => {}
        Stage::WordsUnknown(run) => {
            let run = run.clone();
            spawn_local(
                async move { dispatch.emit(Action::Recall(list_runs::recall(&list_id, &run).await)) },
            );
        }
        Stage::Playing(playing) => {
            if let Some(round) = playing.round() {
                list_runs::correct_board(&list_id, round);
            }
        }
    }
}
