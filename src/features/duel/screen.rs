//! A duel: two players on one device, or one against the computer.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Side;
use guesswork_coach_worker::Reply;
use yew::prelude::*;

use super::board::{cue, duel_board};
use super::computers_turn::{self, ComputerMove};
use super::saved::{computer_duel_slot, friend_duel_slot};
use super::session::DuelSession;
use super::setup::DuelSetup;
use super::state::{Action, State};
use crate::games::dealer::use_ended_before_arrival;
use crate::games::react_to;
use crate::platform::location;
use crate::widgets::Screen;
use crate::widgets::hooks::{use_coach_replies, use_layout_effect, use_preferences, use_saved_reducer};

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
    use_layout_effect((), {
        let dispatch = dispatch.clone();
        move || {
            if location::has_navigated() {
                dispatch.emit(Action::Arrive);
            }
        }
    });
    // `Arrive` is about to clear such a duel away.
    let is_left_over = use_ended_before_arrival(state.session().is_some_and(DuelSession::over));
    let session = if is_left_over { None } else { state.session() };
    // The next duel has the rules of the last.
    let rules = use_state(|| state.session().map_or(preferences.settings.rules, DuelSession::rules));
    let retry = use_computer_player(session, dispatch.clone());

    html! {
        <Screen title={t.bulls_cows()}>
            if let Some(session) = session {
                { duel_board(&preferences, &state, &dispatch, session, retry) }
            } else {
                <DuelSetup {computer} rules={*rules} on_rules={rules.setter().to_callback()}
                    agreed={state.agreed_rules()} refusal={state.refusal}
                    entered={state.entered} on_action={dispatch} />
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
