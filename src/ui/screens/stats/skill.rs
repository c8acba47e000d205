//! Skill over time: what the player's choices cost in recent games of Bulls and Cows.

use yew::prelude::*;

use crate::engine::bulls_cows::Game;
use crate::formats::coach_message::{Reply, Request};
use crate::i18n::Hundredths;
use crate::ui::boards::coach::pending;
use crate::ui::hooks::use_lang;
use crate::ui::hooks::{EveryRender, use_coach, use_effect_keeping};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Oldest first. Give the component a new key when they change.
    pub games: Vec<Game>,
}

/// Reviews take milliseconds, so they are worked out here, one after another, and never stored.
#[function_component]
pub fn Skill(Props { games }: &Props) -> Html {
    let t = use_lang();
    let costs = use_state(Vec::<f64>::new);
    let next = games.get(costs.len());
    let answer =
        use_coach(next.map(|game| Request::Review { rules: game.rules(), turns: game.turns().collect() }));
    let (growing, reply) = (costs.clone(), answer.reply);
    use_effect_keeping(EveryRender, move || match reply.as_deref() {
        Some(Reply::Review(review)) if review.exact() => {
            growing.set([&growing[..], &[review.cost()]].concat())
        }
        _ => {}
    });

    let mean = Hundredths::of(costs.iter().sum::<f64>() / costs.len() as f64);
    let tallest = costs.iter().copied().fold(1.0, f64::max);
    let column = |&cost: &f64| {
        html! {
            <li style={format!("--size:{}", (cost / tallest * 100.0) as u32)}>
                <span class="unseen">{ Hundredths::of(cost).to_string() }</span>
            </li>
        }
    };
    html! {
        <section class="card">
            <h2>{ t.skill() }</h2>
            <ol class="columns" data-top={Hundredths::of(tallest).to_string()}>
                { for costs.iter().map(column) }
            </ol>
            if next.is_some() {
                { pending(t, answer.retry) }
            } else {
                <p><b>{ t.skill_mean(costs.len(), mean) }</b></p>
            }
            <p class="fine-print">{ t.skill_explained() }</p>
        </section>
    }
}
