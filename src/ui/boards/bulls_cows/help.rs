//! The rules of Bulls and Cows on one screen, with a worked example.

use yew::prelude::*;

use super::turn_list::{legend, verdict};
use crate::engine::bulls_cows::{Notation, Score};
use crate::i18n::Lang;

pub fn help(t: Lang, notation: Notation) -> Html {
    let tiles = |digits: &str, states: [Option<&'static str>; 4]| -> Html {
        digits
            .chars()
            .zip(states)
            .map(|(digit, state)| html! { <i data-state={state}>{ digit }</i> })
            .collect()
    };
    let (cow, bull) = (Some("in"), Some("at"));
    html! {
        <>
            <p>{ t.help_bulls_cows() }</p>
            <div class="example">
                <div class="example-row">
                    <span>{ t.example_secret() }</span>
                    <span class="digits">{ tiles("1234", [None; 4]) }</span>
                </div>
                <div class="example-row">
                    <span>{ t.example_guess() }</span>
                    <span class="digits">{ tiles("0124", [None, cow, cow, bull]) }</span>
                    { verdict(t, Score { bulls: 1, cows: 2 }, notation) }
                </div>
                <p><i class="bull" />{ t.example_bull() }</p>
                <p><i class="cow" />{ t.example_cows() }</p>
            </div>
            { legend(t, notation) }
            <p>{ t.help_memo() }</p>
        </>
    }
}
