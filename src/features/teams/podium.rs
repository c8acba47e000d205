//! The end of a class game.

use gloo::events::EventListener;
use yew::prelude::*;

use super::game::{Placing, Standing};
use super::state::Action;
use crate::i18n::Lang;
use crate::platform::keyboard;
use crate::routes::Route;
use crate::widgets::hooks::dispatch_action;
use crate::widgets::{button, confetti, link, marked_button};

/// `on_new_game` asks before it wipes the scores.
pub fn podium(t: Lang, standing: &Standing, dispatch: &Callback<Action>, on_new_game: Callback<()>) -> Html {
    let step = |Placing { team, rank }| {
        let score = standing.scores[team];
        html! {
            <li data-testid="team" data-team={(team + 1).to_string()} data-score={score.to_string()}
                style={format!("--place:{rank}")}>
                <b>{ t.team(team + 1) }</b>{ " " }
                <span>{ t.points(score) }</span>{ " " }
                <i>{ t.place(rank) }</i>
            </li>
        }
    };
    html! {
        <div class="page summary podium" data-testid="podium" data-projector="">
            <h2 tabindex="-1">{ t.final_scores() }</h2>
            <ol>{ for standing.podium().into_iter().map(step) }</ol>
            <div class="actions">
                { marked_button("button primary", "again", t.next_class(), on_new_game) }
                { button("button", t.undo(), dispatch_action(dispatch, Action::Undo)) }
                { link("button", &Route::Lists, t.teachers_tools()) }
            </div>
            { confetti() }
        </div>
    }
}

/// Enter does nothing here, since it has just ended the game.
pub fn podium_keys(dispatch: Callback<Action>, on_new_game: Callback<()>) -> EventListener {
    keyboard::on_key(move |event, stroke| match stroke.key.as_str() {
        _ if event.repeat() => {}
        _ if stroke.as_digit() == Some('1') => on_new_game.emit(()),
        "Backspace" => dispatch.emit(Action::Undo),
        _ => {}
    })
}
