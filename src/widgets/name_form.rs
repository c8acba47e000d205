//! Asks for a name, or another short text. Enter accepts it.

use yew::prelude::*;

use super::buttons::button;
use super::forms::{field_value, set_field_value};
use super::hooks::{set_to, use_lang, use_layout_effect};
use super::messages::alert;
use crate::names::tidy_name;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// The button's text.
    pub action: &'static str,
    /// Why a name cannot be used, if it cannot.
    pub check: Callback<String, Option<String>>,
    #[prop_or("player-name")]
    pub test_id: &'static str,
    /// What the field holds at first.
    #[prop_or_default]
    pub initial: String,
    pub on_name: Callback<String>,
    /// With it there is a Cancel button.
    #[prop_or_default]
    pub on_cancel: Option<Callback<()>>,
    /// Whether its button is the screen's main action.
    #[prop_or(true)]
    pub is_main: bool,
}

#[function_component]
pub fn NameForm(props: &Props) -> Html {
    let Props { label, action, check, test_id, initial, on_name, on_cancel, is_main } = props;
    let t = use_lang();
    let field = use_node_ref();
    use_layout_effect((), {
        let field = field.clone();
        let initial = initial.clone();
        move || set_field_value(&field, &initial)
    });
    // The name is kept and not the reason, which must follow the language.
    let refused = use_state(|| None::<String>);
    let reason_against = {
        let check = check.clone();
        move |name: &str| {
            if name.is_empty() { Some(t.name_needed().to_owned()) } else { check.emit(name.to_owned()) }
        }
    };
    let refusal = refused.as_deref().and_then(&reason_against);
    let oninput = set_to(&refused, None).reform(|_: InputEvent| ());
    let onsubmit = {
        let field = field.clone();
        let on_name = on_name.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let name = tidy_name(&field_value(&field));
            if reason_against(&name).is_some() {
                refused.set(Some(name));
            } else {
                on_name.emit(name);
            }
        }
    };
    let class = if *is_main { "button primary" } else { "button" };
    let submit = html! { <button type="submit" {class}>{ *action }</button> };
    html! {
        <form class="stack answer-form" {onsubmit}>
            <label class="field">
                <span>{ *label }</span>
                <input ref={field} type="text" data-testid={*test_id} autocomplete="off" autocorrect="off"
                    spellcheck="false" enterkeyhint="go" {oninput} />
            </label>
            if let Some(text) = &refusal {
                { alert(text) }
            }
            if let Some(on_cancel) = on_cancel {
                <div class="actions">{ button("button", t.cancel(), on_cancel.clone()) }{ submit }</div>
            } else {
                { submit }
            }
        </form>
    }
}
