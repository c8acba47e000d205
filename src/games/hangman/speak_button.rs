//! Says a word aloud. Where the browser has no voice for its language, there is no button.

use std::cell::Cell;

use guesswork::engine::hangman::Word;
use yew::prelude::*;

use crate::platform::speech;
use crate::widgets::hooks::{use_lang, use_layout_effect, use_rerender};
use crate::widgets::{Icon, labelled_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub word: Word,
    /// Whether to say it as soon as the button appears.
    pub at_once: bool,
}

#[function_component]
pub fn SpeakButton(props: &Props) -> Html {
    let t = use_lang();
    let rerender = use_rerender();
    let word = props.word.clone();
    let speak = Callback::from(move |()| {
        speech::speak(&word);
    });
    use_layout_effect((), {
        let word = props.word.clone();
        let is_due = Cell::new(props.at_once);
        // The voices may come after the button is wanted.
        let say_if_due = move || {
            if is_due.get() && speech::speak(&word).is_some() {
                is_due.set(false);
            }
        };
        move || {
            say_if_due();
            speech::on_voices(move || {
                say_if_due();
                rerender.emit(());
            })
        }
    });
    html! {
        if speech::can_speak(props.word.language()) {
            { labelled_button("chip", None, Icon::Speaker.view(), t.listen(), speak) }
        }
    }
}
