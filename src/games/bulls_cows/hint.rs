//! The hint in Bulls and Cows, in three steps. It is given the turns, and never the secret.

use std::rc::Rc;

use guesswork::engine::bulls_cows::{Rules, Turn};
use guesswork::solver::Advice;
use guesswork_coach_worker::{Reply, Request};
use yew::prelude::*;

use super::sentence::sentence;
use super::state::{Action, DEDUCTION_STEP, HINT_STEPS};
use crate::games::coach::pending;
use crate::i18n::Lang;
use crate::widgets::hooks::{dispatch_action, use_coach_replies, use_lang, use_layout_effect};
use crate::widgets::{Icon, icon_button, keep_focus};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    /// How many times the player has asked, from 1.
    pub step: u8,
    pub dispatch: Callback<Action>,
}

#[function_component]
pub fn Hint(props: &Props) -> Html {
    let t = use_lang();
    use_layout_effect((), {
        let dispatch = props.dispatch.clone();
        move || dispatch.emit(Action::HintShown)
    });
    // The search starts at the first step, so that it is usually over by the third.
    let request = Request::Advise { rules: props.rules, turns: props.turns.clone() };
    let on_reply = props.dispatch.reform(|reply: Rc<Reply>| Action::ProofArrived(proof_in(&reply)));
    let answer = use_coach_replies(Some(request), on_reply);

    let rules = props.rules;
    let left = *use_memo((rules, props.turns.clone()), |(rules, turns)| rules.secrets_after(turns).count());
    let advice = match answer.reply.as_deref() {
        Some(Reply::Advice(advice)) => Some(advice),
        _ => None,
    };
    let mut lines = vec![line(rules, "", &t.secrets_left(left))];
    if let Some(advice) = advice {
        lines.extend(advice_lines(t, props, advice));
    } else if props.step >= DEDUCTION_STEP || answer.retry.is_some() {
        lines.push(html! { <key="pending">{ pending(t, answer.retry) }</> });
    }
    if props.step < HINT_STEPS {
        lines.push(line(rules, "fine-print", t.more_hint()));
    }

    let told = if props.step == HINT_STEPS { advice } else { None };
    let total = match told {
        Some(advice) if advice.exact => Some(advice.total.to_string()),
        _ => None,
    };
    html! {
        <div class="advice" data-testid="advice" data-left={left.to_string()} data-total={total}
            data-guess={told.map(|advice| advice.guess.to_string())} onmousedown={keep_focus()}>
            <div>{ for lines }</div>
            { icon_button(Icon::Close, t.close_hint(), dispatch_action(&props.dispatch, Action::CloseHint)) }
        </div>
    }
}

/// Without its key Yew would insert its neighbours anew, and they would be said again.
fn line(rules: Rules, class: &'static str, text: &str) -> Html {
    html! { <p {class} key={text}>{ sentence(rules, text) }</p> }
}

fn proof_in(reply: &Reply) -> Vec<usize> {
    match reply {
        Reply::Advice(Advice { deduction: Some(deduction), .. }) => deduction.proof.clone(),
        _ => Vec::new(),
    }
}

fn advice_lines(t: Lang, props: &Props, advice: &Advice) -> Vec<Html> {
    let rules = props.rules;
    let mut lines = Vec::new();
    if props.step >= DEDUCTION_STEP {
        match &advice.deduction {
            Some(deduction) => lines.push(line(rules, "", &t.deduction(deduction))),
            None if props.turns.is_empty() => lines.push(line(rules, "", t.no_fact_yet())),
            None => lines.push(line(rules, "", t.nothing_certain())),
        }
    }
    if props.step == HINT_STEPS {
        lines.push(line(rules, "best", &t.advised(advice)));
        if advice.settled {
            lines.push(line(rules, "fine-print", &t.why(advice)));
        } else {
            lines.push(line(rules, "thinking", t.estimate()));
        }
    }
    lines
}
