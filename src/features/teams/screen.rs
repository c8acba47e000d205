//! A class game on the projector: setting it up, playing it, and the podium.

use std::rc::Rc;

use yew::prelude::*;

use super::board::TeamBoard;
use super::podium::{podium, podium_keys};
use super::saved::team_game_slot;
use super::setup::Setup;
use super::state::{Action, State};
use crate::features::lists::shared_list::SharedList;
use crate::games::hangman::alphabet_ui::with_alphabet_ui;
use crate::platform::location;
use crate::widgets::hooks::{
    dispatch_action, set_to, use_clear_when, use_lang, use_layout_effect, use_saved_reducer,
};
use crate::widgets::{Question, question};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn Teams(Props { list }: &Props) -> Html {
    let t = use_lang();
    let (state, dispatch) = use_saved_reducer(team_game_slot(&list.identity()), State::new);
    // A reload goes on with the game. Whoever comes from the lists may have another class in front of them.
    let is_at_setup = use_state(location::has_navigated);
    let leave_setup = set_to(&is_at_setup, false);
    let standing = state.standing();
    let is_over = standing.as_ref().is_some_and(|standing| standing.is_over);

    // What would wipe the scores waits here for the teacher's answer.
    let unconfirmed = use_state(|| None::<Action>);
    let on_new_game = set_to(&unconfirmed, Some(Action::Clear));
    let is_on_podium = is_over && !*is_at_setup;
    // Another tab may have gone on from the podium.
    use_clear_when(&unconfirmed, !is_on_podium && !*is_at_setup);
    use_layout_effect(is_on_podium, {
        let dispatch = dispatch.clone();
        let on_new_game = on_new_game.clone();
        move || if is_on_podium { Some(podium_keys(dispatch, on_new_game)) } else { None }
    });
    let dispatch_and_play = leave_setup.reform({
        let dispatch = dispatch.clone();
        move |action| dispatch.emit(action)
    });

    let content = match (state.game.clone(), standing) {
        (_, Some(standing)) if is_on_podium => podium(t, &standing, &dispatch, on_new_game),
        (Some(game), Some(standing)) if !*is_at_setup => {
            let state = state.clone();
            with_alphabet_ui(standing.game.word().language(), move |alphabet| {
                html! {
                    <TeamBoard {alphabet} state={state.clone()} game={game.clone()} standing={standing.clone()}
                        dispatch={dispatch.clone()} />
                }
            })
        }
        (game, _) => {
            let teams = game.as_ref().map(|game| game.teams);
            let is_under_way = !is_over && game.is_some_and(|game| !game.moves.is_empty());
            let on_resume = if is_under_way { Some(leave_setup) } else { None };
            let on_start = if is_under_way {
                unconfirmed.setter().to_callback().reform(|game| Some(Action::Start(game)))
            } else {
                dispatch_and_play.reform(Action::Start)
            };
            html! { <Setup {list} {on_start} {teams} {on_resume} /> }
        }
    };
    let texts = Question { title: t.new_game_question(), cost: t.new_game_cost(), yes: t.next_class() };
    html! {
        <>
            { content }
            if let Some(action) = (*unconfirmed).clone() {
                { question(t, texts, dispatch_action(&dispatch_and_play, action), set_to(&unconfirmed, None)) }
            }
        </>
    }
}
