//! Names the rules of the game that is being set up, and changes them for that game alone.

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::rule_choices::{LimitChoice, rule_choices};
use crate::i18n::Lang;
use crate::widgets::{Icon, SheetButton};

pub fn rules_button(t: Lang, rules: Rules, limit: LimitChoice, on_change: &Callback<Rules>) -> Html {
    let label = if limit == LimitChoice::Hidden { t.code_rules(rules) } else { t.rules(rules) };
    html! {
        <div class="toolbar">
            <SheetButton icon={Icon::Options} {label} title={t.change_rules()}>
                { rule_choices(t, rules, limit, on_change) }
            </SheetButton>
        </div>
    }
}
