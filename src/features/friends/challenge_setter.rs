//! Setting a secret for a friend, and then sending its link or passing the phone.

use guesswork::engine::bulls_cows::{Code, Game};
use yew::prelude::*;

use super::passing::PassThePhone;
use crate::game_kind::Kind;
use crate::games::challenge;
use crate::games::round::Round;
use crate::games::setter::{SecretSetter, SignedLink, Task, is_change};
use crate::i18n::Lang;
use crate::links::sender::Tag;
use crate::routes::Route;
use crate::widgets::Screen;
use crate::widgets::hooks::{use_kept_choice, use_preferences, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn ChallengeSetter(&Props { kind }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let store = use_store();
    // A phone may load the page again on the way back from the chat.
    let (token, keep_token) = use_kept_choice("challenge");
    let round = token.and_then(|token| challenge::open(&token).ok()).map(|opened| opened.round);
    let set_game = match &round {
        Some(Round::BullsCows(round)) => Some(&round.game),
        _ => None,
    };
    let rules = use_state(|| set_game.map_or(preferences.settings.rules, Game::rules));
    let on_secret =
        keep_token.reform(move |secret| challenge::seal(&challenge::set(secret, Tag::own(&store))));
    let has_link = round.is_some();
    let set_code = set_game.map(Game::secret);
    let on_edit = move |code: Option<Code>| {
        if has_link && is_change(code, set_code) {
            keep_token.emit(String::new());
        }
    };
    let task = match kind {
        Kind::BullsCows => Task::Number { rules: *rules, on_rules: Some(rules.setter().to_callback()) },
        Kind::Hangman => Task::Word,
    };
    html! {
        <Screen title={t.challenge()} door={Route::Friends(kind)}>
            <SecretSetter {task} prompt={t.challenge_how()} {on_secret} {on_edit}>
                if let Some(round) = &round {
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
