//! A match's link: it adds its results to those seen before, and leads on to joining, playing or the standings.

use std::rc::Rc;

use guesswork_storage::Store;
use yew::prelude::*;
use yew::props;

use super::contest::{GAMES, Match, MatchNews, MatchResult, MatchRun};
use super::join_form::{JoinForm, start_run};
use super::link::{open, seal};
use super::report::Report;
use super::saved::{match_game_slot, match_run_slot};
use super::stage::{Overview, Stage, overview};
use super::standings::Standings;
use super::state::{Action, State};
use crate::games::{AfterGame, BullsCowsProps, Next, bulls_cows_board};
use crate::i18n::Lang;
use crate::platform::{clock, location};
use crate::routes::Route;
use crate::widgets::hooks::{
    Stored, go_to, use_lang, use_layout_effect, use_records, use_saved_reducer, use_store,
};
use crate::widgets::{Screen, ShareButton, banner, failure, keyed, link, notice_card, waiting};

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
    html! { <Screen title={t.match_title()}>{ content }</Screen> }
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

    let Overview { table, stage } = overview(state.run.as_ref(), news, linked);
    let table = Rc::new(table);
    let (card, own) = match stage {
        Stage::Playing(run) => return current_game(t, run, &dispatch),
        _ if matches!(stored, Stored::Waiting) => return waiting(t),
        Stage::NotJoined => (join_card(t, contest, &dispatch), None),
        Stage::Finished { own } => {
            // A result that came in a backup has no run here to keep the coach's figure.
            let played_here = state.run.as_ref().is_some_and(MatchRun::is_finished);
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
        store.save(&MatchNews { contest: contest.clone(), result: Some(result), own: false });
    }
    store.save(&MatchNews { contest, result: None, own: false });
}

fn join_card(t: Lang, contest: &Match, dispatch: &Callback<Action>) -> Html {
    let on_name = dispatch.reform({
        let contest = contest.clone();
        move |name| Action::Join(start_run(contest.clone(), name))
    });
    html! {
        <section class="card">
            <p>{ t.match_explained() }</p>
            <p class="variant">{ t.rules(contest.rules) }</p>
            <JoinForm label={t.join_match()} {on_name} />
        </section>
    }
}

fn current_game(t: Lang, run: &MatchRun, dispatch: &Callback<Action>) -> Html {
    let Some(round) = run.current_round() else { return Html::default() };
    let contest = &run.contest;
    let place = run.games.len();
    let link = location::absolute(&Route::Match(seal(contest, &[])).to_string());
    let invitation = format!("{}\n{link}", t.match_invitation(contest.rules));
    let invite = html! { <ShareButton class="tool" label={t.invite()} text={invitation} /> };
    let after = AfterGame {
        next: if place + 1 == GAMES { Next::Results } else { Next::Game },
        on_again: dispatch.reform(|finished| Action::Next { finished, now: clock::epoch_millis() }),
        on_quit: go_to(Route::Selector),
        ..AfterGame::default()
    };
    let board = props!(BullsCowsProps {
        round,
        slot: match_game_slot(&contest.id()),
        only_given_round: true,
        no_hints: true,
        banner: banner(&t.game_of_match(place + 1, GAMES), invite),
        after,
    });
    keyed(place, bulls_cows_board(board))
}
