//! A finished game of Bulls and Cows, turn by turn, with skill told apart from luck.

use yew::prelude::*;

use super::pending;
use crate::engine::bulls_cows::{Game, Notation};
use crate::formats::coach_message::{Reply, Request};
use crate::i18n::{Hundredths, Lang};
use crate::solver::TurnReview;
use crate::ui::hooks::use_coach;
use crate::ui::shell::use_lang;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
}

#[function_component]
pub fn Review(Props { game }: &Props) -> Html {
    let t = use_lang();
    let played = !game.guesses().is_empty();
    let answer =
        use_coach(played.then(|| Request::Review { rules: game.rules(), turns: game.turns().collect() }));

    match answer.reply.as_deref() {
        _ if !played => html! { <p>{ t.review_nothing() }</p> },
        Some(Reply::Review(review)) => {
            let headings =
                [t.column_played(), t.column_left(), t.column_best(), t.column_choice(), t.column_luck()];
            let rows = review.turns.iter().map(|turn| row(t, turn, game.rules().notation)).collect();
            let summary = if review.exact() { t.review_summary(review) } else { t.estimate().into() };
            review_table(&summary, &headings, rows, t.review_key())
        }
        _ => pending(t, answer.retry),
    }
}

/// The layout that both games' reviews share.
pub(super) fn review_table(summary: &str, headings: &[&str], rows: Vec<Html>, key: &str) -> Html {
    html! {
        <>
            <p class="lead" aria-live="polite">{ summary }</p>
            <table class="review">
                <thead><tr>{ for headings.iter().map(|&heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for rows }</tbody>
            </table>
            <p class="fine-print">{ key }</p>
        </>
    }
}

/// A cell with a figure, and a smaller one under it.
pub(super) fn cell(main: &str, under: &str) -> Html {
    html! { <td><b>{ main }</b>{ " " }<small>{ under }</small></td> }
}

/// A figure over a bar that grows from the middle. A whole guess or miss fills one side.
pub(super) fn bar(value: Hundredths, exact: bool) -> Html {
    html! {
        <td class="bar-cell" data-sign={value.0.signum().to_string()} style={format!("--size:{}", value.0.abs().min(100))}>
            { format!("{}{}", if exact { "" } else { "≈" }, value.signed()) }
        </td>
    }
}

fn row(t: Lang, judged: &TurnReview, notation: Notation) -> Html {
    let exactly = |total: u32| judged.exact.then(|| total.to_string());
    let tick = if judged.exact && judged.best_guess == judged.turn.guess { "✓" } else { "" };
    html! {
        <tr data-testid="review-turn" data-left={judged.left.to_string()}
            data-total={exactly(judged.total)} data-best-total={exactly(judged.best_total)}>
            { cell(&judged.turn.guess.to_string(), &t.verdict(judged.turn.score, notation)) }
            { cell(&judged.left.to_string(), &format!("→ {}", judged.left_after)) }
            { cell(&format!("{}{}", if judged.exact { "" } else { "≈" }, judged.best_guess), tick) }
            { bar(Hundredths::of(judged.cost()), judged.exact) }
            { bar(Hundredths::of(judged.luck()), judged.exact) }
        </tr>
    }
}
