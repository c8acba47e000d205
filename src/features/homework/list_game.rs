//! Playing through a list or a homework, word by word, with the progress saved.

use std::rc::Rc;

use guesswork_storage::Store;
use yew::prelude::*;
use yew::props;

use super::assignment::{Homework, Mode};
use super::playing::{Playing, Progress, Turn};
use super::run::{OpenHomework, OpenList};
use super::saved::{correct_board, list_word_slot, open_list_slot, run_slot};
use super::spelling::Spelling;
use super::state::{Action, State};
use super::summary::{self, summary};
use crate::features::lists::shared_list::SharedList;
use crate::games::round::HangmanRound;
use crate::games::{AfterGame, HangmanProps, Next, hangman_board, now};
use crate::i18n::{Lang, language_of};
use crate::names::isolated;
use crate::platform::{clock, focus, keyboard, location, random};
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_lang, use_layout_effect, use_saved_reducer, use_store};
use crate::widgets::{
    Icon, Placement, RestartButton, banner, keep_focus, keyed, lazy_view, toggle_button, user_text,
};
use crate::words::blanking::{blanked, blanked_if_needed};

lazy_view!(static SUMMARY: summary::Props = summary, in progress);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
    /// The homework whose words `list` has, if it is one.
    #[prop_or_default]
    pub homework: Option<Rc<Homework>>,
}

#[function_component]
pub fn ListGame(props: &Props) -> Html {
    let Props { list, homework } = props;
    let t = use_lang();
    let store = use_store();
    let id = use_memo((), |()| match homework {
        Some(homework) => homework.id.to_string(),
        None => list.identity(),
    });
    let (state, dispatch) = use_run(&id, props);
    let playing = &state.playing;
    use_way_back(&id, list, playing);
    let projector = use_projector(playing.run.on_projector, &dispatch);
    let restart = match homework {
        Some(_) => start_over_button(t, &store, &id, &dispatch),
        None => html! { <RestartButton on_restart={dispatch.reform(|()| Action::Restart(random::id()))} /> },
    };

    let Some(Turn { round, progress, is_last }) = playing.turn() else {
        let homework = homework.clone();
        let props =
            summary::Props { list: list.clone(), homework, playing: playing.clone(), restart, dispatch };
        return html! { <>{ SUMMARY.show(Placement::Board, props) }{ projector.mark() }</> };
    };
    let heading = heading(t, list, progress);
    let key = round.meta.id.clone();
    if homework.as_ref().is_some_and(|homework| homework.mode == Mode::Spelling) {
        let spelt = playing.run.homework.as_ref().and_then(|homework| homework.spelt.clone());
        let banner = banner(&heading, restart);
        return keyed(
            key,
            html! { <Spelling {round} {spelt} {is_last} {banner} list={list.clone()} {dispatch} /> },
        );
    }
    let board = props!(HangmanProps {
        prompt: prompt(list, &round),
        blanked: blanked_if_needed(&round.entry()),
        round,
        slot: list_word_slot(&id),
        only_given_round: true,
        banner: banner(&heading, html! { <>{ projector.switch(t) }{ restart }</> }),
        no_hints: list.homework.no_hints,
        picture: Some(list.picture),
        meaning_shown: list.meanings_shown,
        after: if is_last { after_last_word(store, &id, &dispatch) } else { after_word(&dispatch) },
    });
    keyed(key, hangman_board(board))
}

/// Goes on with the run that is saved under `id`, or begins one.
#[hook]
fn use_run(id: &str, props: &Props) -> (Rc<State>, Callback<Action>) {
    let store = use_store();
    let (state, dispatch) = use_saved_reducer(run_slot(id), {
        let list = props.list.clone();
        let is_homework = props.homework.is_some();
        let store = store.clone();
        let board = list_word_slot(id);
        move |saved| {
            let state = State::open(list.clone(), saved, store.read(&board), random::id());
            if is_homework { state.of_homework() } else { state }
        }
    });
    use_layout_effect((), {
        let id = id.to_owned();
        let round = state.playing.round();
        let dispatch = dispatch.clone();
        move || {
            dispatch.emit(Action::Opened);
            if let Some(round) = round {
                correct_board(&store, &id, round);
            }
            SUMMARY.fetch_when_idle()
        }
    });
    (state, dispatch)
}

