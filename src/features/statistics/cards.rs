//! The figures: totals, a chart for each set of rules, and recent games.

use guesswork::engine::hangman::CHANCES;
use yew::prelude::*;

use super::game_row::game_row;
use super::tally::{LAST_BAR, Tally, Variant};
use crate::game_kind::Kind;
use crate::games::round::Round;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::link;

/// How many games are listed.
const RECENT: usize = 20;

fn figure(name: &'static str, test_id: Option<&'static str>, value: &dyn ToString) -> Html {
    html! { <div><dt>{ name }</dt><dd data-testid={test_id}>{ value.to_string() }</dd></div> }
}

pub fn totals(t: Lang, all: &Tally) -> Html {
    let rate = match all.percent_won() {
        Some(percent) => format!("{percent}%"),
        None => "–".to_owned(),
    };
    html! {
        <dl class="figures totals">
            { figure(t.played(), Some("played"), &all.played) }
            { figure(t.won(), Some("won"), &all.won) }
            { figure(t.win_rate(), None, &rate) }
        </dl>
    }
}

pub fn variant_card(t: Lang, variant: Variant, tally: &Tally) -> Html {
    let name = t.game_name(variant.kind);
    let title = if variant.daily { format!("{name} · {}", t.daily()) } else { name.to_owned() };
    let mut details = Vec::new();
    if !variant.daily {
        details.push(t.free_games().to_owned());
    }
    if let Some(rules) = variant.rules {
        details.push(t.rules(rules));
    }
    if variant.devious {
        details.push(t.devious().to_owned());
    }
    if tally.helped > 0 {
        details.push(t.helped_games(tally.helped));
    }
    html! {
        <section class="card" data-testid="tally">
            <h2>{ title }</h2>
            <p class="fine-print">{ details.join(" · ") }</p>
            <dl class="figures">
                { figure(t.played(), None, &tally.played) }
                { figure(t.won(), None, &tally.won) }
                { figure(t.streak(), None, &tally.streak.current) }
                { figure(t.best_streak(), None, &tally.streak.best) }
            </dl>
            if tally.won > 0 {
                { chart(t, variant, tally) }
            }
        </section>
    }
}

fn chart(t: Lang, variant: Variant, tally: &Tally) -> Html {
    let (title, costs) = match variant.kind {
        Kind::BullsCows => {
            let turn_limit = variant.rules.and_then(|rules| rules.limit.turns());
            (t.wins_by_guesses(), 1..=turn_limit.unwrap_or(LAST_BAR))
        }
        Kind::Hangman => (t.wins_by_misses(), 0..=CHANCES - 1),
    };
    // At least 1, since it is divided by.
    let tallest = tally.wins_by_cost.into_iter().fold(1, usize::max);
    let column = |cost: usize| {
        let wins = tally.wins_by_cost[cost];
        let label = if cost == LAST_BAR { format!("{cost}+") } else { cost.to_string() };
        html! {
            <div style={format!("--size:{}", wins * 100 / tallest)}>
                <dt>{ label }</dt>
                <dd>{ wins }</dd>
            </div>
        }
    };
    html! { <><h3>{ title }</h3><dl class="histogram">{ for costs.map(column) }</dl></> }
}

pub fn recent(t: Lang, rounds: &[Round]) -> Html {
    let row = |round| game_row(t, round, &t.when_played(round));
    html! {
        <section class="card recent-games">
            <h2>{ t.recent_games() }</h2>
            <ul class="rows">{ for rounds.iter().rev().take(RECENT).map(row) }</ul>
            { link("button", &Route::PastGames(None), t.find_by_date()) }
        </section>
    }
}

/// What stands in for the charts until a game has been finished.
pub fn no_games(t: Lang) -> Html {
    let game = |kind| link("button", &Route::Free(kind), t.game_name(kind));
    html! {
        <section class="card empty">
            <p>{ t.no_games_yet() }</p>
            <div class="actions">{ for Kind::ALL.map(game) }</div>
        </section>
    }
}
