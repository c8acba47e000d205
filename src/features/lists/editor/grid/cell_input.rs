//! The field of the cell that is being edited. It keeps its own text, so a key costs the same in any list.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::layout::Exit;
use crate::widgets::hooks::{render_now, use_lang, use_layout_effect};

/// What the field held when the editing ended, and how it ended.
pub struct Edited {
    pub text: String,
    pub exit: Exit,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub label: AttrValue,
    pub lang: Option<&'static str>,
    pub on_leave: Callback<Edited>,
}

#[function_component]
pub fn CellInput(Props { text, label, lang, on_leave }: &Props) -> Html {
    let t = use_lang();
    let field = use_node_ref();
    let has_left = use_ref(|| Cell::new(false));
    let leave = {
        let field = field.clone();
        let on_leave = on_leave.clone();
        Callback::from(move |exit| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            // Removing a field that has the focus may blur it, which must not leave it a second time.
            if !has_left.get() {
                has_left.set(true);
                on_leave.emit(Edited { text: field.value(), exit });
            }
        })
    };
    use_layout_effect((), {
        let field = field.clone();
        let text = text.clone();
        let leave = leave.clone();
        move || {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                field.set_value(&text);
                let _ = field.focus();
            }
            (leave_with_page(&leave), leave_on_click(leave))
        }
    });
    let onkeydown = leave_on_key(text.clone(), leave.clone());
    let onblur = leave.reform(|_| Exit::Away);
    html! {
        <input ref={field} type="text" lang={*lang} aria-label={label} title={t.cell_keys()} autocapitalize="none" autocorrect="off"
            autocomplete="off" spellcheck="false" enterkeyhint="done" {onkeydown} {onblur} />
    }
}

fn leave_on_key(original_text: AttrValue, leave: Callback<Exit>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        // Enter also ends a Hangul syllable, and then comes again.
        if event.is_composing() {
            return;
        }
        let exit = match event.key().as_str() {
            "Enter" => Exit::Stay,
            "Tab" if event.shift_key() => Exit::ToPrevious,
            "Tab" => Exit::ToNext,
            "Escape" => {
                event.target_unchecked_into::<HtmlInputElement>().set_value(&original_text);
                Exit::Stay
            }
            _ => return,
        };
        event.prevent_default();
        leave.emit(exit);
    })
}

/// None of these events blurs the field.
fn leave_with_page(leave: &Callback<Exit>) -> [EventListener; 3] {
    ["pagehide", "hashchange", "beforeunload"].map(|name| {
        let leave = leave.clone();
        EventListener::new(&window(), name, move |_| leave.emit(Exit::Away))
    })
}

/// Leaving can move what is below the table. So a press keeps the focus where it is, and the cell is left only once
/// the click has found its target, and before that target hears it.
fn leave_on_click(leave: Callback<Exit>) -> [EventListener; 2] {
    let is_within = |event: &Event, selector: &str| {
        event
            .target_dyn_into::<Element>()
            .is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    let capturing = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    [
        EventListener::new_with_options(&window(), "mousedown", capturing, move |event| {
            if !is_within(event, "input, select, textarea") {
                event.prevent_default();
            }
        }),
        EventListener::new_with_options(&window(), "click", capturing, move |event| {
            if !is_within(event, ".grid td:has(input)") {
                leave.emit(Exit::Away);
                render_now();
            }
        }),
    ]
}
