//! One turn of a review: a line with its stars, which opens into the reasons.

use guesswork::solver::TurnReview;
use web_sys::Element;
use yew::prelude::*;

use super::Reviewed;
use super::judgement::{Luck, Rating};
use super::opened_turn::OpenedTurn;
use crate::i18n::Lang;
use crate::platform::page;
use crate::widgets::hooks::{use_layout_effect, use_preferences};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub reviewed: Reviewed,
    /// From 0.
    pub place: usize,
    pub judged: TurnReview,
}

#[function_component]
pub fn TurnRow(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let open = use_state_eq(|| false);
    let ontoggle = open
        .setter()
        .to_callback()
        .reform(|event: Event| event.target_unchecked_into::<Element>().has_attribute("open"));
    let row = use_node_ref();
    use_layout_effect(*open, {
        let is_open = *open;
        let row = row.clone();
        move || {
            if is_open && let Some(row) = row.cast() {
                page::scroll_into_view(&row);
            }
        }
    });

    let judged = &props.judged;
    let if_exact = |total: u32| if judged.exact { Some(total.to_string()) } else { None };
    let luck = Luck::of(judged.luck());
    html! {
        <details ref={row} class="review-turn" data-testid="review-turn" data-left={judged.left.to_string()}
            data-total={if_exact(judged.total)} data-best-total={if_exact(judged.best_total)} {ontoggle}>
            <summary>
                <small>{ props.place + 1 }</small>{ " " }
                <b>{ judged.turn.guess.to_string() }</b>{ " " }
                <span>{ t.verdict(judged.turn.score, preferences.settings.notation) }</span>{ " " }
                if judged.exact {
                    { stars(t, Rating::of_played(judged)) }{ " " }
                    if luck != Luck::Even && !props.reviewed.devious {
                        <small>{ t.luck(luck) }</small>
                    }
                } else {
                    <span class="thinking">{ t.thinking() }</span>
                }
            </summary>
            if *open {
                <OpenedTurn ..props.clone() />
            }
        </details>
    }
}

pub fn stars(t: Lang, rating: Rating) -> Html {
    let lit = rating.stars();
    let stars = "★".repeat(lit) + &"☆".repeat(Rating::MOST_STARS - lit);
    html! {
        <span class="rating">
            <span aria-hidden="true">{ stars }</span>
            { " " }{ t.rating(rating) }
        </span>
    }
}
