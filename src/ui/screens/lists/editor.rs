//! Making a list from pasted text or a file, with a preview at once.

use std::rc::Rc;

use web_sys::{File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::actions::ListActions;
use super::preview::preview;
use crate::browser::files;
use crate::formats::list_message::Reply;
use crate::formats::word_list::{MAX_BYTES, Refusal, to_text};
use crate::i18n::Lang;
use crate::player::list_draft::ListDraft;
use crate::state::list_editor::{Action, Source, State};
use crate::ui::hooks::{use_effect_keeping, use_lang, use_list_worker};
use crate::ui::parts::{alert, button, failure, file_button, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub saved_ids: Vec<String>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Editor(props: &Props) -> Html {
    let t = use_lang();
    let (state, on_action) = (&props.state, &props.on_action);
    let answer = use_list_worker(match &state.source {
        Source::Text(request) | Source::File(request, _) => Some(request.clone()),
        _ => None,
    });
    let (source, reply, opening) = (state.source.clone(), answer.reply.clone(), on_action.clone());
    use_effect_keeping((source.clone(), reply.is_some()), move || {
        // A file with no entries leaves what was typed alone.
        if let (Source::File(_, name), Some(Reply::Read(Ok(read)))) = (source, reply.as_deref())
            && !read.entries.is_empty()
        {
            opening.emit(Action::Opened(ListDraft { name, text: to_text(&read.entries) }));
        }
    });

    // While typing, the last preview stays until the next is ready, so that the page does not jump.
    let fresh = answer.reply.is_some();
    let reply = if matches!(state.source, Source::Text(_)) { answer.stale } else { answer.reply };
    let list = use_memo(
        (reply.clone(), state.draft.name.clone(), state.meanings_shown, state.picture),
        |(reply, ..)| match reply.as_deref() {
            Some(Reply::Read(Ok(read))) if !read.entries.is_empty() => {
                Some(Rc::new(state.list(&read.entries)))
            }
            _ => None,
        },
    );
    let actions = html! {
        if let Some(list) = (*list).clone() {
            <ListActions state={state.clone()} {list} saved_ids={props.saved_ids.clone()} {fresh} {on_action} />
        }
    };
    let result = match (&state.source, reply.as_deref(), answer.retry) {
        (Source::Nothing, ..) => Html::default(),
        (Source::TooLarge, ..) => alert(&t.refusal(Refusal::TooLarge)),
        (Source::Unreadable, ..) => alert(t.file_unreadable()),
        (_, _, Some(retry)) => failure(t, t.importer_failed(), retry),
        (_, Some(Reply::Read(Err(refusal))), _) => alert(&t.refusal(*refusal)),
        (_, Some(Reply::Read(Ok(read))), _) => preview(t, read, actions),
        _ => waiting(t),
    };
    html! { <>{ sources(t, state, on_action) }{ result }</> }
}

fn sources(t: Lang, state: &State, on_action: &Callback<Action>) -> Html {
    let opening = on_action.clone();
    let on_file = Callback::from(move |file| spawn_local(open(file, opening.clone())));
    let dropped = on_file.clone();
    let ondrop = move |event: DragEvent| {
        // Dropped text is left to the text area.
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            dropped.emit(file);
        }
    };
    let oninput = on_action.reform(|event: InputEvent| {
        Action::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let editing = state.original.is_some();
    html! {
        <section class="card" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="banner">
                <h2>{ if editing { t.editing_list() } else { t.new_list() } }</h2>
                if editing {
                    { button("chip", t.new_list(), on_action.reform(|()| Action::Clear)) }
                }
            </div>
            <label class="field">
                <span>{ t.list_text() }</span>
                <textarea value={state.draft.text.clone()} data-testid="list-text" rows="5" spellcheck="false"
                    autocapitalize="none" autocorrect="off" {oninput}
                    placeholder={"apple 사과\nice cream 아이스크림"} />
            </label>
            <div class="file-row">
                { file_button("list-file", t.choose_file(), on_file) }
                <p class="fine-print">{ t.file_kinds() }</p>
            </div>
        </section>
    }
}

async fn open(file: File, on_action: Callback<Action>) {
    on_action.emit(Action::Source(Source::Opening));
    on_action.emit(Action::Source(if file.size() > MAX_BYTES as f64 {
        Source::TooLarge
    } else {
        files::read(&file).await.map_or(Source::Unreadable, |bytes| Source::of_file(&file.name(), bytes))
    }));
}
