//! Before a duel: the secrets, and the computer's strength.

use guesswork::engine::bulls_cows::{CodeError, Rules};
use guesswork::solver::Strength;
use yew::prelude::*;

use super::session::Computer;
use super::state::{Action, Opponent};
use crate::game_kind::Kind;
use crate::games::bulls_cows::{CodeField, LimitChoice, Purpose, rules_button};
use crate::platform::random::{self, Crypto};
use crate::routes::Route;
use crate::settings::Setting;
use crate::widgets::hooks::use_preferences;
use crate::widgets::{RestartButton, Tone, choices, computer_tabs, friends_tabs, status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub computer: bool,
    pub rules: Rules,
    pub on_rules: Callback<Rules>,
    /// The rules of the first player's secret, once it is set.
    pub agreed: Option<Rules>,
    pub refusal: Option<CodeError>,
    pub entered: usize,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn DuelSetup(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let rules = props.agreed.unwrap_or(props.rules);
    let computer = props.computer;
    let player = if props.agreed.is_some() { 2 } else { 1 };
    let strength = preferences.settings.strength;
    let on_strength = preferences.change.reform(Setting::Strength);
    let on_enter = props.on_action.reform(move |secret| {
        let opponent = if computer { draw_computer(rules, strength) } else { Opponent::Friend };
        Action::SetSecret { rules, secret, opponent }
    });

    let on_rules = {
        let on_rules = props.on_rules.clone();
        let on_action = props.on_action.clone();
        Callback::from(move |rules| {
            on_rules.emit(rules);
            // A refusal was under the old rules.
            on_action.emit(Action::Edit);
        })
    };

    let purpose = if computer { Purpose::Secret } else { Purpose::HiddenSecret };
    let task = if computer {
        t.set_secret_for_computer().to_owned()
    } else {
        format!("{} {}", t.set_secret(&t.player(player)), t.look_away())
    };
    let line = match props.refusal {
        Some(error) => Tone::Refusal.repeatable_line(props.entered, &t.code_error(rules, error)),
        None => Tone::Prompt.repeatable_line(props.entered, &t.enter_code(rules)),
    };
    html! {
        <div class="board" data-game="bulls-and-cows">
            <div class="board-view">
                if computer {
                    { computer_tabs(t, &Route::ComputerDuel) }
                } else if props.agreed.is_none() {
                    { friends_tabs(t, &Route::TwoPlayers(Kind::BullsCows)) }
                }
                if props.agreed.is_none() {
                    { rules_button(t, rules, LimitChoice::Offered, &on_rules) }
                } else {
                    <div class="toolbar"><RestartButton on_restart={props.on_action.reform(|()| Action::Restart)} /></div>
                    <p class="variant">{ t.rules(rules) }</p>
                }
                if computer {
                    { choices(t.option_strength(), &Strength::ALL, &|strength| t.strength(rules, strength).into(),
                        strength, &on_strength) }
                }
                <div class="stage" aria-live="polite"><span class="mark" />{ Tone::News.line(&task) }</div>
            </div>
            <div class="board-controls">
                { status(vec![line]) }
                <CodeField key={player} {rules} {purpose} {on_enter}
                    on_draft={props.on_action.reform(|_| Action::Edit)} />
            </div>
        </div>
    }
}

fn draw_computer(rules: Rules, strength: Strength) -> Opponent {
    Opponent::Computer {
        computer: Computer { strength, seed: random::seed() },
        secret: rules.draw(&mut Crypto),
    }
}
