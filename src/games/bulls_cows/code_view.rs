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
