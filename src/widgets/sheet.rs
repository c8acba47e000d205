//! A modal dialog: help, options, a review or a question.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::buttons::{button, icon_button, marked_button};
use super::hooks::{render_now, use_lang, use_layout_effect};
use super::icon::Icon;
use super::styled::{sheets, use_styles};
use crate::i18n::{Lang, language_of};
use crate::platform::focus;
use crate::platform::mutations::Watch;
use crate::platform::page::Signal;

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
    use_styles(sheets!["shared/sheet"]);
    let t = use_lang();
    let dialog = use_node_ref();
    let latest_on_close = use_mut_ref(Callback::noop);
    latest_on_close.replace(on_close.clone());
    use_layout_effect((), {
        let dialog = dialog.clone();
        move || {
            let dialog = dialog.cast::<HtmlDialogElement>()?;
            let bookmark = focus::Bookmark::here();
            open(&dialog);
            Some((bookmark, watch_dismissal(dialog, latest_on_close)))
        }
    });
    // The dialog has no padding, so only a click on its backdrop has the dialog itself as the target.
    let closing = on_close.clone();
    let onclick = move |event: MouseEvent| {
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            closing.emit(());
        }
    };

    html! {
        <dialog class={if *beside { "sheet beside" } else { "sheet" }} ref={dialog} aria-labelledby="sheet-title" {onclick}>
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

fn open(dialog: &HtmlDialogElement) {
    let _ = dialog.show_modal();
    focus::move_to("#sheet-title");
    // A sheet that asks for a text starts in its field instead.
    focus::move_to(".sheet .answer-form input");
    Signal::SheetOpened.send();
}

/// Escape and Back close a dialog at once, but its `close` event waits for the next frame. A press in
/// between would go to a sheet that is about to be removed.
fn watch_dismissal(dialog: HtmlDialogElement, on_close: Rc<RefCell<Callback<()>>>) -> Option<Watch> {
    Watch::attributes(&dialog.clone(), move || {
        if !dialog.open() {
            let on_close = on_close.borrow().clone();
            on_close.emit(());
            render_now();
        }
    })
}

pub struct Question<'a> {
    pub title: &'a str,
    /// What would be lost.
    pub cost: &'a str,
    /// The text of the button that goes ahead.
    pub yes: &'a str,
}

/// Asks before something that cannot be undone. Either answer closes it.
pub fn question(
    t: Lang,
    Question { title, cost, yes }: Question,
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
