//! The guess that awaits a verdict, and a button for each verdict that the rules allow.

use guesswork::engine::bulls_cows::{Code, Rules, Score, Turn};
use yew::prelude::*;

use crate::games::bulls_cows::{digit_view, verdict};
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::hooks::dispatch_action;
use crate::widgets::labelled_button;

/// There is a row for each number of bulls. The few verdicts with more than this share its row.
const LAST_ROW: u8 = 3;

pub fn verdict_picker(
    t: Lang,
    notation: Notation,
    rules: Rules,
    guess: Code,
    on_pick: &Callback<Turn>,
) -> Html {
    let choice = |score: Score| {
        let face = verdict(t, score, rules.length, notation);
        labelled_button("key", None, face, "", dispatch_action(on_pick, Turn { guess, score }))
    };
    let row = |row: u8| {
        let scores = rules.scores().filter(|score| score.bulls.min(LAST_ROW) == row);
        html! { <div class="verdict-row">{ for scores.map(choice) }</div> }
    };
    let places = rules.length.digits().to_string();
    let tiles = guess.digits().iter().map(|&digit| html! { <i>{ digit_view(rules, digit) }</i> });
    html! {
        <>
            <div class="asking" aria-hidden="true"><span class="digits">{ for tiles }</span></div>
            <div class="verdict-picker" tabindex="-1" role="group" aria-label={t.verdict_on(guess)} data-places={places}>
                { for (0..=LAST_ROW).map(row) }
            </div>
        </>
    }
}