fn start_over_button(t: Lang, store: &Store, id: &str, dispatch: &Callback<Action>) -> Html {
    let store = store.clone();
    let board = list_word_slot(id);
    let on_restart =
        dispatch.reform(move |()| Action::StartOver { board: store.read(&board).map(Box::new), now: now() });
    html! { <RestartButton {on_restart} cost={t.first_attempts_stay()} /> }
}

fn heading(t: Lang, list: &SharedList, progress: Progress) -> String {
    let progress = match progress {
        Progress::FirstTry { number, of } => t.word_of(number, of),
        Progress::Retry { left } => t.retries_left(left),
    };
    if list.list.name.is_empty() { progress } else { format!("{progress} · {}", isolated(&list.list.name)) }
}

/// Where hints are forbidden, this takes the place of the buttons that ask for the meaning and the clue.
fn prompt(list: &SharedList, round: &HangmanRound) -> Option<Html> {
    if !list.homework.no_hints {
        return None;
    }
    let meaning = blanked(&round.meaning, round.game.word());
    Some(html! {
        if list.meanings_shown {
            <p class="gloss meaning" data-testid="meaning" lang={language_of(&meaning)}>{ user_text(&meaning) }</p>
        }
    })
}

fn after_word(dispatch: &Callback<Action>) -> AfterGame {
    AfterGame {
        next: Next::ListWord,
        on_again: dispatch.reform(|round| Action::Next(Box::new(round))),
        on_quit: go_to(Route::Selector),
        ..AfterGame::default()
    }
}

/// Either answer leads to the summary.
fn after_last_word(store: Store, list_id: &str, dispatch: &Callback<Action>) -> AfterGame {
    let on_again = dispatch.reform(|round| Action::Next(Box::new(round)));
    let on_quit = Callback::from({
        let board = list_word_slot(list_id);
        let on_again = on_again.clone();
        move |()| {
            if let Some(finished) = store.read(&board) {
                on_again.emit(finished);
            }
        }
    });
    AfterGame { next: Next::Results, on_again, on_quit, ..AfterGame::default() }
}

/// The selector leads back to a list until it is finished, and to a homework until it is sent.
#[hook]
fn use_way_back(list_id: &str, list: &SharedList, playing: &Playing) {
    let store = use_store();
    let list_id = list_id.to_owned();
    let is_done = playing.is_done();
    let run = &playing.run;
    let homework = run.homework.as_ref().map(|_| OpenHomework {
        title: list.list.name.clone(),
        played: run.attempts.len().saturating_sub(run.retries.len()),
        words: run.words.len(),
    });
    use_layout_effect((is_done, homework.clone()), move || {
        let slot = open_list_slot(&list_id);
        let address = Route::parse(&location::fragment()).to_string();
        let here = OpenList { list_id, address, opened: clock::peek_millis(), homework };
        store.update(&slot, |open| {
            if is_done { open.filter(|open| open.address != here.address) } else { Some(here) }
        });
    });
}

struct Projector {
    is_on: bool,
    on_switch: Callback<()>,
}

/// Escape switches it off.
#[hook]
fn use_projector(is_on: bool, dispatch: &Callback<Action>) -> Projector {
    let on_switch = dispatch.reform(move |()| {
        // Enter must go on meaning the game, and not this switch.
        focus::move_to(".word");
        Action::Projector(!is_on)
    });
    let switch_off = on_switch.clone();
    use_layout_effect(is_on, move || {
        if !is_on {
            return None;
        }
        Some(keyboard::on_key(move |_, stroke| {
            if stroke.key == "Escape" {
                switch_off.emit(());
            }
        }))
    });
    Projector { is_on, on_switch }
}

impl Projector {
    /// What the styles look for.
    fn mark(&self) -> Html {
        html! { <i hidden=true data-projector={self.is_on.then_some("")} /> }
    }

    fn switch(&self, t: Lang) -> Html {
        let face = html! { <>{ Icon::Projector.view() }{ t.projector() }</> };
        html! {
            <span onmousedown={keep_focus()}>
                { toggle_button("tool", t.projector().into(), face, self.is_on, self.on_switch.clone()) }
                { self.mark() }
            </span>
        }
    }
}
