//! Where the keyboard's focus is, and keeping it somewhere useful.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::mutations::Watch;
use super::page::find;

/// Moves the focus to the first element that matches `selector`, if there is one.
pub fn move_to(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Typing is meant for the game, and so is the Enter after it: it must not press the button that was last used.
pub fn leave_control() {
    if find(":is(a, button):focus").is_some() {
        move_to(".word");
    }
}

/// Chromium goes on laying out a hidden field for as long as the caret was last in it.
pub fn drop_caret() {
    if let Ok(Some(selection)) = document().get_selection() {
        let _ = selection.remove_all_ranges();
    }
}

/// Catches the focus whenever the element that had it leaves the page, as a pressed button often does.
/// It goes to the first of the selectors in `homes` that matches anything.
pub fn keep(homes: &'static [&str]) -> Option<Watch> {
    let rescue = move || {
        if is_lost()
            && let Some(home) = homes.iter().find_map(|home| find(home))
        {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = home.focus_with_options(&options);
        }
    };
    rescue();
    Watch::descendants(&body(), rescue)
}

fn is_lost() -> bool {
    let is_nowhere = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    // In Chromium it is also nowhere while it passes from a date field's month to its day.
    is_nowhere && find("input:focus-within").is_none()
}

/// Gives the focus back when it is dropped. A dialog that is removed, not closed, does not do that.
pub struct Bookmark {
    element: Option<HtmlElement>,
}

impl Bookmark {
    pub fn here() -> Self {
        Self { element: document().active_element().map(JsCast::unchecked_into) }
    }
}

impl Drop for Bookmark {
    fn drop(&mut self) {
        let Some(element) = self.element.take() else { return };
        // Until the dialog has left the page, everything behind it is inert.
        wasm_bindgen_futures::spawn_local(async move {
            // A game that the dialog has ended has put the focus on its own question.
            if find("#replay-title:focus").is_none() {
                let _ = element.focus();
            }
        });
    }
}
