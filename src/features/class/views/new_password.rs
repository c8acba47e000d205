//! Choosing a new password, which needs no old one.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::features::password::{
    self, MIN_LENGTH, Proposal, in_full, new_password_field, password_in_field, use_proposal,
};
use crate::platform::{clock, random};
use crate::widgets::hooks::{use_lang, use_store};
use crate::widgets::{ShareButton, alert, button, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_done: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Typing,
    TooShort,
    Choosing,
    NotKept,
    Chosen,
}

#[function_component]
pub fn NewPassword(Props { on_done }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let proposal = use_proposal(true);
    let typed = use_state(|| None::<String>);
    let stage = use_state(|| Stage::Typing);
    let text = match (&*typed, &proposal) {
        (Some(text), _) | (None, Proposal::Ready(text)) => text.clone(),
        (None, Proposal::Waiting) => return waiting(t),
        (None, Proposal::Failed(_)) => String::new(),
    };
    if *stage == Stage::Chosen {
        return html! {
            <>
                <p role="status">{ t.new_password_chosen() }</p>
                { in_full(&text) }
                { button("button primary", t.close(), on_done.clone()) }
            </>
        };
    }
    let onsubmit = {
        let stage = stage.clone();
        let typed = typed.setter();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(password) = password_in_field() else { return };
            if !password.is_long_enough() {
                stage.set(Stage::TooShort);
            } else if *stage != Stage::Choosing {
                // Or the next proposal would be shown in its place.
                typed.set(Some(password.as_str().to_owned()));
                stage.set(Stage::Choosing);
                let store = store.clone();
                let stage = stage.setter();
                spawn_local(async move {
                    let chosen =
                        password::choose(&store, &password, &[], random::bytes(), clock::epoch_millis())
                            .await;
                    stage.set(if chosen.is_kept { Stage::Chosen } else { Stage::NotKept });
                });
            }
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            { new_password_field(t, &text, &typed.setter().to_callback().reform(Some)) }
            <p><b>{ t.setting_write_it_down() }</b>{ " " }{ t.new_password_explained() }</p>
            { match *stage {
                Stage::TooShort => alert(&t.setting_short_password(MIN_LENGTH)),
                Stage::NotKept => alert(t.new_password_not_kept()),
                _ => Html::default(),
            } }
            <div class="actions">
                <ShareButton class="button" label={t.setting_copy_password()} {text} copy_only=true />
                <button type="submit" class="button primary">{ t.save() }</button>
            </div>
        </form>
    }
}
