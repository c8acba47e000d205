//! The field that a code is typed into, from a real keyboard or from the keypad under it.

use std::rc::Rc;

use gloo::events::EventListener;
use guesswork::engine::bulls_cows::{Code, CodeError, Rules};
use yew::prelude::*;

use super::field_text::FieldText;
use super::half_guess::HalfGuess;
use super::keypad::{Keys, Press, keypad, memo_tools, row_length};
use super::pegs::are_pegs;
use super::remark::Remark;
use super::typed_pegs::{cell_count, typed_pegs};
use crate::games::memo::{Mark, Memo};
use crate::platform::keystroke::Keystroke;
use crate::platform::{focus, keyboard};
use crate::widgets::hooks::{EveryRender, set_to, use_lang, use_layout_effect, use_store};
use crate::widgets::{keep_focus, memo_button, peek_button, sheets, use_styles};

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
    /// What the field begins with, unless a reload brings back what was typed.
    #[prop_or_default]
    pub initial: Option<Code>,
    /// Hears each edit, with the code if the text is one.
    #[prop_or_default]
    pub on_draft: Callback<Option<Code>>,
    /// With a memo, the keypad can also mark digits.
    #[prop_or_default]
    pub memo: Option<Memo>,
    #[prop_or_default]
    pub on_memo: Callback<Memo>,
    #[prop_or_default]
    pub remarks: Rc<[Remark]>,
}

/// What the keypad is doing besides typing.
#[derive(Clone, Default)]
struct Mode {
    /// The mark that digits are given, while the memo is open.
    tool: Option<Mark>,
    /// The memo as it was before each mark, for undoing them.
    undo_stack: Vec<Memo>,
    /// Whether a hidden secret is being shown.
    peeking: bool,
}

#[function_component]
pub fn CodeField(props: &Props) -> Html {
    use_styles(sheets!["bulls-cows/keypad", "bulls-cows/typed-pegs"]);
    let t = use_lang();
    let store = use_store();
    let node = use_node_ref();
    let mode = use_state(Mode::default);
    let rules = props.rules;
    // Only pegs need a render for each key.
    let peg_text = use_state_eq(String::new);
    let marking = mode.tool.is_some();
    let memo = props.memo.unwrap_or_default();
    let pick_tool = |tool| set_to(&mode, Mode { tool, ..(*mode).clone() });
    let close_memo = if marking { Some(pick_tool(None)) } else { None };
    let field = Rc::new(FieldText {
        node: node.clone(),
        rules,
        keeps_entered_code: props.purpose == Purpose::Secret,
        on_enter: props.on_enter.clone(),
        on_edit: edit_handler(props.on_draft.clone(), close_memo),
        on_text: if are_pegs(rules) { peg_text.setter().to_callback() } else { Callback::noop() },
    });
    let on_press = press_handler(field.clone(), mode.clone(), memo, props.on_memo.clone());

    use_layout_effect((), || focus::move_to(".code-field input"));
    use_layout_effect((), {
        let field = field.clone();
        let initial = props.initial;
        move || {
            let half_guess = HalfGuess::keep(store, field.clone());
            if let Some(code) = initial.filter(|_| field.text().is_empty()) {
                field.insert(&code.to_string());
            }
            half_guess
        }
    });
    use_layout_effect(rules, {
        let field = field.clone();
        let mode = mode.clone();
        move || {
            // The chosen place, and the marks to undo, belong to the game that has gone.
            if marking || !mode.undo_stack.is_empty() {
                mode.set(Mode::default());
            }
            field.report_text();
        }
    });
    use_layout_effect(EveryRender, {
        let field = field.clone();
        let on_memo_key = if marking { Some(on_press.clone()) } else { None };
        move || listen(field, on_memo_key)
    });

    let (test_id, label) = match props.purpose {
        Purpose::Guess => ("guess", t.your_guess()),
        Purpose::Secret | Purpose::HiddenSecret => ("secret", t.secret_number()),
    };
    let hidden = props.purpose == Purpose::HiddenSecret;
    let masked = hidden && !mode.peeking;
    let peg_cells = if masked { None } else { cell_count(rules, &peg_text) };
    let places = rules.length.digits();
    let layout = format!("--columns:{};--places:{places}", row_length(rules) + 1);
    html! {
        <div class="code-field" data-mode={if marking { "memo" } else { "guess" }} style={layout}>
            <div class="code-box" data-pegs={peg_cells.map(|_| "")} style={peg_cells.map(|cells| format!("--cells:{cells}"))}>
                <input ref={node} type="text" inputmode="none" autocomplete="off" autocorrect="off" spellcheck="false"
                    class={masked.then_some("masked")}
                    data-testid={test_id} aria-label={label} placeholder={"·".repeat(places)}
                    oninput={move |_| field.edited()} />
                if let Some(cells) = peg_cells {
                    { typed_pegs(rules, &peg_text, cells) }
                }
            </div>
            if hidden {
                { peek_button(t, mode.peeking, set_to(&mode, Mode { peeking: !mode.peeking, ..Mode::default() })) }
            }
            <div class="code-keys" onmousedown={keep_focus()}>
                if props.memo.is_some() {
                    { memo_button(t, marking, pick_tool(if marking { None } else { Some(Mark::Out) })) }
                }
                if let Some(chosen) = mode.tool {
                    { memo_tools(t, rules, chosen, &|mark| pick_tool(Some(mark))) }
                }
                { keypad(t, rules, memo, &props.remarks, if marking { Keys::Mark } else { Keys::Type }, &on_press) }
            </div>
        </div>
    }
}

