//! A verdict, and the legend that says how to read one.

use guesswork::engine::bulls_cows::{Length, Rules, Score};
use yew::prelude::*;

use super::pegs::are_pegs;
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::hooks::Preferences;
use crate::widgets::screen_reader_only;

/// One lamp for each digit, lit bulls first.
pub fn lamps(score: Score, length: Length) -> Html {
    let lamp = |index: u8| {
        let class = if index < score.bulls {
            "bull"
        } else if index < score.bulls + score.cows {
            "cow"
        } else {
            "unlit"
        };
        html! { <i {class} /> }
    };
    html! { <span class="pips" aria-hidden="true">{ for (0..length.digits() as u8).map(lamp) }</span> }
}

/// A verdict as lamps, as it is written, and in words.
pub fn verdict(t: Lang, score: Score, length: Length, notation: Notation) -> Html {
    html! {
        <span class="verdict">
            { lamps(score, length) }
            <b aria-hidden="true">{ t.verdict(score, notation) }</b>
            { screen_reader_only(&t.verdict_in_words(score, notation)) }
        </span>
    }
}

/// What each colour of lamp means.
pub struct LampNames {
    pub bull: &'static str,
    pub cow: &'static str,
}

pub fn lamp_names(t: Lang, rules: Rules, notation: Notation) -> LampNames {
    let pegs = are_pegs(rules);
    match notation {
        Notation::BullsCows if pegs => LampNames { bull: t.legend_bull(), cow: t.legend_cow_peg() },
        Notation::BullsCows => LampNames { bull: t.legend_bull(), cow: t.legend_cow() },
        Notation::Baseball if pegs => LampNames { bull: t.legend_strike(), cow: t.legend_ball_peg() },
        Notation::Baseball => LampNames { bull: t.legend_strike(), cow: t.legend_ball() },
    }
}

/// B is a bull in one notation and a ball in the other, so every board says which.
pub fn legend(preferences: &Preferences, rules: Rules) -> Html {
    let LampNames { bull, cow } = lamp_names(preferences.lang, rules, preferences.settings.notation);
    html! {
        <p class="legend">
            <span><i class="bull" />{ bull }</span>
            <span><i class="cow" />{ cow }</span>
        </p>
    }
}
