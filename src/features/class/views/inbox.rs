//! Where results come in: a pasted chat or an exported one, and the password that they wait for.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::intake::Source;
use super::report::Report;
use crate::features::class::model::Class;
use crate::features::class::model::filing::Locked;
use crate::features::password::{self, Unlock};
use crate::i18n::Lang;
use crate::platform::page;
use crate::widgets::hooks::{use_effect_when, use_lang, use_layout_effect, use_rerender, use_store};
use crate::widgets::{Tone, failure, file_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Report,
    pub classes: Rc<[Class]>,
    pub on_source: Callback<Source>,
}

#[function_component]
pub fn Inbox(Props { report, classes, on_source }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let locked = &report.outcome.locked;
    let retry = on_source.reform(|()| Source::Waiting);

    // The password may have been given here or in another tab. It can bring several keys, one after another,
    // so following the store would file half of a chat first.
    let on_unlocked = use_rerender();
    use_layout_effect((), {
        let rerender = on_unlocked.clone();
        move || page::on_return(move || rerender.emit(()))
    });
    let has_key = |locked: &Locked| password::keys(&store).iter().any(|key| key.salt == locked.sealed.salt);
    use_effect_when(!report.is_reading() && locked.iter().any(has_key), {
        let retry = retry.clone();
        move || retry.emit(())
    });

    let waiting = Rc::new(Vec::from_iter(locked.iter().flat_map(Locked::boxes).cloned()));
    html! {
        <section class="card inbox">
            <div class="inbox-entry">
                { paste_area(t, on_source.reform(Source::Text)) }
                { file_button("results-file", t.choose_chat(), on_source.reform(Source::File)) }
            </div>
            <div class="stack" role="status">
                { report.view(t, classes) }
                if !locked.is_empty() {
                    { Tone::Question.line(&t.results_locked(locked.iter().map(|locked| locked.count).sum())) }
                }
            </div>
            <div class="stack">
                if !locked.is_empty() {
                    <Unlock {waiting} {on_unlocked} />
                }
            </div>
            if report.outcome.unsaved > 0 {
                { failure(t, &t.results_not_saved(report.outcome.unsaved), retry) }
            }
        </section>
    }
}

/// Nothing of a chat stays in the field, and a long paste never reaches it.
fn paste_area(t: Lang, on_text: Callback<String>) -> Html {
    let onpaste = on_text.reform(|event: Event| {
        event.prevent_default();
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default()
    });
    let oninput = move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        area.set_value("");
        // Inserting several lines sends an event for each, and all but the first find the field empty.
        if !text.trim().is_empty() {
            on_text.emit(text);
        }
    };
    html! {
        <label class="field">
            <span>{ t.paste_results() }</span>
            <textarea data-testid="results-text" rows="1" spellcheck="false" {oninput} {onpaste} />
        </label>
    }
}
