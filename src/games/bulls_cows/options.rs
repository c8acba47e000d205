//! The options of Bulls and Cows.

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::board::RulesFrom;
use super::rule_choices::{LimitChoice, preset_choices, single_rules};
use crate::game_kind::Kind;
use crate::games::moments::feedback_switches;
use crate::routes::Route;
use crate::settings::{Notation, Setting};
use crate::widgets::hooks::{Preferences, go_to, use_preferences};
use crate::widgets::{Icon, SheetButton, choices, link, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Those of the round on the board.
    pub rules: Rules,
    pub rules_from: RulesFrom,
    /// A board with no hints gives no warnings either.
    pub no_hints: bool,
}

#[function_component]
pub fn Options(&Props { rules, rules_from, no_hints }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let settings = preferences.settings;
    let change = &preferences.change;
    let rule_options = match rules_from {
        RulesFrom::Round => Html::default(),
        RulesFrom::Options => own_rules(&preferences, rules),
        RulesFrom::Address => other_games(&preferences, rules),
    };
    html! {
        <>
            { rule_options }
            if rules_from != RulesFrom::Round {
                { switch(t.devious(), t.devious_explained(), settings.devious_number,
                    &change.reform(Setting::DeviousNumber)) }
                <p class="fine-print">{ t.options_apply_next() }</p>
            }
            { notation_choice(&preferences) }
            if !no_hints {
                { switch(t.option_warn(), t.warn_explained(), settings.warn, &change.reform(Setting::Warn)) }
            }
            { feedback_switches(&preferences) }
        </>
    }
}

/// The rules of the free game. A round that has been begun keeps its own, which are `in_play`.
fn own_rules(preferences: &Preferences, in_play: Rules) -> Html {
    let t = preferences.lang;
    let chosen = preferences.settings.rules;
    let on_change = preferences.change.reform(Setting::Rules);
    html! {
        <>
            { preset_choices(t, chosen, LimitChoice::Offered, &on_change) }
            { single_rules(t, chosen, LimitChoice::Offered, &on_change) }
            <div class="rules-wait" role="status">
                if chosen != in_play {
                    <p>{ t.rules_wait() }</p>
                    if chosen == Rules::COLOURS {
                        { link("", &Route::Colours, t.play_colours_now()) }
                    }
                }
            </div>
        </>
    }
}

/// Where the address sets the rules, another preset leads to the free game, and this round waits.
fn other_games(preferences: &Preferences, in_play: Rules) -> Html {
    let t = preferences.lang;
    let change = preferences.change.clone();
    let leave = go_to(Route::Free(Kind::BullsCows));
    let on_pick = Callback::from(move |rules| {
        if rules != in_play {
            change.emit(Setting::Rules(rules));
            leave.emit(());
        }
    });
    html! {
        <>
            { preset_choices(t, in_play, LimitChoice::Offered, &on_pick) }
            <p class="fine-print">{ t.colours_wait() }</p>
        </>
    }
}

/// Options, for a board that has no toolbar of the plain game's.
pub fn options_button(preferences: &Preferences) -> Html {
    let t = preferences.lang;
    html! {
        <SheetButton icon={Icon::Options} label={t.options()} title={t.options()}>
            { notation_choice(preferences) }
            { feedback_switches(preferences) }
        </SheetButton>
    }
}

pub fn notation_choice(preferences: &Preferences) -> Html {
    let t = preferences.lang;
    let name = |notation| match notation {
        Notation::BullsCows => t.notation_bulls().into(),
        Notation::Baseball => t.notation_baseball().into(),
    };
    let on_pick = preferences.change.reform(Setting::Notation);
    let notations = [Notation::BullsCows, Notation::Baseball];
    choices(t.option_notation(), &notations, &name, preferences.settings.notation, &on_pick)
}
