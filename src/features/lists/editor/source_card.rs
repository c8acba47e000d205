//! Where a list comes from: the paste area, a file, or a draft that was set aside.

use std::rc::Rc;

use guesswork_import::{MAX_FILE_BYTES, PageLanguage, Refusal, to_text};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::state::{Action, Failure, Input, Reading, State};
use crate::features::lists::draft::{Content, ListDraft, Sides};
use crate::i18n::Lang;
use crate::names::isolated;
use crate::platform::{files, focus};
use crate::widgets::hooks::{dispatch_action, use_lang};
use crate::widgets::{Icon, button, file_button, icon_button};

/// Past this many bytes, laying out the paste area would hold the page up, so it is drawn only while it has the focus.
const LONG_TEXT: usize = 20_000;
/// How many characters of a draft are shown to tell which it is.
const LABEL_LENGTH: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub on_action: Callback<Action>,
    /// What there is to say of the reading.
    pub children: Html,
}

#[function_component]
pub fn SourceCard(Props { state, on_action, children }: &Props) -> Html {
    let t = use_lang();
    let text = use_memo(state.draft.content.clone(), |content| match content {
        Content::Typed(text) => AttrValue::Rc(text.clone()),
        Content::Table(table) => AttrValue::Rc(to_text(table).into()),
    });
    let page = match t {
        Lang::English => PageLanguage::English,
        Lang::Korean => PageLanguage::Korean,
    };
    let on_file = {
        let on_action = on_action.clone();
        Callback::from(move |file| {
            let on_action = on_action.clone();
            spawn_local(async move { on_action.emit(Action::Open(reading_of(file, page).await)) });
        })
    };
    let ondrop = {
        let on_file = on_file.clone();
        move |event: DragEvent| {
            // Dropped text is left to the text area.
            if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                on_file.emit(file);
            }
        }
    };
    let set_aside =
        state.set_aside.iter().enumerate().map(|(index, draft)| set_aside_row(t, index, draft, on_action));
    html! {
        <section class="card source" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            { heading(t, state, dispatch_action(on_action, Action::Clear)) }
            { paste_area(t, (*text).clone(), on_action.reform(move |text| Action::Type { text, page })) }
            <div class="file-row">
                { file_button("list-file", t.choose_file(), on_file) }
                <p class="fine-print">{ t.file_kinds() }</p>
            </div>
            { children.clone() }
            <div class="stack set-aside" role="status">{ for set_aside }</div>
        </section>
    }
}

fn heading(t: Lang, state: &State, on_clear: Callback<()>) -> Html {
    let is_saved_list = state.draft.id.is_some();
    let title = if is_saved_list { t.editing_list() } else { t.new_list() };
    let clear_text = if is_saved_list { t.new_list() } else { t.clear_list() };
    html! {
        <div class="banner">
            <h2 id="editor-title" tabindex="-1">{ title }</h2>
            if is_saved_list || state.table.is_some() {
                { button("chip", clear_text, on_clear) }
            }
        </div>
    }
}

fn paste_area(t: Lang, value: AttrValue, on_type: Callback<String>) -> Html {
    let oninput =
        on_type.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let onpaste = move |event: Event| {
        // Long text goes straight to the state, and the area is folded before it is ever laid out.
        if let Some(text) = long_paste_over_all(&event) {
            event.prevent_default();
            focus::move_to("#editor-title");
            focus::drop_caret();
            on_type.emit(text);
        }
    };
    let folded = if value.len() > LONG_TEXT { Some(t.long_text()) } else { None };
    html! {
        <label class="field paste-area" data-folded={folded}>
            <span>{ t.list_text() }</span>
            <textarea {value} data-testid="list-text" rows="5" spellcheck="false" autocapitalize="none"
                autocorrect="off" {oninput} {onpaste} placeholder={t.list_example()} />
        </label>
    }
}

/// The pasted text, if it is long and replaces all that the area holds.
fn long_paste_over_all(event: &Event) -> Option<String> {
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let start = area.selection_start().ok().flatten()?;
    let end = area.selection_end().ok().flatten()?;
    let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?;
    if end - start < area.text_length() || text.len() <= LONG_TEXT {
        return None;
    }
    // A text area has only line feeds.
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn set_aside_row(t: Lang, index: usize, draft: &ListDraft, on_action: &Callback<Action>) -> Html {
    let label: String = name_or_first_words(draft).chars().take(LABEL_LENGTH).collect();
    html! {
        <div key={format!("{index}{label}")}>
            <p>{ t.set_aside(&isolated(&label)) }</p>
            { button("chip", t.bring_back(), dispatch_action(on_action, Action::BringBack(index))) }
            { icon_button(Icon::Close, t.discard(), dispatch_action(on_action, Action::Discard(index))) }
        </div>
    }
}

fn name_or_first_words(draft: &ListDraft) -> &str {
    if !draft.name.is_empty() {
        return &draft.name;
    }
    match &draft.content {
        Content::Typed(text) => text.trim_start().lines().next().unwrap_or_default(),
        Content::Table(table) => {
            let mut cells = table.rows.iter().flat_map(|row| &row.cells);
            cells.find(|cell| !cell.is_empty()).map_or("", String::as_str)
        }
    }
}

async fn reading_of(file: File, page: PageLanguage) -> Reading {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Reading::failed(Failure::Refused(Refusal::TooLarge));
    }
    match files::read(&file).await {
        Some(bytes) => Reading::new(
            Input::File { name: file.name(), bytes: bytes.into() },
            Sides::begun_on(page).choices(),
        ),
        None => Reading::failed(Failure::Unreadable),
    }
}
