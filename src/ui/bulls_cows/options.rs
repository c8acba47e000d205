//! The options of Bulls and Cows.

use yew::prelude::*;

use crate::engine::bulls_cows::{Length, Notation, TurnLimit, Zero};
use crate::ui::parts::{choices, switch};
use crate::ui::shell::Shell;

pub fn options(shell: &Shell) -> Html {
    let (t, settings) = (shell.lang, shell.settings);
    html! {
        <>
            { rule_choices(shell) }
            { switch(t.devious(), t.devious_explained(), settings.devious_number,
                &shell.setter(|settings, on| settings.devious_number = on)) }
            <p class="fine-print">{ t.options_apply_next() }</p>
            { switch(t.option_warn(), t.warn_explained(), settings.warn,
                &shell.setter(|settings, on| settings.warn = on)) }
        </>
    }
}

/// The options that are part of a game's rules, and so travel with a link.
pub fn rule_choices(shell: &Shell) -> Html {
    let (t, rules) = (shell.lang, shell.settings.rules);
    let notation_name = |notation| match notation {
        Notation::BullsCows => t.notation_bulls().into(),
        Notation::Baseball => t.notation_baseball().into(),
    };
    html! {
        <>
            { choices(t.option_length(), &[Length::Three, Length::Four], &|length| t.digits(length.digits()),
                rules.length, &shell.setter(|settings, length| settings.rules.length = length)) }
            { choices(t.option_zero(), &[Zero::Anywhere, Zero::NotFirst, Zero::Never],
                &|zero| t.zero(zero).into(),
                rules.zero, &shell.setter(|settings, zero| settings.rules.zero = zero)) }
            { choices(t.option_limit(), &[TurnLimit::Ten, TurnLimit::Unlimited],
                &|limit| t.limit(limit).into(),
                rules.limit, &shell.setter(|settings, limit| settings.rules.limit = limit)) }
            { choices(t.option_notation(), &[Notation::BullsCows, Notation::Baseball], &notation_name,
                rules.notation, &shell.setter(|settings, notation| settings.rules.notation = notation)) }
        </>
    }
}
