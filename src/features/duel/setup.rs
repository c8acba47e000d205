//! Before a duel: the secrets, and the computer's strength.

use guesswork::engine::bulls_cows::{Game, Rules};
use guesswork::solver::Strength;
use yew::prelude::*;

use super::session::Computer;
use super::state::{Action, Opponent};
use crate::games::secret::Secret;
use crate::games::setter::{SecretSetter, Task};
use crate::platform::random::{self, Crypto};
use crate::settings::Setting;
use crate::widgets::hooks::{Preferences, dispatch_action};
use crate::widgets::{RestartButton, choices};

pub struct Setup<'a> {
    pub preferences: &'a Preferences,
    /// Those that the first secret is set under.
    pub rules: Rules,
    pub on_rules: Callback<Rules>,
    pub dispatch: &'a Callback<Action>,
}

impl Setup<'_> {
    pub fn against_computer(&self) -> Html {
        let t = self.preferences.lang;
        let rules = self.rules;
        let strength = self.preferences.settings.strength;
        let on_strength = self.preferences.change.reform(Setting::Strength);
        let name = |strength| t.strength(rules, strength).to_owned();
        let heading = choices(t.option_strength(), &Strength::ALL, &name, strength, &on_strength);
        let on_secret = self.on_secret(move || Opponent::Computer {
            computer: Computer { strength, seed: random::seed() },
            game: Game::draw(rules, &mut Crypto),
        });
        html! { <SecretSetter task={self.first_task()} {heading} prompt={t.set_secret_for_computer()} {on_secret} /> }
    }

    /// `agreed` are the rules of the first secret, once it is set.
    pub fn between_friends(&self, agreed: Option<Rules>) -> Html {
        let Some(rules) = agreed else { return self.player(1, self.first_task(), Html::default()) };
        let on_restart = dispatch_action(self.dispatch, Action::Restart);
        let heading = html! { <div class="toolbar"><RestartButton {on_restart} /></div> };
        self.player(2, Task::Number { rules, on_rules: None }, heading)
    }

    fn player(&self, number: usize, task: Task, heading: Html) -> Html {
        let t = self.preferences.lang;
        let prompt = format!("{} {}", t.set_secret(&t.player(number)), t.look_away());
        html! { <SecretSetter {task} masked=true {heading} {prompt} on_secret={self.on_secret(|| Opponent::Friend)} /> }
    }

    fn first_task(&self) -> Task {
        Task::Number { rules: self.rules, on_rules: Some(self.on_rules.clone()) }
    }

    fn on_secret(&self, opponent: impl Fn() -> Opponent + 'static) -> Callback<Secret> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |secret| {
            if let Secret::Number(game) = secret {
                dispatch.emit(Action::SetSecret { game, opponent: opponent() });
            }
        })
    }
}
