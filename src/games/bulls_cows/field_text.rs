//! The text of a code's field. Every edit goes straight to the element, so keys that arrive within one
//! frame need no render between them, and nothing typed is cut or filtered.

use guesswork::engine::bulls_cows::{Code, CodeError, Rules};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::games::bounce;
use crate::platform::keystroke::Keystroke;
use crate::platform::{focus, keyboard};

pub struct FieldText {
    pub node: NodeRef,
    pub rules: Rules,
    /// Whether a code stays in the field once entered.
    pub keeps_entered_code: bool,
    pub on_enter: Callback<Result<Code, CodeError>>,
    pub on_edit: Callback<Option<Code>>,
    /// Hears the text whenever it changes, even as a guess is taken out of the field.
    pub on_text: Callback<String>,
}

impl FieldText {
    fn input(&self) -> Option<HtmlInputElement> {
        self.node.cast()
    }

    pub fn text(&self) -> String {
        self.input().map(|input| input.value()).unwrap_or_default()
    }

    pub fn handle_key(&self, event: &KeyboardEvent, stroke: &Keystroke) {
        let in_field = keyboard::comes_from(event, ".code-field input");
        let is_enter = stroke.key == "Enter";
        let presses_a_control = (is_enter || stroke.key == " ") && keyboard::on_a_control(event);
        if presses_a_control || (in_field && keyboard::composing(event)) {
            return;
        }
        // A digit or an Enter that is held down counts once.
        let held_down = event.repeat();
        if stroke.key == "Backspace" && !in_field {
            self.erase();
        } else if let Some(digit) = stroke.as_digit() {
            if !held_down {
                self.insert(&digit.to_string());
            }
        } else if is_enter {
            if !held_down {
                self.enter();
            }
        } else {
            return;
        }
        event.prevent_default();
        focus::move_to(".code-field input");
    }

    pub fn insert(&self, text: &str) {
        self.replace_selection(text, 0);
    }

    pub fn has_selection(&self) -> bool {
        self.input().is_some_and(|input| input.selection_start().ok() != input.selection_end().ok())
    }

    pub fn select_all(&self) {
        if let Some(input) = self.input() {
            // `select` would take the focus from the keypad in some browsers. A range stops at the text's end.
            let _ = input.set_selection_range(0, u32::MAX);
        }
    }

    pub fn erase(&self) {
        self.replace_selection("", 1);
    }

    /// With nothing selected, `reach` characters before the caret are replaced.
    fn replace_selection(&self, text: &str, reach: u32) -> Option<()> {
        let input = self.input()?;
        let start = input.selection_start().ok()??;
        let end = input.selection_end().ok()??;
        let start = if start == end { start.saturating_sub(reach) } else { start };
        let caret = start + text.encode_utf16().count() as u32;
        input.set_range_text_with_start_and_end(text, start, end).ok()?;
        input.set_selection_range(caret, caret).ok()?;
        self.edited();
        Some(())
    }

    pub fn edited(&self) {
        bounce::note_typing();
        self.report_text();
        self.on_edit.emit(self.rules.parse(&self.text()).ok());
    }

    pub fn report_text(&self) {
        self.on_text.emit(self.text());
    }

    pub fn enter(&self) {
        let text = self.text();
        if text.is_empty() && bounce::is_second_enter() {
            return;
        }
        let code = self.rules.parse(&text);
        if code.is_ok() {
            bounce::note_enter();
            if !self.keeps_entered_code
                && let Some(input) = self.input()
            {
                input.set_value("");
                self.report_text();
            }
        } else {
            // It stays to be read, and the next digit replaces it.
            self.select_all();
        }
        self.on_enter.emit(code);
    }
}
