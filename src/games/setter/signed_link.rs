//! The link to a secret that has just been set, with its sender's name if they give one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::names::tidy_name;
use crate::platform::focus;
use crate::player_name::{NameError, check, own_name, take_name};
use crate::widgets::forms::set_field_value;
use crate::widgets::hooks::{use_lang, use_layout_effect, use_store};
use crate::widgets::{alert, link_field, sheets, use_styles};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gives the absolute link for a name, which may be empty.
    pub link: Callback<String, String>,
    /// What a share sheet sends with the link.
    pub message: AttrValue,
    /// Other things to do with the secret.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn SignedLink(Props { link, message, children }: &Props) -> Html {
    use_styles(sheets!["games/setter"]);
    let t = use_lang();
    let store = use_store();
    let typed = use_state(|| own_name(&store));
    let was_unnamed = *use_state(|| typed.is_empty());
    let field = use_node_ref();
    use_layout_effect((), {
        let field = field.clone();
        let initial = (*typed).clone();
        move || {
            // The field keeps its own text, so that no render disturbs an input method.
            set_field_value(&field, &initial);
            // This announces the link, and puts away a phone's keyboard, which would hide it.
            focus::move_to(".signed-link h2");
        }
    });

    let name = tidy_name(&typed);
    let is_too_long = check(&name, &[]) == Err(NameError::TooLong);
    let link = link.emit(if is_too_long { String::new() } else { name.clone() });
    let oninput =
        move |event: InputEvent| typed.set(event.target_unchecked_into::<HtmlInputElement>().value());
    let remember = Callback::from(move |()| {
        // A first name can be corrected for as long as its field is there. Any other signs this link only.
        if was_unnamed {
            take_name(&store, &name);
        }
    });
    html! {
        <section class="card signed-link">
            <h2 tabindex="-1">{ t.link_ready() }</h2>
            <label class="field">
                <span>{ t.optional_name() }</span>
                <input ref={field} type="text" data-testid="player-name" autocomplete="off" autocorrect="off"
                    spellcheck="false" {oninput} onchange={remember.reform(drop)} />
            </label>
            if is_too_long {
                { alert(&t.name_error(NameError::TooLong)) }
            }
            // Safari leaves the focus in the field when a button is tapped, and so tells of no change.
            <div class="sending" onclick={remember.reform(drop)}>{ link_field(t, &link, message) }</div>
            { children.clone() }
        </section>
    }
}
