//! Setting a secret for a friend, and then sending its link or passing the phone.

use yew::prelude::*;

use super::draft::{Draft, use_draft};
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
    let draft = use_draft(kind, preferences.settings.rules);
    let rules = draft.rules;
    let set_draft = draft.setter().to_callback();
    let on_secret = set_draft
        .reform(move |secret| Draft { rules, round: Some(challenge::set(secret, Tag::own(&store))) });
    let on_rules = set_draft.reform(|rules| Draft { rules, round: None });
    let on_edit = on_rules.reform(move |()| rules);
    let task = match kind {
        Kind::BullsCows => Task::Number { rules, on_rules: Some(on_rules) },
        Kind::Hangman => Task::Word,
    };
    html! {
        <Screen title={t.challenge()} door={Route::Friends(kind)}>
            <SecretSetter {task} current={draft.secret()} prompt={t.challenge_how()} {on_secret} {on_edit}>
                if let Some(round) = &draft.round {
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
