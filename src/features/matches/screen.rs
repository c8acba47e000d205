//! A match's link: it adds its results to those seen before, and leads on to joining, playing or the standings.

use std::rc::Rc;

use guesswork_storage::Store;
use yew::prelude::*;

use super::contest::{Match, MatchNews, MatchResult, MatchRun};
use super::games::Games;
use super::link::open;
use super::lobby::{guests_lobby, hosts_lobby};
use super::report::Report;
use super::saved::match_run_slot;
use super::stage::{Overview, Stage, overview};
use super::standings::Standings;
use super::state::{Action, State};
use crate::game_kind::Kind;
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_layout_effect, use_records, use_saved_reducer, use_store};
use crate::widgets::{Screen, failure, link, notice_card, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn MatchScreen(Props { token }: &Props) -> Html {
    let t = use_lang();
    let opened = use_memo(token.clone(), |token| open(token));
    let content = match opened.as_ref().clone() {
        Ok((contest, linked)) => html! { <OpenMatch {contest} {linked} /> },
        Err(error) => notice_card(t.link_error(error), link("button", &Route::NewMatch, t.your_matches())),
    };
    html! { <Screen title={t.match_title()} door={Route::Friends(Kind::BullsCows)}>{ content }</Screen> }
}

#[derive(PartialEq, Properties)]
struct OpenProps {
    contest: Match,
    /// The results in the link.
    linked: Vec<MatchResult>,
}

#[function_component]
fn OpenMatch(OpenProps { contest, linked }: &OpenProps) -> Html {
    let t = use_lang();
    let store = use_store();
    let (state, dispatch) = use_saved_reducer(match_run_slot(&contest.id()), State::new);
    use_layout_effect((), {
        let contest = contest.clone();
        let linked = linked.clone();
        move || remember(&store, contest, linked)
    });
    let id = contest.id();
    let stored = use_records(async move |store| store.search::<MatchNews>(&format!("{id}/"), "").await);
    let news = match &stored {
        Stored::Ready(news) => news.as_slice(),
        Stored::Waiting | Stored::Failed(_) => &[],
    };

    let played_here = state.run.as_ref().is_some_and(MatchRun::is_finished);
    let was_over_on_arrival = *use_memo((), |()| played_here);
    let games = |run: &MatchRun| html! { <Games contest={contest.clone()} place={run.place_on_board()} dispatch={dispatch.clone()} /> };
    // The last game's ending is for whoever saw it happen. Anyone who comes back wants the standings.
    if let Some(run) = &state.run
        && run.is_at_ending
        && !was_over_on_arrival
    {
        return games(run);
    }

    let Overview { table, stage } = overview(state.run.as_ref(), news, linked);
    let table = Rc::new(table);
    let (card, own) = match stage {
        Stage::Playing(run) => return games(run),
        _ if matches!(stored, Stored::Waiting) => return waiting(t),
        Stage::Hosting => (hosts_lobby(t, contest, &dispatch), None),
        Stage::NotJoined => (guests_lobby(t, contest, &dispatch), None),
        Stage::Finished { own } => {
            // A result that came in a backup has no run here to keep the coach's figure.
            let wants_review = played_here && table[own].skill.is_none();
            let on_luck = dispatch.reform(|luck| Action::Reviewed { luck });
            (
                html! { <Report contest={contest.clone()} table={table.clone()} {own} {wants_review} {on_luck} /> },
                Some(own),
            )
        }
    };
    html! {
        <div class="page summary">
            { card }
            if let Stored::Failed(retry) = stored {
                { failure(t, t.storage_not_answering(), retry) }
            }
            if !table.is_empty() {
                <Standings rules={contest.rules} {table} {own} />
            }
        </div>
    }
}

/// Stores each of a link's results, and that the match exists.
fn remember(store: &Store, contest: Match, linked: Vec<MatchResult>) {
    for result in linked {
        store.save(&MatchNews::of_result(contest.clone(), result));
    }
    store.save(&MatchNews::of_match(contest, clock::epoch_millis()));
}
