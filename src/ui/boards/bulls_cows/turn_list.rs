//! The guesses so far, with their verdicts.

use yew::prelude::*;

use super::keypad::mark_name;
use crate::browser::scroll::Follower;
use crate::engine::bulls_cows::{Notation, Rules, Score, Turn};
use crate::i18n::Lang;
use crate::player::memo::{Mark, Memo};
use crate::ui::hooks::use_effect_keeping;
use crate::ui::hooks::use_lang;
use crate::ui::parts::unseen;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    /// Whether to draw empty rows for the turns to come.
    pub playing: bool,
    #[prop_or_default]
    pub memo: Memo,
    /// Its name for screen readers, where there are two lists.
    #[prop_or_default]
    pub label: Option<String>,
    /// The places of turns whose verdicts are known to be wrong.
    #[prop_or_default]
    pub wrong: Vec<usize>,
}

#[function_component]
pub fn TurnList(props: &Props) -> Html {
    let t = use_lang();
    let list = use_node_ref();
    let (scrolling, played) = (list.clone(), props.turns.len());
    use_effect_keeping(played, move || Follower::new(scrolling.cast()?, played.checked_sub(1)?));

    let rows = if props.playing { props.rules.limit.turns().unwrap_or(10).max(played + 1) } else { played };
    let row = |index: usize| match props.turns.get(index) {
        Some(turn) => turn_row(t, props, index, turn),
        None => html! {
            <li class="turn" key={index} aria-hidden="true" data-state="empty">
                <span class="digits">{ for (0..props.rules.length.digits()).map(|_| html! { <i /> }) }</span>
            </li>
        },
    };
    let label = props.label.clone().unwrap_or_else(|| t.guesses_so_far().into());
    html! { <ol class="turns" ref={list} tabindex="0" aria-label={label}>{ for (0..rows).map(row) }</ol> }
}

fn turn_row(t: Lang, props: &Props, index: usize, turn: &Turn) -> Html {
    let notation = props.rules.notation;
    let tile = |(place, &digit): (usize, &u8)| {
        let mark = props.memo.mark(digit).map(|mark| match mark {
            Mark::At(marked) if usize::from(marked) != place => Mark::In,
            mark => mark,
        });
        html! { <i data-state={mark.map(mark_name)}>{ digit }</i> }
    };
    let state = if props.wrong.contains(&index) { Some("wrong") } else { turn.wins().then_some("won") };
    html! {
        <li class="turn" key={format!("{index}:{}", turn.guess)} data-testid="turn" data-state={state}
            data-guess={turn.guess.to_string()} data-verdict={t.verdict(turn.score, notation)}>
            <span class="digits">{ for turn.guess.digits().iter().enumerate().map(tile) }</span>
            { verdict(t, turn.score, notation) }
        </li>
    }
}

/// A verdict as pips, as it is written, and in words.
pub fn verdict(t: Lang, score: Score, notation: Notation) -> Html {
    let pip = |index: u8| html! { <i class={if index < score.bulls { "bull" } else { "cow" }} /> };
    html! {
        <span class="verdict">
            <span class="pips" aria-hidden="true">{ for (0..score.bulls + score.cows).map(pip) }</span>
            <b aria-hidden="true">{ t.verdict(score, notation) }</b>
            { unseen(0, &t.verdict_in_words(score, notation)) }
        </span>
    }
}

/// B is a bull in one notation and a ball in the other, so every board says which.
pub fn legend(t: Lang, notation: Notation) -> Html {
    let (right, near) = match notation {
        Notation::BullsCows => (t.legend_bull(), t.legend_cow()),
        Notation::Baseball => (t.legend_strike(), t.legend_ball()),
    };
    html! {
        <p class="legend">
            <span><i class="bull" />{ right }</span>
            <span><i class="cow" />{ near }</span>
        </p>
    }
}
