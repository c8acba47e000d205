//! A class game on the projector: setting it up, playing it, and the podium.

mod board;
mod clock;
mod podium;
mod setup;

use std::rc::Rc;

use yew::prelude::*;

use self::board::TeamBoard;
use self::podium::{podium, podium_keys};
use self::setup::Setup;
use crate::browser::location;
use crate::formats::word_list::SharedList;
use crate::player::teams::TeamGame;
use crate::state::teams::{Action, State};
use crate::store::slots;
use crate::ui::hooks::{set_to, use_effect_keeping, use_lang, use_saved_reducer};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn Teams(Props { list }: &Props) -> Html {
    let t = use_lang();
    let (state, dispatch) = use_saved_reducer(slots::team_game(&list.identity()), State::new);
    // A reload goes on with the game. Whoever comes from the lists may have another class in front of them.
    let has_arrived = use_state(location::has_navigated);
    let on_resume = set_to(&has_arrived, false);
    let is_on_podium = !*has_arrived
        && state.game.as_ref().and_then(TeamGame::standing).is_some_and(|standing| standing.is_over);
    let acting = dispatch.clone();
    use_effect_keeping(is_on_podium, move || is_on_podium.then(|| podium_keys(acting)));
    match state.game.as_ref().and_then(|game| Some((game, game.standing()?))) {
        Some((_, standing)) if is_on_podium => podium(t, &standing, &dispatch),
        Some(_) if !*has_arrived => html! { <TeamBoard state={state.clone()} {dispatch} /> },
        earlier => {
            let on_start = on_resume.reform(move |game| dispatch.emit(Action::Start(game)));
            let teams = state.game.as_ref().map(|game| game.teams);
            let on_resume = earlier
                .filter(|(game, standing)| !standing.is_over && !game.moves.is_empty())
                .map(|_| on_resume);
            html! { <Setup {list} {on_start} {teams} {on_resume} /> }
        }
    }
}
