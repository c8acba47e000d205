//! One set of rules' chart and costliest turn, which fill in as the coach reviews one game after another.

use std::rc::Rc;

use guesswork_coach_worker::{Reply, Request};
use yew::prelude::*;

use super::chart::Chart;
use super::findings::{Finding, Findings, Reviewed, Sampled, average, most_reviews, reviewed, sample};
use super::habit::habit_panel;
use super::scales::points;
use super::weeks::{Span, WeeklyGames};
use crate::features::puzzles::ladder::Ladder;
use crate::games::coach::{par, pending};
use crate::i18n::Lang;
use crate::widgets::hooks::{use_coach_replies, use_lang, use_saved_reducer};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Rc<WeeklyGames>,
    pub span: Span,
    pub ladder: Rc<Ladder>,
}

/// Give it a new key for each set of rules.
#[function_component]
pub fn Trend(&Props { ref games, span, ref ladder }: &Props) -> Html {
    let t = use_lang();
    let weeks = games.weeks_in(span);
    let sample = use_memo((games.clone(), span), |_| sample(weeks, most_reviews(games.rules)));
    let (findings, on_finding) =
        use_saved_reducer::<Findings, _>(Findings::slot(games.rules), Option::unwrap_or_default);
    let next = sample.iter().find(|sampled| findings.of(sampled).is_none());
    let retry = use_review(next, on_finding);
    let is_at_work = next.is_some() && retry.is_none();

    let reviewed = reviewed(&sample, &findings);
    let par = average(&reviewed, &Finding::par).or(par::of(games.rules));
    let played = weeks.iter().map(|week| week.games.len()).sum();
    html! {
        <div class="trend" data-reviewing={next.is_some().to_string()}>
            if weeks.is_empty() {
                <p>{ t.nothing_to_plot() }</p>
            } else {
                <Chart points={points(weeks, &reviewed)} {par} />
            }
            if retry.is_some() {
                { pending(t, retry) }
            } else if !reviewed.is_empty() {
                { habit_panel(t, &reviewed, &ladder.results) }
            }
            <p class="fine-print">
                if is_at_work {
                    <b>{ t.reviewing(reviewed.len(), sample.len()) }</b>
                } else if !reviewed.is_empty() {
                    { coverage(t, &reviewed, played) }
                }
                { " " }{ t.games_counted() }
                if games.left_out > 0 {
                    { " " }{ t.games_left_out(games.left_out) }
                }
            </p>
        </div>
    }
}

/// Has the coach review `wanted`. It gives the way to try again if the coach has failed.
#[hook]
fn use_review(wanted: Option<&Sampled>, on_finding: Callback<Finding>) -> Option<Callback<()>> {
    let request = wanted.map(|sampled| {
        let game = &sampled.played.game;
        Request::Review { rules: game.rules(), turns: game.turns().collect() }
    });
    let key = wanted.map(|sampled| sampled.key);
    let on_reply = move |reply: Rc<Reply>| {
        if reply.is_last()
            && let Reply::Review(review) = &*reply
            && let Some(key) = key
        {
            on_finding.emit(Finding::new(key, review));
        }
    };
    use_coach_replies(request, on_reply.into()).retry
}

/// Owns up to a sample, and to estimates.
fn coverage(t: Lang, reviewed: &[Reviewed], played: usize) -> String {
    let games = if reviewed.len() == played {
        t.reviewed_all(played)
    } else {
        t.reviewed_some(reviewed.len(), played)
    };
    if reviewed.iter().all(|game| game.finding.exact) {
        games
    } else {
        format!("{games} {}", t.partly_estimated())
    }
}
