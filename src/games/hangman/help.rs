//! The rules of Hangman on one screen, with a worked example.

use yew::prelude::*;

use super::alphabet_ui::AlphabetUi;
use crate::i18n::Lang;

/// `with_words` is whether the player's options choose the words here.
pub fn help(t: Lang, alphabet: &dyn AlphabetUi, with_words: bool) -> Html {
    html! {
        <>
            { alphabet.help(t).unwrap_or_else(|| english_rules(t)) }
            <p>{ t.help_risk() }</p>
            if with_words {
                <p>{ t.help_learning() }</p>
            }
        </>
    }
}

fn english_rules(t: Lang) -> Html {
    let row = |letter: char, state: &'static str, result: Html| {
        html! {
            <div class="example-row">
                <span class="digits" lang="en"><i data-state={state}>{ letter }</i></span>
                <b>{ result }</b>
            </div>
        }
    };
    html! {
        <>
            <p>{ t.help_hangman() }</p>
            <div class="example">
                { row('E', "at", html! { <span lang="en">{ "E _ E _ (EYES)" }</span> }) }
                <p>{ t.example_hit() }</p>
                { row('A', "out", "9 → 8".into()) }
                <p>{ t.example_miss() }</p>
            </div>
        </>
    }
}
