//! The computer guesses the player's secret, or advises on a game played on paper.

use guesswork_storage::Slot;
use yew::prelude::*;

use super::ask::{Ask, coach_request};
use super::controls::Controls;
use super::game::ComputerGuessing;
use super::state::{Action, State};
use crate::games::bulls_cows::{LimitChoice, NotationTip, TurnList, legend, options_button, rules_button};
use crate::games::dealer::use_ended_before_arrival;
use crate::i18n::Lang;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::Screen;
use crate::widgets::hooks::{use_coach, use_layout_effect, use_preferences, use_saved_reducer};

#[function_component]
pub fn ComputerGuesses() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let chosen_rules = preferences.settings.rules;
    let (state, dispatch) = use_saved_reducer(Slot::<ComputerGuessing>::only(), move |saved| {
        State::new(saved.unwrap_or_else(|| ComputerGuessing::new(chosen_rules)))
    });
    use_layout_effect((), {
        let dispatch = dispatch.clone();
        move || {
            if location::has_come_by_link() {
                dispatch.emit(Action::Arrive);
            }
        }
    });

    let game = &state.game;
    let secrets_left = game.secrets_left();
    let answer = use_coach(coach_request(game, secrets_left));
    // `Arrive` is about to clear such a game away.
    let is_left_over = use_ended_before_arrival(game.over());
    if is_left_over {
        return Html::default();
    }

    let controls = Controls {
        t,
        notation: preferences.settings.notation,
        state: &state,
        dispatch: &dispatch,
        ask: Ask::of(game, secrets_left, answer.reply.as_deref()),
        secrets_left,
        retry: answer.retry,
    };
    html! {
        <Screen title={t.bulls_cows()} door={Route::Computer}>
            <div class="board" data-testid="board" data-game="bulls-and-cows">
                <div class="board-view">
                    if game.turns.is_empty() {
                        { introduction(t, game, &dispatch) }
                    } else {
                        { turn_list(t, game) }
                    }
                    { legend(&preferences, game.rules) }
                    <NotationTip verdicts={game.turns.len()} />
                </div>
                { controls.view(options_button(&preferences)) }
            </div>
        </Screen>
    }
}

fn introduction(t: Lang, game: &ComputerGuessing, dispatch: &Callback<Action>) -> Html {
    html! {
        <>
            { rules_button(t, game.rules, LimitChoice::Hidden, &dispatch.reform(Action::Rules)) }
            <div class="stage">
                <span class="mark" /><p>{ t.about_code(game.rules, Lang::think_of) }</p>
                if game.rules.repeats {
                    <p class="fine-print">{ t.scoring_repeats() }</p>
                }
            </div>
        </>
    }
}

fn turn_list(t: Lang, game: &ComputerGuessing) -> Html {
    let wrong: Vec<usize> = game.wrong_verdicts().iter().map(|wrong| wrong.index).collect();
    html! {
        <>
            if !game.has_usual_rules() {
                <p class="variant">{ t.code_rules(game.rules) }</p>
            }
            <TurnList rules={game.rules} turns={game.turns.clone()} playing={!game.over()} {wrong} />
        </>
    }
}
