//! The on-screen digits, and the marks that they can be given.

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::code_view::digit_view;
use super::pegs::are_pegs;
use super::remark::{Remark, Spot, remarks_on, signs};
use crate::games::memo::{Mark, Memo};
use crate::i18n::Lang;
use crate::widgets::hooks::dispatch_action;
use crate::widgets::{Icon, key, keyed, toggle_button};

#[derive(Clone, Copy)]
pub enum Press {
    Digit(u8),
    Backspace,
    Enter,
}

/// What the keys are for at the moment.
#[derive(Clone, Copy)]
pub enum Keys {
    Type,
    Mark,
}

/// As on a keyboard, 0 comes last. Only colours do without it.
fn digits_with_keys(rules: Rules) -> impl Iterator<Item = u8> {
    let zero = if are_pegs(rules) { None } else { Some(0) };
    (1..=rules.highest.digit()).chain(zero)
}

/// How many digits the upper row of keys has. The lower row has as many, or one fewer.
pub fn row_length(rules: Rules) -> usize {
    digits_with_keys(rules).count().div_ceil(2)
}

pub fn keypad(
    t: Lang,
    rules: Rules,
    memo: Memo,
    remarks: &[Remark],
    keys: Keys,
    on_press: &Callback<Press>,
) -> Html {
    let mut upper_row: Vec<Html> = digits_with_keys(rules)
        .map(|digit| {
            digit_key(t, rules, memo, remarks, digit, dispatch_action(on_press, Press::Digit(digit)))
        })
        .collect();
    let backspace_key = |label: &str, icon: Icon| {
        key("backspace", label.into(), None, icon.view(), dispatch_action(on_press, Press::Backspace))
    };
    // Enter is another control while it closes the memo, so that a second tap plays no guess.
    let enter_key = |control: &str, label: &str, icon: Icon| {
        keyed(
            control,
            key("enter", label.into(), Some("enter"), icon.view(), dispatch_action(on_press, Press::Enter)),
        )
    };
    let backspace = match keys {
        Keys::Type => backspace_key(t.backspace_key(), Icon::Backspace),
        Keys::Mark => backspace_key(t.memo_undo(), Icon::Undo),
    };
    let enter = match keys {
        Keys::Type => enter_key("guess", t.enter_key(), Icon::Enter),
        Keys::Mark => enter_key("done", t.memo_done(), Icon::Done),
    };
    let lower_row = upper_row.split_off(row_length(rules));
    html! {
        <div class="keypad" role="group" aria-label={t.keypad()}>
            { for upper_row }
            { backspace }
            { for lower_row }
            { enter }
        </div>
    }
}

fn digit_key(
    t: Lang,
    rules: Rules,
    memo: Memo,
    remarks: &[Remark],
    digit: u8,
    on_press: Callback<()>,
) -> Html {
    let is_allowed = rules.digits().contains(&digit);
    // A 0 that the rules forbid is out from the start.
    let marks: Vec<Mark> = if is_allowed { memo.marks(digit).collect() } else { vec![Mark::Out] };
    let name = digit.to_string();
    let mut label = name.clone();
    let mut places = String::new();
    for &mark in &marks {
        label += &format!(", {}", t.mark(mark));
        if let Mark::At(place) = mark {
            places += &format!(" {}", place + 1);
        }
    }
    for remark in remarks_on(remarks, digit, Spot::Key) {
        label += &format!(", {}", remark.words);
    }
    let places = places.strip_prefix(' ').map(str::to_owned);
    let content = html! {
        <><span data-place={places}>{ digit_view(rules, digit) }</span>{ signs(remarks, digit, Spot::Key) }</>
    };
    key(&name, label, marks.first().copied().map(mark_name), content, on_press)
}

/// For the style sheet.
pub fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Out => "out",
        Mark::In => "in",
        Mark::At(_) => "at",
    }
}

pub fn memo_tools(t: Lang, rules: Rules, chosen: Mark, on_pick: &dyn Fn(Mark) -> Callback<()>) -> Html {
    let places = rules.length.digits() as u8;
    let tool = |mark: Mark| {
        let content = match mark {
            Mark::At(place) => {
                (0..places).map(|other| html! { <i data-here={(other == place).then_some("")} /> }).collect()
            }
            _ => t.mark(mark).into(),
        };
        toggle_button("memo-tool", t.mark(mark), content, mark == chosen, on_pick(mark))
    };
    html! {
        <div class="memo-tools" role="group" aria-labelledby="memo-how">
            <p id="memo-how">{ if are_pegs(rules) { t.memo_how_pegs() } else { t.memo_how() } }</p>
            { for [Mark::Out, Mark::In].into_iter().chain((0..places).map(Mark::At)).map(tool) }
        </div>
    }
}
