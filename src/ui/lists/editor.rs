//! Making a list from pasted text or a file, with a preview at once.

use std::rc::Rc;

use web_sys::{File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::csv_button::CsvButton;
use super::preview::preview;
use super::share_card::ShareCard;
use crate::browser::{files, location};
use crate::formats::list_message::Reply;
use crate::formats::route::Route;
use crate::formats::save::list_id;
use crate::formats::word_list::{MAX_BYTES, MAX_NAME, Refusal, SharedList, to_text};
use crate::i18n::Lang;
use crate::player::list_draft::ListDraft;
use crate::state::list_editor::{Action, Source, State};
use crate::ui::hangman::picture_choices;
use crate::ui::hooks::{use_during_render, use_list_worker};
use crate::ui::parts::{alert, button, failure, file_button, labelled_button, switch, text_field, waiting};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    pub saved_ids: Vec<String>,
    pub on_action: Callback<Action>,
    pub on_saved: Callback<()>,
}

#[function_component]
pub fn Editor(props: &Props) -> Html {
    let t = use_lang();
    let (state, on_action) = (&props.state, &props.on_action);
    let answer = use_list_worker(match &state.source {
        Source::Text(request) | Source::File(request, _) => Some(request.clone()),
        _ => None,
    });
    use_during_render((state.source.clone(), answer.reply.is_some()), || {
        // A file with no entries leaves what was typed alone.
        if let (Source::File(_, name), Some(Reply::Read(Ok(read)))) = (&state.source, answer.reply.as_deref())
            && !read.entries.is_empty()
        {
            on_action.emit(Action::Opened(ListDraft { name: name.clone(), text: to_text(&read.entries) }));
        }
    });

    // While typing, the last preview stays until the next is ready, so that the page does not jump.
    let fresh = answer.reply.is_some();
    let reply = if matches!(state.source, Source::Text(_)) { answer.stale } else { answer.reply };
    let result = match (&state.source, reply.as_deref(), answer.retry) {
        (Source::Nothing, ..) => Html::default(),
        (Source::TooLarge, ..) => alert(&t.refusal(Refusal::TooLarge)),
        (Source::Unreadable, ..) => alert(t.file_unreadable()),
        (_, _, Some(retry)) => failure(t, t.importer_failed(), retry),
        (_, Some(Reply::Read(Err(refusal))), _) => alert(&t.refusal(*refusal)),
        (_, Some(Reply::Read(Ok(read))), _) => {
            let list = (!read.entries.is_empty()).then(|| Rc::new(state.list(&read.entries)));
            preview(t, read, list.map(|list| list_actions(t, props, list, fresh)).unwrap_or_default())
        }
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
                    autocapitalize="none" {oninput}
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

/// What can be done with a list that has entries. Nothing can while its preview is out of date.
fn list_actions(t: Lang, props: &Props, list: Rc<SharedList>, fresh: bool) -> Html {
    let (state, on_action) = (&props.state, &props.on_action);
    let saved = props.saved_ids.contains(&list_id(&list));
    let (on_meanings, on_share) =
        (on_action.reform(Action::ShowMeanings), on_action.reform(|()| Action::Share));
    html! {
        <fieldset class="stack" disabled={!fresh}>
            { text_field(t.list_name(), &state.draft.name, MAX_NAME, &on_action.reform(Action::Name)) }
            { switch(t.meanings_from_start(), t.meanings_explained(), state.meanings_shown, &on_meanings) }
            { picture_choices(t, state.picture, &on_action.reform(Action::Picture)) }
            { labelled_button("button primary", Some("list-share"), Html::default(), t.share_list(),
                on_share) }
            if state.shared {
                <ShareCard list={list.clone()} />
            }
            <div class="actions">
                { button("button", if saved { t.saved() } else { t.save() },
                    saves(props, list.clone(), false)) }
                { button("button", t.play(), saves(props, list.clone(), true)) }
                <CsvButton {list} />
            </div>
        </fieldset>
    }
}

fn saves(props: &Props, list: Rc<SharedList>, then_play: bool) -> Callback<()> {
    let shared = (props.state.replaced_by(&list), list, props.on_action.clone(), props.on_saved.clone());
    Callback::from(move |()| {
        let (replaces, list, on_action, on_saved) = shared.clone();
        spawn_local(async move {
            if store::save_list(&list, replaces).await {
                on_action.emit(Action::Saved(list.clone()));
            }
            on_saved.emit(());
            if then_play {
                location::go(&Route::SavedList(list_id(&list)).to_string());
            }
        });
    })
}
