//! Digits and codes as their rules show them: as text, or as pegs. A peg's text is its digit.

use guesswork::engine::bulls_cows::{Code, Rules};
use yew::prelude::*;

use super::pegs::are_pegs;

pub fn digit_view(rules: Rules, digit: u8) -> Html {
    if are_pegs(rules) && rules.digits().contains(&digit) {
        html! { <span class="peg" style={format!("--peg:{digit}")}>{ digit }</span> }
    } else {
        digit.into()
    }
}

pub fn code_view(rules: Rules, code: Code) -> Html {
    if are_pegs(rules) {
        html! { <span class="pegs">{ for code.digits().iter().map(|&digit| digit_view(rules, digit)) }</span> }
    } else {
        code.to_string().into()
    }
}

/// A sentence that names `codes`, in that order, with each shown as its rules show it.
pub fn sentence_view(rules: Rules, sentence: &str, codes: &[Code]) -> Html {
    let mut pieces = Vec::new();
    let mut rest = sentence;
    for &code in codes {
        if let Some((before, after)) = rest.split_once(&code.to_string()) {
            pieces.push(before.into());
            pieces.push(code_view(rules, code));
            rest = after;
        }
    }
    pieces.push(Html::from(rest));
    pieces.into_iter().collect()
}
