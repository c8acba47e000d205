//! The player's own result, and the text that passes it on with all the others.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Game;
use guesswork::solver::Review;
use yew::prelude::*;

use super::contest::{Match, MatchResult};
use super::link::{room_for, route};
use super::namesakes::distinct_names;
use crate::games::coach::{pending, use_reviews};
use crate::i18n::Lang;
use crate::platform::location;
use crate::widgets::hooks::{use_lang, use_layout_effect};
use crate::widgets::result_field;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub contest: Match,
    pub table: Rc<Vec<MatchResult>>,
    /// The player's place in `table`.
    pub own: usize,
    /// Whether the result still lacks its skill figure, for which the coach must review the games.
    pub wants_review: bool,
    /// Hears how much luck the coach found in the five games.
    pub on_luck: Callback<f64>,
}

#[function_component]
pub fn Report(Props { contest, table, own, wants_review, on_luck }: &Props) -> Html {
    let t = use_lang();
    let result = &table[*own];
    let to_review = if *wants_review { result.games.as_slice() } else { &[] };
    let retry = use_luck(to_review, on_luck.clone());
    let text = use_memo((t, table.clone()), |(t, table)| message(*t, contest, table, *own));
    let in_link = *use_memo(table.clone(), |table| room_for(contest, &own_first(table, *own)));
    html! {
        <section class="card">
            <p class="variant">{ t.match_name(contest) }</p>
            <h2 tabindex="-1">{ t.match_total(result.total().into()) }{ " · " }{ t.place_of(*own + 1, table.len()) }</h2>
            // The text waits for the figure, so that the first copy of it is the whole one.
            if !*wants_review || retry.is_some() {
                { result_field(t.send_to_group(), &text) }
            }
            if *wants_review {
                { pending(t, retry) }
            }
            if table.len() > in_link {
                <p class="fine-print">{ t.link_holds(in_link) }</p>
            }
        </section>
    }
}

/// Has the coach review `games`, and reports their luck once the last review is in. Gives a retry if the worker fails.
#[hook]
fn use_luck(games: &[Game], on_luck: Callback<f64>) -> Option<Callback<()>> {
    let (reviews, retry) = use_reviews(games);
    let is_complete = !games.is_empty() && reviews.len() == games.len();
    let luck = reviews.iter().map(Review::luck).sum();
    use_layout_effect(is_complete, move || {
        if is_complete {
            on_luck.emit(luck);
        }
    });
    retry
}

/// The player's own result is the last to lose its moves when the link is full.
fn own_first(table: &[MatchResult], own: usize) -> Vec<MatchResult> {
    let mut results = table.to_vec();
    let own_result = results.remove(own);
    results.insert(0, own_result);
    results
}

/// The text to send to the group, with a link that holds every result in `table`.
fn message(t: Lang, contest: &Match, table: &[MatchResult], own: usize) -> String {
    let link = location::absolute(&route(contest, &own_first(table, own)).to_string());
    let name = &distinct_names(table)[own];
    let line = t.match_line(contest.rules, &table[own], own + 1, table.len());
    format!("{}\n{name}: {line}\n{link}", t.match_invitation(contest))
}
