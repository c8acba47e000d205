//! Setting a secret number for someone else, and getting its link.

use guesswork::engine::bulls_cows::{Code, CodeError, Game, Rules};
use guesswork_storage::Reducer;
use yew::prelude::*;

use super::link::{link_card, number_link};
use crate::game_kind::Kind;
use crate::games::bulls_cows::{CodeField, LimitChoice, Purpose, rules_button};
use crate::routes::Route;
use crate::widgets::hooks::{Reduced, use_preferences};
use crate::widgets::{Screen, Tone, friends_tabs, status};

#[derive(Clone)]
struct State {
    rules: Rules,
    /// The link or the refusal for the secret and the rules on show. Changing either withdraws it.
    made: Option<Result<String, CodeError>>,
    /// Counts entries, so that the same message twice is announced twice.
    entered: usize,
}

enum Action {
    Rules(Rules),
    Edit,
    Entered(Result<String, CodeError>),
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Rules(rules) if rules == self.rules => {}
            Action::Rules(rules) => {
                self.rules = rules;
                self.made = None;
            }
            Action::Edit => self.made = None,
            Action::Entered(made) => {
                self.made = Some(made);
                self.entered += 1;
            }
        }
    }
}

#[function_component]
pub fn NumberSetter() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let state = use_reducer(|| Reduced(State { rules: preferences.settings.rules, made: None, entered: 0 }));
    let dispatch = state.dispatcher().to_callback();
    let State { rules, ref made, entered } = **state;

    let on_enter = dispatch.reform(move |secret: Result<Code, CodeError>| {
        let game = secret.and_then(|secret| Game::new(rules, secret));
        Action::Entered(game.map(number_link))
    });
    let line = match made {
        Some(Ok(_)) => Tone::News.repeatable_line(entered, t.link_ready()),
        Some(Err(error)) => Tone::Refusal.repeatable_line(entered, &t.code_error(rules, *error)),
        None => Tone::Prompt.line(&t.enter_code(rules)),
    };
    html! {
        <Screen title={t.challenge()}>
            <div class="board" data-game="bulls-and-cows">
                <div class="board-view">
                    { friends_tabs(t, &Route::Challenge(Kind::BullsCows)) }
                    { rules_button(t, rules, LimitChoice::Offered, &dispatch.reform(Action::Rules)) }
                    <div class="stage">
                        if let Some(Ok(link)) = made {
                            { link_card(t, link) }
                        } else {
                            <span class="mark" /><p>{ t.challenge_how() }</p>
                        }
                    </div>
                </div>
                <div class="board-controls">
                    { status(vec![line]) }
                    <CodeField {rules} purpose={Purpose::Secret} {on_enter}
                        on_draft={dispatch.reform(|_| Action::Edit)} />
                </div>
            </div>
        </Screen>
    }
}
