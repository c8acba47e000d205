//! A modal dialog: help, options, a review or a question.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Icon, button, icon_button, marked_button};
use crate::browser::focus;
use crate::browser::page::Signal;
use crate::i18n::{Lang, language_of};
use crate::ui::hooks::use_effect_keeping;
use crate::ui::hooks::use_lang;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    /// Whether a wide screen shows it beside the board.
    #[prop_or_default]
    pub beside: bool,
    pub children: Html,
}

/// It is open for as long as it is rendered.
#[function_component]
pub fn Sheet(Props { title, on_close, beside, children }: &Props) -> Html {
    let t = use_lang();
    let dialog = use_node_ref();
    let opening = dialog.clone();
    use_effect_keeping((), move || {
        let bookmark = focus::Bookmark::here();
        opening.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        focus::move_to("#sheet-title");
        focus::move_to(".sheet .answer-form input");
        Signal::SheetOpened.send();
        bookmark
    });
    // The dialog has no padding, so only a click on its backdrop has the dialog itself as the target.
    let closing = on_close.clone();
    let onclick = move |event: MouseEvent| {
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            closing.emit(());
        }
    };

    html! {
        <dialog class={if *beside { "sheet beside" } else { "sheet" }} ref={dialog} aria-labelledby="sheet-title" onclose={on_close.reform(drop)}
            {onclick}>
            <div class="sheet-head">
                <h2 id="sheet-title" tabindex="-1" lang={language_of(title)}>{ title }</h2>
                { icon_button(Icon::Close, t.close(), on_close.clone()) }
            </div>
            <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">
                { children.clone() }
            </div>
        </dialog>
    }
}

/// Asks before something that cannot be undone. Either answer closes it.
pub fn question(
    t: Lang,
    [title, cost, yes]: [&str; 3],
    on_yes: Callback<()>,
    on_close: Callback<()>,
) -> Html {
    let closing = on_close.clone();
    html! {
        <Sheet title={title.to_owned()} on_close={on_close.clone()}>
            <p>{ cost }</p>
            <div class="actions">
                { button("button", t.cancel(), on_close) }
                { marked_button("button danger", "confirm", yes, on_yes.reform(move |()| closing.emit(()))) }
            </div>
        </Sheet>
    }
}
