//! The picture of how some guesses split the secrets. It is a table with bars, and so its own text alternative.

use guesswork::engine::bulls_cows::{Rules, Score};
use yew::prelude::*;

use super::split::Split;
use crate::games::bulls_cows::code_view::code_view;
use crate::i18n::Lang;
use crate::i18n::grammar::Grouped;
use crate::settings::Notation;
use crate::widgets::screen_reader_only;

pub struct Column<'a> {
    /// Whose guess it is.
    pub heading: &'static str,
    pub split: &'a Split,
    /// The verdict that came, if the guess was played.
    pub came: Option<Score>,
}

pub fn split_chart(t: Lang, notation: Notation, rules: Rules, columns: &[Column]) -> Html {
    let longest = columns.iter().map(|column| column.split.largest()).max().unwrap_or(1);
    let heading = |column: &Column| {
        html! { <th scope="col">{ column.heading }{ " " }<b>{ code_view(rules, column.split.guess) }</b></th> }
    };
    let is_possible = |&score: &Score| columns.iter().any(|column| column.split.size_of(score) > 0);
    let row = |score: Score| {
        html! {
            <tr>
                <th scope="row">{ t.verdict(score, notation) }</th>
                { for columns.iter().map(|column| bar(t, column, score, longest)) }
            </tr>
        }
    };
    html! {
        <div class="review-table">
            <table class="split-chart" style={format!("--figures:{}", Grouped(longest).to_string().len())}>
                <caption>{ t.split_explained() }</caption>
                <thead>
                    <tr><th scope="col">{ t.column_verdict() }</th>{ for columns.iter().map(heading) }</tr>
                </thead>
                <tbody>{ for rules.scores().filter(is_possible).map(row) }</tbody>
            </table>
        </div>
    }
}

fn bar(t: Lang, column: &Column, score: Score, longest: usize) -> Html {
    let size = column.split.size_of(score);
    if size == 0 {
        return html! { <td>{ screen_reader_only("0") }</td> };
    }
    let came = column.came == Some(score);
    html! {
        <td data-came={came.then_some("")}>
            <span class="split-bar" style={format!("--size:{}", size * 100 / longest)} />
            { Grouped(size).to_string() }
            if came {
                <span aria-hidden="true">{ " ◀" }</span>{ screen_reader_only(t.verdict_came()) }
            }
        </td>
    }
}
