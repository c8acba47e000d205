//! Setting a secret for a friend, and then sending its link or passing the phone.

use yew::prelude::*;

use super::passing::PassThePhone;
use crate::game_kind::Kind;
use crate::games::challenge;
use crate::games::round::Round;
use crate::games::secret::Secret;
use crate::games::setter::{SecretSetter, SignedLink, Task};
use crate::i18n::Lang;
use crate::links::sender::Tag;
use crate::routes::Route;
use crate::widgets::Screen;
use crate::widgets::hooks::{set_to, use_preferences, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

/// A secret, and the round that its link deals.
#[derive(Clone)]
struct SetSecret {
    secret: Secret,
    round: Round,
}

#[function_component]
pub fn ChallengeSetter(&Props { kind }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let store = use_store();
    let rules = use_state(|| preferences.settings.rules);
    let set = use_state(|| None::<SetSecret>);
    let on_secret = set.setter().to_callback().reform(move |secret: Secret| {
        let round = challenge::set(secret.clone(), Tag::own(&store));
        Some(SetSecret { secret, round })
    });
    let task = match kind {
        Kind::BullsCows => Task::Number { rules: *rules, on_rules: Some(rules.setter().to_callback()) },
        Kind::Hangman => Task::Word,
    };
    html! {
        <Screen title={t.challenge()} door={Route::Friends(kind)}>
            <SecretSetter {task} prompt={t.challenge_how()} {on_secret} on_edit={set_to(&set, None)}>
                if let Some(set) = &*set {
                    { ways_to_hand_over(t, set.clone()) }
                }
            </SecretSetter>
        </Screen>
    }
}

fn ways_to_hand_over(t: Lang, SetSecret { secret, round }: SetSecret) -> Html {
    let link = move |name: String| challenge::link(&round, &name);
    html! { <SignedLink {link} message={t.invitation()}><PassThePhone {secret} /></SignedLink> }
}
