//! Setting a secret word for someone else, and getting its link.

use yew::prelude::*;

use super::challenge_link::{challenge_link, link_card};
use crate::player::round::{HangmanRound, Round};
use crate::ui::hangman::WordForm;
use crate::ui::hooks::sets;
use crate::ui::parts::Screen;
use crate::ui::shell::use_lang;

#[function_component]
pub fn WordSetter() -> Html {
    let t = use_lang();
    let link = use_state(|| None::<String>);
    let on_word = link
        .setter()
        .to_callback()
        .reform(|entry| Some(challenge_link(|ticket| Round::Hangman(HangmanRound::new(ticket, entry)))));
    html! {
        <Screen title={t.challenge()}>
            <div class="page">
                <p class="lead">{ t.challenge_how() }</p>
                <WordForm submit={t.make_link()} {on_word} on_edit={sets(&link, None)} />
                <div class="unseen" aria-live="polite">{ link.is_some().then(|| t.link_ready()) }</div>
                if let Some(link) = &*link {
                    { link_card(t, link) }
                }
            </div>
        </Screen>
    }
}
