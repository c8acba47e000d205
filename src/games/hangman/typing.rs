//! Typing a word into a field in its own alphabet, whatever the keyboard's layout or input method.

use web_sys::{HtmlInputElement, KeyboardEvent};

use super::alphabet_ui::AlphabetUi;
use crate::platform::keyboard;

/// What a key does to a field's text.
#[derive(Clone, Copy)]
pub enum Edit {
    Type(char),
    Erase,
}

impl Edit {
    /// What a hardware key should do, where the browser would do something else.
    pub fn in_place_of(event: &KeyboardEvent, alphabet: &dyn AlphabetUi) -> Option<Self> {
        let stroke = keyboard::stroke_of(event);
        let composes = alphabet.composer().is_some();
        // An input method that is at work in the field composes Hangul by itself, and cannot be stopped.
        if composes && keyboard::composing(event) && keyboard::comes_from(event, "input") {
            return None;
        }
        if composes && stroke.key == "Backspace" {
            return Some(Self::Erase);
        }
        let typed = alphabet.typed(&stroke)?;
        let is_a_key = alphabet.language().alphabet().guessed_by(typed).is_ok();
        let types_itself = !composes && stroke.key.chars().eq([typed]);
        if is_a_key && !types_itself { Some(Self::Type(typed)) } else { None }
    }

    /// Makes the edit at the caret of `field`.
    pub fn apply(self, field: &HtmlInputElement, alphabet: &dyn AlphabetUi) -> Option<()> {
        let start = field.selection_start().ok()??;
        let end = field.selection_end().ok()??;
        let mut before = String::from(js_sys::JsString::from(field.value()).slice(0, start));
        match (self, alphabet.composer()) {
            (Self::Type(typed), None) => before.push(typed),
            (Self::Type(typed), Some(composer)) => before = composer.compose(&format!("{before}{typed}")),
            (Self::Erase, _) if start != end => {}
            (Self::Erase, None) => _ = before.pop(),
            (Self::Erase, Some(composer)) => before = composer.erase(&before),
        }
        let caret = before.encode_utf16().count() as u32;
        field.set_range_text_with_start_and_end(&before, 0, end).ok()?;
        field.set_selection_range(caret, caret).ok()
    }
}

/// What a field's `text` says, with accents joined to their letters and jamo to their syllables.
pub fn settled(text: &str, alphabet: &dyn AlphabetUi) -> String {
    let text = keyboard::composed(text);
    match alphabet.composer() {
        Some(composer) => composer.compose(&text),
        None => text,
    }
}
