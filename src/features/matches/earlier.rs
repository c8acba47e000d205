//! The list of the matches that this device knows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use guesswork::engine::bulls_cows::Rules;
use guesswork_storage::Store;
use yew::prelude::*;

use super::contest::{GAMES, Match, MatchNews, MatchRun};
use super::link::route;
use super::namesakes::distinct_names;
use super::saved::read_run;
use super::stage::{Overview, Stage, overview};
use crate::i18n::Lang;
use crate::names::isolated;
use crate::platform::clock;
use crate::sorting::sort_by_key;

const MATCHES_LISTED: usize = 30;
const NAMES_LISTED: usize = 4;

struct KnownMatch {
    contest: Match,
    run: Option<MatchRun>,
    news: Vec<MatchNews>,
}

impl KnownMatch {
    /// When the device learnt of it. For one from an earlier release, the run's last game must do.
    fn since(&self) -> Option<u64> {
        let recorded = self.news.iter().filter_map(|news| news.since).min();
        recorded.or(self.run.as_ref().map(|run| run.last_played))
    }
}

pub fn earlier_matches(t: Lang, store: &Store, news: &[MatchNews]) -> Html {
    let matches = known_matches(store, news);
    html! {
        if !matches.is_empty() {
            <section class="card">
                <h2>{ t.your_matches() }</h2>
                <ul class="rows">{ for matches.iter().take(MATCHES_LISTED).map(|known| row(t, known)) }</ul>
            </section>
        }
    }
}

/// Those that are being played come first. Among them and among the rest, the latest is first.
fn known_matches(store: &Store, news: &[MatchNews]) -> Vec<KnownMatch> {
    let mut by_id = BTreeMap::new();
    for item in news {
        let known = by_id.entry(item.contest.id()).or_insert_with_key(|id| KnownMatch {
            contest: item.contest.clone(),
            run: read_run(store, id),
            news: Vec::new(),
        });
        known.news.push(item.clone());
    }
    let mut matches: Vec<KnownMatch> = by_id.into_values().collect();
    sort_by_key(&mut matches, |known| {
        let is_unfinished = known.run.as_ref().is_some_and(|run| !run.is_finished());
        Reverse((is_unfinished, known.since()))
    });
    matches
}

fn row(t: Lang, known: &KnownMatch) -> Html {
    let contest = &known.contest;
    let Overview { table, stage } = overview(known.run.as_ref(), &known.news, &[]);
    let names: Vec<String> =
        distinct_names(&table).iter().take(NAMES_LISTED).map(|name| isolated(name)).collect();
    let progress = match stage {
        Stage::Hosting | Stage::NotJoined => t.not_joined().to_owned(),
        Stage::Playing(run) => t.game_of_match(run.place_on_board() + 1, GAMES),
        Stage::Finished { own } => t.place_of(own + 1, table.len()),
    };
    html! {
        <li>
            <a class="row" href={route(contest, &[]).to_string()}>
                <span>
                    <b>{ t.match_name(contest) }</b>
                    if let Some(since) = known.since() {
                        <small>{ t.date_and_time(clock::local_time(since)) }</small>
                    }
                    if !names.is_empty() {
                        <small>{ names.join(", ") }</small>
                    }
                    if contest.rules != Rules::default() {
                        <small>{ t.rules(contest.rules) }</small>
                    }
                </span>
                <span class="match-progress">{ progress }</span>
            </a>
        </li>
    }
}
