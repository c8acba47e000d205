//! Setting a secret word for someone else, and getting its link.

use yew::prelude::*;

use super::link::{link_card, word_link};
use crate::features::friends::word_form::WordForm;
use crate::widgets::Screen;
use crate::widgets::hooks::{set_to, use_lang};

#[function_component]
pub fn WordSetter() -> Html {
    let t = use_lang();
    let link = use_state(|| None::<String>);
    let on_word = link.setter().to_callback().reform(|entry| Some(word_link(entry)));
    let announcement = if link.is_some() { t.link_ready() } else { "" };
    html! {
        <Screen title={t.challenge()}>
            <div class="page">
                <p class="lead">{ t.challenge_how() }</p>
                <WordForm submit={t.make_link()} {on_word} on_edit={set_to(&link, None)} />
                <div class="screen-reader-only" aria-live="polite">{ announcement }</div>
                if let Some(link) = &*link {
                    { link_card(t, link) }
                }
            </div>
        </Screen>
    }
}
