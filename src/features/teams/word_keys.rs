//! Lets a field take a word in its own alphabet from a keyboard in any layout, as the board does.

use std::cell::Cell;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::games::hangman::alphabet_ui::AlphabetUi;
use crate::games::hangman::typing::Edit;
use crate::platform::keyboard;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub alphabet: &'static dyn AlphabetUi,
    /// They hold the field.
    pub children: Html,
}

#[function_component]
pub fn WordKeys(&Props { alphabet, ref children }: &Props) -> Html {
    let was_key_replaced = use_ref(|| Cell::new(false));
    let onkeydown = {
        let was_key_replaced = was_key_replaced.clone();
        move |event: KeyboardEvent| was_key_replaced.set(replace_key(&event, alphabet).is_some())
    };
    let oninput = move |event: InputEvent| {
        if was_key_replaced.get() && alphabet.composer().is_none() {
            keyboard::remove_hangul(&event.target_unchecked_into());
        }
    };
    html! { <div {onkeydown} {oninput}>{ children.clone() }</div> }
}

/// Types the letter of the key's place instead. `None` if the key is left to the field.
fn replace_key(event: &KeyboardEvent, alphabet: &dyn AlphabetUi) -> Option<()> {
    let field = event.target_dyn_into::<HtmlInputElement>()?;
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let edit = match Edit::in_place_of(event, alphabet)? {
        Edit::Type(letter) => Edit::Type(letter.to_ascii_lowercase()),
        Edit::Erase => Edit::Erase,
    };
    event.prevent_default();
    edit.apply(&field, alphabet)
}
