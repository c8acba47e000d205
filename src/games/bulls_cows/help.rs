//! The rules of one game of Bulls and Cows on one screen, with a worked example.

use guesswork::engine::bulls_cows::{Length, Rules, Score};
use yew::prelude::*;

use super::verdict::{lamp_names, verdict};
use crate::games::toolbar::shortcut_line;
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::MEMO_SHORTCUT;

/// How a digit of the example is drawn.
const COW: Option<&str> = Some("in");
const BULL: Option<&str> = Some("at");

/// A guess that scores one bull and two cows. It has no 0, which some rules forbid.
struct Example {
    secret: &'static str,
    guess: &'static str,
    marks: &'static [Option<&'static str>],
    /// The digit that is in the right place.
    bull: u8,
}

pub fn help(t: Lang, rules: Rules, notation: Notation) -> Html {
    let Example { secret, guess, marks, bull } = match rules.length {
        Length::Three => Example { secret: "123", guess: "213", marks: &[COW, COW, BULL], bull: 3 },
        Length::Four => Example { secret: "1234", guess: "5124", marks: &[None, COW, COW, BULL], bull: 4 },
        Length::Five => {
            Example { secret: "12345", guess: "61247", marks: &[None, COW, COW, BULL, None], bull: 4 }
        }
    };
    let tiles = |digits: &str, marks: &[Option<&'static str>]| -> Html {
        digits
            .chars()
            .zip(marks)
            .map(|(digit, &state)| html! { <i data-state={state}>{ digit }</i> })
            .collect()
    };
    let names = lamp_names(t, notation);
    html! {
        <>
            <p>{ t.rules_explained(rules) }</p>
            <div class="example">
                <div class="example-row">
                    <span>{ t.example_secret() }</span>
                    <span class="digits">{ tiles(secret, &[None; 5]) }</span>
                </div>
                <div class="example-row">
                    <span>{ t.example_guess() }</span>
                    <span class="digits">{ tiles(guess, marks) }</span>
                    { verdict(t, Score { bulls: 1, cows: 2 }, rules.length, notation) }
                </div>
                <p><i class="bull" /><b>{ names.bull }</b><br />{ t.example_bull(bull) }</p>
                <p><i class="cow" /><b>{ names.cow }</b><br />{ t.example_cows() }</p>
            </div>
            <p>{ t.help_memo() }</p>
            { shortcut_line(MEMO_SHORTCUT, t.help_memo_key()) }
        </>
    }
}
