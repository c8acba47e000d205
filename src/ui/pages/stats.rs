//! Statistics: totals, a chart for each set of rules, the dailies, recent games and the backup.

use std::rc::Rc;

use yew::prelude::*;

use super::backup_card::BackupCard;
use super::calendar::Calendar;
use crate::engine::bulls_cows::Game;
use crate::engine::hangman::CHANCES;
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::{Kind, Round};
use crate::player::stats::{LAST_BAR, Tally, Variant, by_variant};
use crate::ui::coach::Skill;
use crate::ui::hooks::{use_counter, use_loaded};
use crate::ui::parts::{Screen, choices, waiting};
use crate::ui::shell::use_lang;
use crate::ui::store;

/// How many games are listed, and how many the skill chart covers.
const RECENT: usize = 20;

#[function_component]
pub fn Stats() -> Html {
    let t = use_lang();
    let (version, reload) = use_counter();
    let history = use_loaded(version, store::history());
    let kind = use_state(|| Kind::BullsCows);
    let (shown, show) = (*kind, Callback::from(move |picked| kind.set(picked)));

    html! {
        <Screen title={t.stats()}>
            if let Some(rounds) = history {
                <div class="page">
                    { totals(t, &Tally::of(&rounds)) }
                    { for by_variant(&rounds).iter().map(|(variant, tally)| variant_card(t, *variant,
                        tally)) }
                    { skill(&rounds) }
                    <section class="card">
                        { choices(t.daily_calendar(), &Kind::ALL, &|kind| t.game_name(kind).into(), shown,
                            &show) }
                        <Calendar kind={shown} rounds={Rc::clone(&rounds)} />
                    </section>
                    { recent(t, &rounds) }
                    <BackupCard on_change={reload} />
                </div>
            } else {
                { waiting(t) }
            }
        </Screen>
    }
}

fn figure(name: &'static str, test_id: Option<&'static str>, value: &dyn ToString) -> Html {
    html! { <div><dt>{ name }</dt><dd data-testid={test_id}>{ value.to_string() }</dd></div> }
}

fn totals(t: Lang, all: &Tally) -> Html {
    let rate = (all.won * 100 + all.played / 2).checked_div(all.played);
    html! {
        <dl class="figures totals">
            { figure(t.played(), Some("played"), &all.played) }
            { figure(t.won(), Some("won"), &all.won) }
            { figure(t.win_rate(), None, &rate.map_or("–".into(), |rate| format!("{rate}%"))) }
        </dl>
    }
}

fn variant_card(t: Lang, variant: Variant, tally: &Tally) -> Html {
    let details = [
        variant.rules.map(|rules| t.rules(rules)),
        variant.devious.then(|| t.devious().into()),
        (tally.helped > 0).then(|| t.helped_games(tally.helped)),
    ];
    html! {
        <section class="card">
            <h2>{ t.game_name(variant.kind()) }</h2>
            <p class="fine-print">{ details.into_iter().flatten().collect::<Vec<String>>().join(" · ") }</p>
            <dl class="figures">
                { figure(t.played(), None, &tally.played) }
                { figure(t.won(), None, &tally.won) }
                { figure(t.streak(), None, &tally.streak.current) }
                { figure(t.best_streak(), None, &tally.streak.best) }
            </dl>
            { chart(t, variant, tally) }
        </section>
    }
}

fn chart(t: Lang, variant: Variant, tally: &Tally) -> Html {
    let (title, costs) = match variant.rules {
        Some(rules) => (t.wins_by_guesses(), 1..=rules.limit.turns().unwrap_or(LAST_BAR)),
        None => (t.wins_by_misses(), 0..=CHANCES - 1),
    };
    let most = tally.wins_by_cost.into_iter().fold(1, usize::max);
    let column = |cost: usize| {
        let wins = tally.wins_by_cost[cost];
        html! {
            <div style={format!("--size:{}", wins * 100 / most)}>
                <dt>{ format!("{cost}{}", if cost == LAST_BAR { "+" } else { "" }) }</dt>
                <dd>{ wins }</dd>
            </div>
        }
    };
    html! { <><h3>{ title }</h3><dl class="histogram">{ for costs.map(column) }</dl></> }
}

fn skill(rounds: &[Round]) -> Html {
    let unaided = rounds.iter().rev().filter_map(|round| match round {
        Round::BullsCows(round) if !round.ticket.helped && !round.game.guesses().is_empty() => {
            Some(round.game.clone())
        }
        _ => None,
    });
    let mut games: Vec<Game> = unaided.take(RECENT).collect();
    games.reverse();
    html! { if !games.is_empty() { <Skill key={rounds.len()} {games} /> } }
}

fn recent(t: Lang, rounds: &[Round]) -> Html {
    let row = |round: &Round| {
        let secret = match round {
            Round::BullsCows(round) => round.game.secret().to_string(),
            Round::Hangman(round) => round.game.word().to_string(),
        };
        html! {
            <li>
                <a class="row" href={Route::Recorded(round.ticket().id.clone()).to_string()}>
                    <span><b lang="en">{ secret }</b>{ " " }<small>{ t.round_result(round) }</small></span>
                    <small>{ round.ticket().ended.map(|end| t.date(end.date)) }</small>
                </a>
            </li>
        }
    };
    html! {
        <section class="card">
            <h2>{ t.recent_games() }</h2>
            if rounds.is_empty() {
                <p class="fine-print">{ t.no_games_yet() }</p>
            } else {
                <ul class="rows">{ for rounds.iter().rev().take(RECENT).map(row) }</ul>
            }
        </section>
    }
}
