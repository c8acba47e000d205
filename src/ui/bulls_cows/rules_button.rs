//! Names the rules that a secret is being set under, and lets the player change them.

use yew::prelude::*;

use super::options::rule_choices;
use crate::ui::hooks::sets;
use crate::ui::parts::{Icon, Sheet, keep_focus, labelled_button};
use crate::ui::shell::use_shell;

#[function_component]
pub fn RulesButton() -> Html {
    let shell = use_shell();
    let t = shell.lang;
    let open = use_state(|| false);
    html! {
        <>
            <div class="toolbar" onmousedown={keep_focus()}>
                { labelled_button("tool", None, Icon::Options.view(), &t.rules(shell.settings.rules),
                    sets(&open, true)) }
            </div>
            if *open {
                <Sheet title={t.change_rules()} on_close={sets(&open, false)}>{ rule_choices(&shell) }</Sheet>
            }
        </>
    }
}
