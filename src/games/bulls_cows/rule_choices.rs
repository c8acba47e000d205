//! Choosing the rules: a few pictured presets, and each rule by itself a step further.

use guesswork::engine::bulls_cows::{Highest, Length, Rules, TurnLimit, Zero};
use yew::prelude::*;

use super::code_view::digit_view;
use crate::i18n::Lang;
use crate::widgets::{choices, styled, switch};

/// Whether the choices include the limit on turns, which some ways of playing do not have.
#[derive(Clone, Copy, PartialEq)]
pub enum LimitChoice {
    Offered,
    /// Offered, but not "No limit".
    Required,
    Hidden,
}

struct Preset {
    rules: Rules,
    name: &'static str,
    about: &'static str,
    /// A secret under its rules.
    picture: &'static [u8],
}

fn presets(t: Lang) -> [Preset; 5] {
    let with_length = |length| Rules { length, ..Rules::default() };
    [
        Preset {
            rules: Rules::default(),
            name: t.preset_standard(),
            about: t.about_standard(),
            picture: &[0, 1, 2, 4],
        },
        Preset {
            rules: with_length(Length::Three),
            name: t.preset_three(),
            about: t.about_three(),
            picture: &[7, 1, 9],
        },
        Preset {
            rules: with_length(Length::Five),
            name: t.preset_five(),
            about: t.about_five(),
            picture: &[3, 8, 0, 5, 6],
        },
        Preset { rules: Rules::COLOURS, name: t.colours(), about: t.about_colours(), picture: &[1, 2, 4, 2] },
        Preset {
            rules: Rules::HARD_COLOURS,
            name: t.preset_hard_colours(),
            about: t.about_hard_colours(),
            picture: &[7, 3, 8, 3, 5],
        },
    ]
}

/// The two rules that say which digits are in use, which a player chooses as one.
#[derive(Clone, Copy, PartialEq)]
struct DigitSet {
    zero: Zero,
    highest: Highest,
}

impl DigitSet {
    const OFFERED: [Self; 5] = [
        Self { zero: Zero::Anywhere, highest: Highest::Nine },
        Self { zero: Zero::NotFirst, highest: Highest::Nine },
        Self { zero: Zero::Never, highest: Highest::Nine },
        Self { zero: Zero::Never, highest: Highest::Eight },
        Self { zero: Zero::Never, highest: Highest::Six },
    ];

    fn of(rules: Rules) -> Self {
        Self { zero: rules.zero, highest: rules.highest }
    }

    fn put_in(self, rules: Rules) -> Rules {
        Rules { zero: self.zero, highest: self.highest, ..rules }
    }
}

pub fn rule_choices(t: Lang, rules: Rules, limit: LimitChoice, on_change: &Callback<Rules>) -> Html {
    html! { <>{ preset_choices(t, rules, limit, on_change) }{ single_rules(t, rules, limit, on_change) }</> }
}

pub fn preset_choices(t: Lang, rules: Rules, limit: LimitChoice, on_change: &Callback<Rules>) -> Html {
    let card = |preset: Preset| {
        let offered = match limit {
            LimitChoice::Offered | LimitChoice::Required => preset.rules,
            LimitChoice::Hidden => Rules { limit: rules.limit, ..preset.rules },
        };
        let tiles = preset.picture.iter().map(|&digit| html! { <i>{ digit_view(offered, digit) }</i> });
        html! {
            <button type="button" class="preset" aria-pressed={(offered == rules).to_string()}
                onclick={on_change.reform(move |_| offered)}>
                <span class="digits" aria-hidden="true">{ for tiles }</span>
                <b>{ preset.name }</b>{ " " }<small>{ preset.about }</small>
            </button>
        }
    };
    let cards = html! {
        <div class="presets" role="group" aria-label={t.option_presets()}>{ for presets(t).map(card) }</div>
    };
    styled!["bulls-cows/presets"; cards]
}

pub fn single_rules(t: Lang, rules: Rules, limit: LimitChoice, on_change: &Callback<Rules>) -> Html {
    let limits: &[TurnLimit] =
        if limit == LimitChoice::Required { &[TurnLimit::Ten, TurnLimit::Twelve] } else { &TurnLimit::ALL };
    html! {
        <details class="folded single-rules">
            <summary>{ t.single_rules() }{ " " }<small>{ t.rules(rules) }</small></summary>
            <div>
                { choices(t.option_length(), &Length::ALL, &|length| t.places(Rules { length, ..rules }),
                    rules.length, &on_change.reform(move |length| Rules { length, ..rules })) }
                { choices(t.option_digits(), &DigitSet::OFFERED, &|set| t.digit_range(set.put_in(rules)),
                    DigitSet::of(rules), &on_change.reform(move |set: DigitSet| set.put_in(rules))) }
                { switch(t.option_repeats(), t.repeats_explained(), rules.repeats,
                    &on_change.reform(move |repeats| Rules { repeats, ..rules })) }
                if limit != LimitChoice::Hidden {
                    { choices(t.option_limit(), limits, &|limit| t.limit(limit).into(),
                        rules.limit, &on_change.reform(move |limit| Rules { limit, ..rules })) }
                }
            </div>
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_presets_picture_is_a_secret_under_its_rules() {
        for preset in presets(Lang::English) {
            let code = preset.picture.to_vec().try_into().unwrap();
            assert_eq!(preset.rules.check(code), Ok(code), "{}", preset.name);
        }
    }
}
