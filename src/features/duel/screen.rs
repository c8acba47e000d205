//! A duel: two players on one device, or one against the computer.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Side;
use guesswork_coach_worker::Reply;
use yew::prelude::*;

use super::board::{cue, duel_board};
use super::computers_turn::{self, ComputerMove};
use super::saved::{computer_duel_slot, friend_duel_slot};
use super::session::{DuelSession, DuelStage};
use super::setup::Setup;
use super::state::{Action, State};
use crate::game_kind::Kind;
use crate::games::react_to;
use crate::routes::Route;
use crate::widgets::Screen;
use crate::widgets::hooks::{use_coach_replies, use_preferences, use_saved_reducer};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub computer: bool,
}

#[function_component]
pub fn DuelScreen(&Props { computer }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let slot = if computer { computer_duel_slot() } else { friend_duel_slot() };
    let (state, dispatch) = use_saved_reducer(slot, State::new);
    let session = state.session();
    // The next duel has the rules of the last.
    let rules = use_state(|| state.stage.as_ref().map_or(preferences.settings.rules, DuelStage::rules));
    let retry = use_computer_player(session, dispatch.clone());
    let door = if computer { Route::Computer } else { Route::Friends(Kind::BullsCows) };
    let setup = Setup {
        preferences: &preferences,
        rules: *rules,
        on_rules: rules.setter().to_callback(),
        dispatch: &dispatch,
    };

    html! {
        <Screen title={t.bulls_cows()} {door}>
            if let Some(session) = session {
                { duel_board(&preferences, &state, &dispatch, session, retry) }
            } else if computer {
                { setup.against_computer() }
            } else {
                { setup.between_friends(state.agreed_rules()) }
            }
            { react_to(state.entered, cue(&state)) }
        </Screen>
    }
}

/// Asks the worker for the computer's move, and dispatches it when it comes. Gives a retry if the worker fails.
#[hook]
fn use_computer_player(session: Option<&DuelSession>, dispatch: Callback<Action>) -> Option<Callback<()>> {
    let question = session.and_then(computers_turn::question);
    let turn = session.map_or(0, |session| session.guesses_of(Side::Second));
    let on_reply = move |reply: Rc<Reply>| {
        if let Some(guess) = computers_turn::guess_in(&reply) {
            dispatch.emit(Action::ComputerMoved(ComputerMove { turn, guess }));
        }
    };
    use_coach_replies(question, on_reply.into()).retry
}
