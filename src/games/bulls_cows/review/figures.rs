//! A review's figures, in a fold: the guesses that each choice and each verdict saved or lost.

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::{Review, TurnReview};
use yew::prelude::*;

use super::Reviewed;
use super::rounded::Rounded;
use crate::games::bulls_cows::code_view::code_view;
use crate::i18n::{Hundredths, Lang};
use crate::settings::Notation;

pub fn figures(t: Lang, notation: Notation, reviewed: &Reviewed, review: &Review) -> Html {
    let rules = reviewed.game.rules();
    let luck_heading = if reviewed.devious { t.column_dodge() } else { t.column_luck() };
    let headings = [t.column_played(), t.column_left(), t.column_best(), t.column_choice(), luck_heading];
    html! {
        <details class="folded">
            <summary>{ t.review_details() }</summary>
            <div class="review-table">
                <table class="review-figures">
                    <thead>
                        <tr>{ for headings.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr>
                    </thead>
                    <tbody>{ for review.turns.iter().map(|judged| row(t, notation, rules, judged)) }</tbody>
                </table>
            </div>
            <p class="fine-print">{ t.review_key() }</p>
            <p class="fine-print">{ t.review_sum(review, reviewed) }</p>
        </details>
    }
}

fn row(t: Lang, notation: Notation, rules: Rules, judged: &TurnReview) -> Html {
    let about = if judged.exact { "" } else { "≈" };
    let tick = if judged.best_guess == judged.turn.guess { "✓" } else { "" };
    let Rounded { cost, luck } = Rounded::of_turn(judged);
    html! {
        <tr>
            { cell(code_view(rules, judged.turn.guess), &t.verdict(judged.turn.score, notation)) }
            { cell(judged.left.into(), &format!("→ {}", judged.left_after)) }
            { cell(code_view(rules, judged.best_guess), &format!("{about}{tick}")) }
            { bar(Hundredths(-cost.0)) }
            { bar(Hundredths(-luck.0)) }
        </tr>
    }
}

/// A cell with a figure, and a smaller one under it.
fn cell(main: Html, under: &str) -> Html {
    html! { <td><b>{ main }</b>{ " " }<small>{ under }</small></td> }
}

/// The guesses saved, over a bar that grows from the middle. A whole guess fills one side.
fn bar(saved: Hundredths) -> Html {
    let Hundredths(hundredths) = saved;
    html! {
        <td class="saved-bar" data-sign={hundredths.signum().to_string()}
            style={format!("--size:{}", hundredths.abs().min(100))}>
            { saved.signed() }
        </td>
    }
}
