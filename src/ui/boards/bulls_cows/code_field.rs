//! The field that a code is typed into, from a real keyboard or from the keypad under it.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::keypad::{Press, keypad, memo_tools};
use crate::browser::keystroke::Keystroke;
use crate::browser::{clock, focus, keyboard};
use crate::engine::bulls_cows::{Code, CodeError, Rules};
use crate::player::memo::{Mark, Memo};
use crate::ui::hooks::use_lang;
use crate::ui::hooks::{EveryRender, set_to, use_effect_keeping};
use crate::ui::parts::{Icon, keep_focus, toggle_button};

/// An Enter this soon after a guess, with nothing typed, is the same Enter twice.
const BOUNCE_MILLIS: u64 = 600;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Guess,
    /// It stays in the field once entered.
    Secret,
    /// Shown as dots, because the other player is near.
    HiddenSecret,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub on_enter: Callback<Result<Code, CodeError>>,
    #[prop_or_default]
    pub purpose: Purpose,
    /// Hears each edit, with the code if the text is one.
    #[prop_or_default]
    pub on_draft: Callback<Option<Code>>,
    /// With a memo, the keypad can also mark digits.
    #[prop_or_default]
    pub memo: Option<Memo>,
    #[prop_or_default]
    pub on_mark: Callback<(u8, Mark)>,
}

/// The field keeps its own text, and every edit goes straight to it. So keys that arrive within one
/// frame need no render between them, and nothing typed is cut or filtered.
#[function_component]
pub fn CodeField(props: &Props) -> Html {
    let t = use_lang();
    let node = use_node_ref();
    let field = Rc::new(Field {
        node: node.clone(),
        rules: props.rules,
        purpose: props.purpose,
        on_enter: props.on_enter.clone(),
        on_draft: props.on_draft.clone(),
        entered_at: use_ref(|| Cell::new(0)),
    });
    use_effect_keeping((), || focus::move_to(".code-field input"));
    let (typing, pasting) = (field.clone(), field.clone());
    use_effect_keeping(EveryRender, move || {
        [
            keyboard::on_key(move |event, stroke| typing.key(event, stroke)),
            keyboard::on_paste(move |text| pasting.insert(&text)),
        ]
    });

    let tool = use_state(|| None::<Mark>);
    let (pressing, marking, on_mark) = (field.clone(), *tool, props.on_mark.clone());
    let on_press = Callback::from(move |press| match (press, marking) {
        (Press::Digit(digit), Some(mark)) => on_mark.emit((digit, mark)),
        (Press::Digit(digit), None) => pressing.insert(&digit.to_string()),
        (Press::Backspace, _) => pressing.erase(),
        (Press::Enter, _) => pressing.enter(),
    });
    let (test_id, label) = match props.purpose {
        Purpose::Guess => ("guess", t.your_guess()),
        Purpose::Secret | Purpose::HiddenSecret => ("secret", t.secret_number()),
    };
    html! {
        <div class="code-field">
            <input ref={node} type="text" inputmode="none" autocomplete="off" autocorrect="off" spellcheck="false"
                class={(props.purpose == Purpose::HiddenSecret).then_some("masked")}
                data-testid={test_id} aria-label={label} placeholder={"·".repeat(props.rules.length.digits())}
                oninput={move |_| field.edited()} />
            <div class="code-keys" onmousedown={keep_focus()}>
                if props.memo.is_some() {
                    { toggle_button("memo-toggle", t.memo().into(),
                        html! { <>{ Icon::Pencil.view() }{ t.memo() }</> },
                        tool.is_some(), set_to(&tool, tool.xor(Some(Mark::Out)))) }
                }
                if let Some(chosen) = *tool {
                    { memo_tools(t, props.rules, chosen, &|mark| set_to(&tool, Some(mark))) }
                }
                { keypad(t, props.rules, props.memo.unwrap_or_default(), &on_press) }
            </div>
        </div>
    }
}

struct Field {
    node: NodeRef,
    rules: Rules,
    purpose: Purpose,
    on_enter: Callback<Result<Code, CodeError>>,
    on_draft: Callback<Option<Code>>,
    entered_at: Rc<Cell<u64>>,
}

impl Field {
    fn input(&self) -> Option<HtmlInputElement> {
        self.node.cast()
    }

    fn text(&self) -> String {
        self.input().map(|input| input.value()).unwrap_or_default()
    }

    fn key(&self, event: &KeyboardEvent, stroke: &Keystroke) {
        let in_field = keyboard::comes_from(event, ".code-field input");
        match (stroke.key.as_str(), stroke.as_digit()) {
            _ if in_field && keyboard::composing(event) => return,
            ("Enter" | " ", _) if keyboard::on_a_control(event) => return,
            ("Backspace", _) if !in_field => self.erase(),
            ("Enter", _) | (_, Some(_)) if event.repeat() => {}
            ("Enter", _) => self.enter(),
            (_, Some(typed)) => self.insert(&typed.to_string()),
            _ => return,
        }
        event.prevent_default();
        focus::move_to(".code-field input");
    }

    fn insert(&self, text: &str) {
        self.replace_selection(text, 0);
    }

    fn erase(&self) {
        self.replace_selection("", 1);
    }

    /// With nothing selected, `reach` characters before the caret are replaced.
    fn replace_selection(&self, text: &str, reach: u32) -> Option<()> {
        let input = self.input()?;
        let (start, end) = (input.selection_start().ok()??, input.selection_end().ok()??);
        let start = if start == end { start.saturating_sub(reach) } else { start };
        let caret = start + text.encode_utf16().count() as u32;
        input.set_range_text_with_start_and_end(text, start, end).ok()?;
        input.set_selection_range(caret, caret).ok()?;
        self.edited();
        Some(())
    }

    fn edited(&self) {
        self.entered_at.set(0);
        self.on_draft.emit(self.rules.parse(&self.text()).ok());
    }

    fn enter(&self) {
        let (text, now) = (self.text(), clock::epoch_millis());
        if text.is_empty() && now.abs_diff(self.entered_at.get()) < BOUNCE_MILLIS {
            return;
        }
        let code = self.rules.parse(&text);
        if let Some(input) = self.input().filter(|_| code.is_ok() && self.purpose != Purpose::Secret) {
            input.set_value("");
            self.entered_at.set(now);
        }
        self.on_enter.emit(code);
    }
}
