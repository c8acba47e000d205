//! A word with its meaning, as a row of a list.

use guesswork::engine::hangman::Entry;
use yew::prelude::*;

use super::user_text::user_text;
use crate::i18n::language_of;

pub fn entry_row(entry: &Entry, beside: Html) -> Html {
    html! {
        <li class="row">
            <span>
                <b lang={entry.word.language().tag()}>{ entry.word.as_str() }</b>
                { " " }
                <small lang={language_of(&entry.meaning)}>{ user_text(&entry.meaning) }</small>
            </span>
            { beside }
        </li>
    }
}
