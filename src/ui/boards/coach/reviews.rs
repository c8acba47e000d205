//! The reviews of several games, one after another.

use yew::prelude::*;

use crate::engine::bulls_cows::Game;
use crate::formats::coach_message::{Reply, Request};
use crate::solver::Review;
use crate::ui::hooks::{EveryRender, use_coach, use_effect_keeping};

/// Those that are done, in order, and a retry if the worker has failed. They take milliseconds, so none
/// is stored. Give the component a new key when `games` change.
#[hook]
pub fn use_reviews(games: &[Game]) -> (UseStateHandle<Vec<Review>>, Option<Callback<()>>) {
    let reviews = use_state(Vec::<Review>::new);
    let next = games
        .get(reviews.len())
        .map(|game| Request::Review { rules: game.rules(), turns: game.turns().collect() });
    let answer = use_coach(next);
    let (growing, reply) = (reviews.clone(), answer.reply);
    use_effect_keeping(EveryRender, move || match reply.as_deref() {
        Some(Reply::Review(review)) if review.exact() => {
            growing.set(growing.iter().chain([review]).cloned().collect())
        }
        _ => {}
    });
    (reviews, answer.retry)
}
