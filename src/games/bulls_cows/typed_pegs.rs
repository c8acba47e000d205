//! The pegs that lie over a field's text. Each is as wide as its digit is made, so the caret and the selection are
//! still the field's own.

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::code_view::digit_view;
use super::pegs::are_pegs;

/// Any more would be too small to read.
const MOST_CELLS: usize = 8;

/// How many cells `text` takes, with the empty ones. `None` if it is better read as it was typed.
pub fn cell_count(rules: Rules, text: &str) -> Option<usize> {
    let fits = text.len() <= MOST_CELLS && text.bytes().all(|byte| byte.is_ascii_digit());
    if are_pegs(rules) && fits { Some(text.len().max(rules.length.digits())) } else { None }
}

pub fn typed_pegs(rules: Rules, text: &str, cells: usize) -> Html {
    let cell = |place: usize| {
        let peg = text.as_bytes().get(place).map(|byte| digit_view(rules, byte - b'0'));
        html! { <i>{ peg }</i> }
    };
    html! { <span class="typed-pegs" aria-hidden="true">{ for (0..cells).map(cell) }</span> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pegs_never_hide_or_cut_what_was_typed() {
        let cells = ["", "12", "1270", "123456", "12a", "1 2", "１２", "123456123"];
        assert_eq!(
            cells.map(|text| cell_count(Rules::COLOURS, text)),
            [Some(4), Some(4), Some(4), Some(6), None, None, None, None]
        );
        assert_eq!(cell_count(Rules::default(), "12"), None);
    }
}
