//! The language of a list's words, and the button that swaps them with the meanings.

use guesswork::engine::hangman::Language;
use guesswork_import::Doubt;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::state::{Action, State};
use crate::i18n::Lang;

pub fn language_bar(t: Lang, state: &State, on_action: &Callback<Action>) -> Html {
    let is_doubted = state.doubts(Doubt::Language);
    let class = if is_doubted { "language-bar doubt" } else { "language-bar" };
    // The doubt says what the label would.
    let label_class = if is_doubted { Some("screen-reader-only") } else { None };
    html! {
        <div {class}>
            if is_doubted {
                <p>{ t.doubt(Doubt::Language) }</p>
            }
            <label class="field">
                <span class={label_class}>{ t.language_of_words() }</span>
                { language_select(t, state.language(), on_action.reform(Action::PickLanguage)) }
            </label>
            <button type="button" class="chip" data-testid="list-swap" disabled={!state.can_swap()}
                onclick={on_action.reform(|_| Action::SwapSides)}>
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M4 8h16l-4-4M20 16H4l4 4" /></svg>
                { t.swap_sides() }
            </button>
        </div>
    }
}

fn language_select(t: Lang, current: Language, on_pick: Callback<Language>) -> Html {
    let onchange = on_pick.reform(|event: Event| {
        let tag = event.target_unchecked_into::<HtmlSelectElement>().value();
        Language::from_tag(&tag).unwrap_or_default()
    });
    let option = |language: Language| {
        let selected = language == current;
        // The key makes a new element, since a browser ignores `selected` on one that has been used.
        let key = format!("{}{selected}", language.tag());
        html! { <option {key} value={language.tag()} {selected}>{ t.language_name(language) }</option> }
    };
    html! { <select data-testid="list-language" {onchange}>{ for Language::ALL.map(option) }</select> }
}