/// Text that reaches the field, as a pasted guess does, closes the memo.
fn edit_handler(
    on_draft: Callback<Option<Code>>,
    close_memo: Option<Callback<()>>,
) -> Callback<Option<Code>> {
    Callback::from(move |draft| {
        if let Some(close_memo) = &close_memo {
            close_memo.emit(());
        }
        on_draft.emit(draft);
    })
}

/// Real keys and pasted text go to the field, wherever the focus is. While the memo is open, the keys that
/// the keypad has go to `on_memo_key` instead.
fn listen(field: Rc<FieldText>, on_memo_key: Option<Callback<Press>>) -> [EventListener; 2] {
    let on_paste = keyboard::on_paste({
        let field = field.clone();
        move |text| {
            field.insert(&text);
            // Otherwise Enter would press the button that has the focus.
            focus::move_to(".code-field input");
        }
    });
    let on_key = keyboard::on_key(move |event, stroke| {
        if let Some(on_memo_key) = &on_memo_key
            && let Some(press) = memo_press(event, stroke)
        {
            event.prevent_default();
            // A digit that is held down would switch its mark on and off.
            if !event.repeat() {
                on_memo_key.emit(press);
            }
        } else {
            field.handle_key(event, stroke);
        }
    });
    [on_key, on_paste]
}

fn memo_press(event: &KeyboardEvent, stroke: &Keystroke) -> Option<Press> {
    match stroke.key.as_str() {
        "Enter" if keyboard::on_a_control(event) => None,
        "Enter" | "Escape" => Some(Press::Enter),
        "Backspace" => Some(Press::Backspace),
        _ => Some(Press::Digit(stroke.as_digit()?.to_digit(10)? as u8)),
    }
}

/// What the keypad's keys do: they type, or, while the memo is open, mark, undo and close it.
fn press_handler(
    field: Rc<FieldText>,
    mode: UseStateHandle<Mode>,
    memo: Memo,
    on_memo: Callback<Memo>,
) -> Callback<Press> {
    Callback::from(move |press| {
        let Some(mark) = mode.tool else {
            match press {
                Press::Digit(digit) => field.insert(&digit.to_string()),
                Press::Backspace => field.erase(),
                Press::Enter => field.enter(),
            }
            return;
        };
        let mut next = (*mode).clone();
        match press {
            Press::Digit(digit) if !field.rules.digits().contains(&digit) => {}
            Press::Digit(digit) => {
                let mut marked = memo;
                match mark {
                    Mark::At(place) if field.rules.repeats => marked.toggle_place(digit, place),
                    _ => marked.toggle(digit, mark),
                }
                next.undo_stack.push(memo);
                on_memo.emit(marked);
            }
            Press::Backspace => {
                if let Some(earlier) = next.undo_stack.pop() {
                    on_memo.emit(earlier);
                }
            }
            Press::Enter => next.tool = None,
        }
        mode.set(next);
    })
}
