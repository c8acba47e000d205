//! Names the rules that a secret is being set under, and lets the player change them.

use yew::prelude::*;

use super::options::rule_choices;
use crate::ui::hooks::set_to;
use crate::ui::hooks::use_preferences;
use crate::ui::parts::{Icon, Sheet, keep_focus, labelled_button};

#[function_component]
pub fn RulesButton() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let open = use_state(|| false);
    html! {
        <>
            <div class="toolbar" onmousedown={keep_focus()}>
                { labelled_button("tool", None, Icon::Options.view(), &t.rules(preferences.settings.rules),
                    set_to(&open, true)) }
            </div>
            if *open {
                <Sheet title={t.change_rules()} on_close={set_to(&open, false)}>{ rule_choices(&preferences) }</Sheet>
            }
        </>
    }
}
