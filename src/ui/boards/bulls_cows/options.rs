//! The options of Bulls and Cows.

use yew::prelude::*;

use crate::engine::bulls_cows::{Length, Notation, TurnLimit, Zero};
use crate::state::settings::Setting;
use crate::ui::hooks::{Preferences, use_preferences};
use crate::ui::parts::{choices, switch};

#[function_component]
pub fn Options() -> Html {
    let preferences = use_preferences();
    let (t, settings) = (preferences.lang, preferences.settings);
    html! {
        <>
            { rule_choices(&preferences) }
            { switch(t.devious(), t.devious_explained(), settings.devious_number,
                &preferences.change.reform(Setting::DeviousNumber)) }
            <p class="fine-print">{ t.options_apply_next() }</p>
            { switch(t.option_warn(), t.warn_explained(), settings.warn,
                &preferences.change.reform(Setting::Warn)) }
        </>
    }
}

/// The options that are part of a game's rules, and so travel with a link.
pub fn rule_choices(preferences: &Preferences) -> Html {
    let (t, rules) = (preferences.lang, preferences.settings.rules);
    let notation_name = |notation| match notation {
        Notation::BullsCows => t.notation_bulls().into(),
        Notation::Baseball => t.notation_baseball().into(),
    };
    html! {
        <>
            { choices(t.option_length(), &[Length::Three, Length::Four], &|length| t.digits(length.digits()),
                rules.length, &preferences.change.reform(Setting::Length)) }
            { choices(t.option_zero(), &[Zero::Anywhere, Zero::NotFirst, Zero::Never],
                &|zero| t.zero(zero).into(),
                rules.zero, &preferences.change.reform(Setting::Zero)) }
            { choices(t.option_limit(), &[TurnLimit::Ten, TurnLimit::Unlimited],
                &|limit| t.limit(limit).into(),
                rules.limit, &preferences.change.reform(Setting::Limit)) }
            { choices(t.option_notation(), &[Notation::BullsCows, Notation::Baseball], &notation_name,
                rules.notation, &preferences.change.reform(Setting::Notation)) }
        </>
    }
}
