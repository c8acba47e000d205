//! The list of a puzzle's steps, which keeps the selected one in view.

use guesswork::solver::puzzle::{Puzzle, Step};
use yew::prelude::*;

use super::walkthrough::Tap;
use crate::games::bulls_cows::sentence;
use crate::platform::page;
use crate::platform::scroll::Follower;
use crate::widgets::hooks::{use_layout_effect, use_preferences};
use crate::widgets::keep_focus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    /// Those on show.
    pub steps: Vec<Step>,
    pub selected: Option<usize>,
    pub on_tap: Callback<Tap>,
}

#[function_component]
pub fn StepList(Props { puzzle, steps, selected, on_tap }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let list = use_node_ref();
    let steps_shown = steps.len();
    use_layout_effect((*selected, steps_shown), {
        let list = list.clone();
        let selected = *selected;
        move || keep_in_view(&list, selected?, steps_shown)
    });

    let item = |(index, step): (usize, &Step)| {
        let text = t.step(puzzle, step, preferences.settings.notation);
        // The style sheet has two levels of indentation.
        let indent = step.depth.min(2);
        html! {
            <li key={index} data-testid="step" data-depth={indent.to_string()}>
                <button type="button" aria-current={(*selected == Some(index)).then_some("step")}
                    onclick={on_tap.reform(move |_| Tap { index, steps_shown })}>
                    <span>{ sentence(puzzle.rules(), &text) }</span>
                </button>
            </li>
        }
    };
    html! {
        <ol class="steps" ref={list} aria-live="polite" aria-label={t.reasoning()} onmousedown={keep_focus()}>
            { for steps.iter().enumerate().map(item) }
        </ol>
    }
}

/// The latest step's end, which is its conclusion, stays in view when the memo takes some of the list's room.
/// An earlier step has been tapped, so it moves no further than it must.
fn keep_in_view(list: &NodeRef, selected: usize, steps_shown: usize) -> Option<Follower> {
    if selected + 1 == steps_shown {
        return Follower::new(list.cast()?, selected);
    }
    page::bring_into_view(".steps [aria-current]");
    None
}
