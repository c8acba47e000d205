//! The list of the matches that this device knows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use guesswork_storage::Store;
use yew::prelude::*;

use super::contest::{GAMES, Match, MatchNews, MatchRun};
use super::link::seal;
use super::saved::match_run_slot;
use super::stage::{Overview, Stage, overview};
use crate::i18n::Lang;
use crate::names::isolated;
use crate::routes::Route;
use crate::sorting::sort_by_key;

const MATCHES_LISTED: usize = 30;
const NAMES_LISTED: usize = 4;

struct KnownMatch {
    contest: Match,
    run: Option<MatchRun>,
    news: Vec<MatchNews>,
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

/// The unfinished first, then the finished, and then those not joined. Among each, the latest is first.
fn known_matches(store: &Store, news: &[MatchNews]) -> Vec<KnownMatch> {
    let mut by_id = BTreeMap::new();
    for item in news {
        let known = by_id.entry(item.contest.id()).or_insert_with_key(|id| KnownMatch {
            contest: item.contest.clone(),
            run: store.read(&match_run_slot(id)),
            news: Vec::new(),
        });
        known.news.push(item.clone());
    }
    let mut matches: Vec<KnownMatch> = by_id.into_values().collect();
    sort_by_key(&mut matches, |known| {
        let is_unfinished = known.run.as_ref().is_some_and(|run| !run.is_finished());
        // A finished match loses its run after a week.
        let is_finished = known.news.iter().any(|news| news.own);
        Reverse((is_unfinished, known.run.as_ref().map(|run| run.dealt), is_finished))
    });
    matches
}

fn row(t: Lang, known: &KnownMatch) -> Html {
    let Overview { table, stage } = overview(known.run.as_ref(), &known.news, &[]);
    let mut names: Vec<String> =
        table.iter().take(NAMES_LISTED).map(|result| isolated(&result.name)).collect();
    let progress = match stage {
        Stage::NotJoined => t.not_joined().to_owned(),
        Stage::Playing(run) => {
            names.push(isolated(&run.name));
            t.game_of_match(run.games.len() + 1, GAMES)
        }
        Stage::Finished { own } => t.place_of(own + 1, table.len()),
    };
    let title = if names.is_empty() { t.match_title().to_owned() } else { names.join(", ") };
    html! {
        <li>
            <a class="row" href={Route::Match(seal(&known.contest, &[])).to_string()}>
                <span><b>{ title }</b><small>{ progress }</small><small>{ t.rules(known.contest.rules) }</small></span>
            </a>
        </li>
    }
}
