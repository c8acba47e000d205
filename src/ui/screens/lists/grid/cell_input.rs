//! The field of the cell that is being edited. It keeps its own text, so a key costs the same in any list.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::hooks::{use_effect_keeping, use_lang};

/// How the editing of a cell ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Leave {
    /// The focus has gone elsewhere, or the page has.
    Away,
    Here,
    /// On to the cell this many columns along.
    Along(isize),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub label: AttrValue,
    pub on_leave: Callback<(String, Leave)>,
}

#[function_component]
pub fn CellInput(Props { text, label, on_leave }: &Props) -> Html {
    let t = use_lang();
    let field = use_node_ref();
    let (typed_in, leaving) = (field.clone(), on_leave.clone());
    let has_left = use_ref(|| Cell::new(false));
    let leave = Callback::from(move |how| {
        // Removing a field that has the focus may blur it.
        if let Some(field) = typed_in.cast::<HtmlInputElement>().filter(|_| !has_left.replace(true)) {
            leaving.emit((field.value(), how));
        }
    });
    let (starting, first, away) = (field.clone(), text.clone(), leave.clone());
    use_effect_keeping((), move || {
        if let Some(field) = starting.cast::<HtmlInputElement>() {
            field.set_value(&first);
            let _ = field.focus();
        }
        // None of these blurs the field.
        ["pagehide", "popstate", "beforeunload"].map(|name| {
            let away = away.clone();
            EventListener::new(&window(), name, move |_| away.emit(Leave::Away))
        })
    });
    let (by_key, first) = (leave.clone(), text.clone());
    let onkeydown = move |event: KeyboardEvent| {
        // Enter also ends a Hangul syllable, and then comes again.
        let how = match event.key().as_str() {
            _ if event.is_composing() => return,
            "Enter" => Leave::Here,
            "Tab" => Leave::Along(if event.shift_key() { -1 } else { 1 }),
            "Escape" => {
                event.target_unchecked_into::<HtmlInputElement>().set_value(&first);
                Leave::Here
            }
            _ => return,
        };
        event.prevent_default();
        by_key.emit(how);
    };
    html! {
        <input ref={field} type="text" aria-label={label} title={t.cell_keys()} autocapitalize="none" autocorrect="off"
            autocomplete="off" spellcheck="false" enterkeyhint="done" {onkeydown} onblur={leave.reform(|_| Leave::Away)} />
    }
}
