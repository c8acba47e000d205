//! A match's table, the best first.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::contest::{MatchResult, loss};
use super::moves::moves;
use super::namesakes::distinct_names;
use crate::i18n::Lang;
use crate::names::isolated;
use crate::widgets::hooks::{set_to, use_lang};
use crate::widgets::{Sheet, screen_reader_only, user_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub table: Rc<Vec<MatchResult>>,
    /// The player's own place. Nobody's moves show before there is one.
    pub own: Option<usize>,
}

#[derive(Clone)]
struct Player {
    /// No other row has it.
    name: String,
    result: MatchResult,
}

#[function_component]
pub fn Standings(Props { rules, table, own }: &Props) -> Html {
    let t = use_lang();
    let opened = use_state(|| None::<Player>);
    let on_open = opened.setter().to_callback().reform(Some);
    let players =
        table.iter().zip(distinct_names(table)).map(|(result, name)| Player { name, result: result.clone() });
    let rows = players.enumerate().map(|(place, player)| row(t, *rules, place, &player, *own, &on_open));
    let about_moves = if own.is_some() { t.moves_on_tap() } else { t.moves_later() };
    let headings = [t.column_place(), t.column_name(), t.column_guesses(), t.column_time(), t.column_skill()];
    html! {
        <section class="card">
            <h2>{ t.standings() }</h2>
            if own.is_some() {
                <p class="variant">{ t.rules(*rules) }</p>
            }
            <table class="standings">
                <thead><tr>{ for headings.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for rows }</tbody>
            </table>
            <p class="fine-print">{ t.standings_explained(loss(*rules).into()) }</p>
            <p class="fine-print">{ about_moves }{ " " }{ t.self_reported() }</p>
            if let Some(Player { name, result }) = opened.as_ref() {
                <Sheet title={isolated(name)} on_close={set_to(&opened, None)}>{ moves(t, &result.games) }</Sheet>
            }
        </section>
    }
}

fn row(
    t: Lang,
    rules: Rules,
    place: usize,
    player: &Player,
    own: Option<usize>,
    on_open: &Callback<Player>,
) -> Html {
    let result = &player.result;
    let is_own = own == Some(place);
    let name = html! {
        <>
            <span data-badge={is_own.then_some(t.own_row())}>{ user_text(&player.name) }</span>
            <small>{ t.costs(rules, result) }</small>
        </>
    };
    let onclick = on_open.reform({
        let player = player.clone();
        move |_| player.clone()
    });
    let skill = match result.skill_score(rules) {
        Some(score) => score.to_string(),
        None => "–".to_owned(),
    };
    html! {
        <tr data-testid="standing" data-name={result.name.clone()} data-guesses={result.total().to_string()}
            aria-current={is_own.then_some("true")}>
            <td>{ place + 1 }</td>
            <th scope="row">
                if own.is_some() && !result.games.is_empty() {
                    <button type="button" {onclick}>{ name }{ screen_reader_only(t.see_moves()) }</button>
                } else {
                    { name }
                }
            </th>
            <td><b>{ result.total() }</b></td>
            <td>{ t.duration(result.seconds) }</td>
            <td>{ skill }</td>
        </tr>
    }
}
