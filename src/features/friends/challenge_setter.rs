//! Setting a secret for a friend, and then sending its link or passing the phone.

use yew::prelude::*;

use super::passing::PassThePhone;
use crate::game_kind::Kind;
use crate::games::challenge;
use crate::games::round::Round;
use crate::games::setter::{SecretSetter, SignedLink, Task};
use crate::i18n::Lang;
use crate::links::sender::Tag;
use crate::routes::Route;
use crate::widgets::Screen;
use crate::widgets::hooks::{use_preferences, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn ChallengeSetter(&Props { kind }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let store = use_store();
    let rules = use_state(|| preferences.settings.rules);
    let round = use_state_eq(|| None::<Round>);
    let set_round = round.setter().to_callback();
    let on_secret = set_round.reform(move |secret| Some(challenge::set(secret, Tag::own(&store))));
    let on_edit = set_round.reform(|_| None);
    let task = match kind {
        Kind::BullsCows => Task::Number { rules: *rules, on_rules: Some(rules.setter().to_callback()) },
        Kind::Hangman => Task::Word,
    };
    html! {
        <Screen title={t.challenge()} door={Route::Friends(kind)}>
            <SecretSetter {task} prompt={t.challenge_how()} {on_secret} {on_edit}>
                if let Some(round) = &*round {
                    { ways_to_hand_over(t, round) }
                }
            </SecretSetter>
        </Screen>
    }
}

fn ways_to_hand_over(t: Lang, round: &Round) -> Html {
    let linked = round.clone();
    let link = move |name: String| challenge::link(&linked, &name);
    html! { <SignedLink {link} message={t.invitation()}><PassThePhone round={round.clone()} /></SignedLink> }
}
