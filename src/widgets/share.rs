//! Sending text or a link to someone, by whatever means the browser has.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::buttons::labelled_button;
use super::copy_by_hand::CopyByHand;
use super::hooks::use_lang;
use super::icon::Icon;
use crate::i18n::Lang;
use crate::platform::sharing::{self, Handed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub label: &'static str,
    pub text: String,
    /// Skips the share sheet.
    #[prop_or_default]
    pub copy_only: bool,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    /// Called once the text has gone to the share sheet or the clipboard.
    #[prop_or_default]
    pub on_handed: Callback<()>,
}

/// A text, and where it went.
struct Attempt {
    text: String,
    handed: Handed,
}

#[function_component]
pub fn ShareButton(props: &Props) -> Html {
    let t = use_lang();
    let last = use_state(|| None::<Attempt>);
    let handed = match &*last {
        Some(attempt) if attempt.text == props.text => Some(attempt.handed),
        _ => None,
    };
    let text = props.text.clone();
    let copy_only = props.copy_only;
    let on_handed = props.on_handed.clone();
    let on_press = Callback::from(move |()| {
        let on_handed = on_handed.clone();
        let text = text.clone();
        let last = last.setter();
        last.set(None);
        spawn_local(async move {
            let handed = if copy_only { sharing::copy(&text).await } else { sharing::share(&text).await };
            last.set(Some(Attempt { text, handed }));
            if handed != Handed::Nowhere {
                on_handed.emit(());
            }
        });
    });
    let report = match handed {
        Some(Handed::ToClipboard) => t.copied(),
        Some(Handed::Nowhere) => t.copy_by_hand(),
        _ => "",
    };
    html! {
        <>
            { labelled_button(props.class, props.test_id, Icon::Share.view(), props.label, on_press) }
            <span class="share-report" aria-live="polite">{ report }</span>
            if handed == Some(Handed::Nowhere) {
                <CopyByHand label={props.label} text={props.text.clone()} />
            }
        </>
    }
}

/// A link to hand out, with the buttons that send it.
pub fn link_field(t: Lang, link: &str, message: &str) -> Html {
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <label class="field">
                <span>{ t.link() }</span>
                <input type="text" readonly=true data-testid="link" value={link.to_owned()}
                    onfocus={select_all} />
            </label>
            <div class="actions">
                <ShareButton class="button primary" label={t.copy_link()} text={link.to_owned()}
                    copy_only=true />
                if sharing::can_share() {
                    <ShareButton class="button" label={t.share()} text={format!("{message}\n{link}")} />
                }
            </div>
        </>
    }
}

/// A text to send, on show, with the button that sends it.
pub fn result_field(label: &'static str, text: &str) -> Html {
    html! {
        <>
            { result_text(label, text) }
            <div class="actions"><ShareButton class="button primary" {label} text={text.to_owned()} /></div>
        </>
    }
}

/// A text to send, on show.
pub fn result_text(label: &'static str, text: &str) -> Html {
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <textarea class="share-text result-text" readonly=true data-testid="result-text" aria-label={label}
            value={text.to_owned()} onfocus={select_all} />
    }
}
