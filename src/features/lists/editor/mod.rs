//! The list editor.
//!
//! `source_card` takes typed text or a file, and the list worker reads it as a table. `preview` then shows that
//! table (`grid`) and what can be done with its list (`list_form`). `state` is the reducer behind them all.

mod fill_button;
mod grid;
mod language_bar;
mod list_form;
mod picture_button;
mod preview;
mod reading_choices;
mod reading_texts;
mod save_buttons;
mod saving;
mod sections;
mod share_card;
mod source_card;
mod state;

pub use share_card::LinkCode;
pub use state::{Action, Opening, Purpose, State};

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use guesswork_list_worker::Reply;
use yew::prelude::*;

use self::language_bar::language_bar;
use self::preview::preview;
use self::reading_choices::ReadingChoices;
use self::source_card::SourceCard;
use self::state::Failure;
use super::saved_list::SavedList;
use crate::i18n::Lang;
use crate::widgets::hooks::{EveryRender, use_lang, use_layout_effect, use_list_worker};
use crate::widgets::{Placement, alert, failure, lazy_view, waiting};

// The empty editor does not wait for it.
lazy_view!(static PREVIEW: preview::Props = preview, in school);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub lists: Rc<Vec<SavedList>>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Editor(Props { state, lists, on_action }: &Props) -> Html {
    let t = use_lang();
    use_layout_effect((), || PREVIEW.fetch_when_idle());
    let retry_reader = use_reader(state.request(), on_action.clone());
    let report = match retry_reader {
        Some(retry) => failure(t, t.importer_failed(), retry),
        None => reading_report(t, state),
    };

    // A file that has failed has its choices beside the message, away from the table of the list before.
    let has_failed = state.are_choices_for_a_failure();
    let choices = html! { <ReadingChoices {state} {on_action} /> };
    let preview = state.table.clone().map(|table| preview::Props {
        state: state.clone(),
        table,
        lists: lists.clone(),
        choices: if has_failed { Html::default() } else { choices.clone() },
        on_action: on_action.clone(),
    });
    html! {
        <>
            <SourceCard {state} {on_action}>
                { report }
                // The way back, if it was a swap or a language that left no table.
                if state.table.is_none() && state.draft.sides.is_chosen() {
                    { language_bar(t, state, on_action) }
                }
                if has_failed {
                    { choices }
                }
            </SourceCard>
            if let Some(preview) = preview {
                { PREVIEW.show(Placement::Inline, preview) }
            }
        </>
    }
}

/// Puts `request` to the list worker, and dispatches its answer. If the worker fails, it gives a way to try again.
#[hook]
fn use_reader(request: Option<Rc<[u8]>>, on_action: Callback<Action>) -> Option<Callback<()>> {
    let answer = use_list_worker(request.clone());
    let reply = answer.reply;
    // The reducer drops a request once it is answered, so an answer is dispatched only once.
    use_layout_effect(EveryRender, move || {
        let request = request?;
        let reply = reply?;
        // A task of its own, so that a long table is not decoded and judged in one.
        Some(Timeout::new(0, move || {
            if let Reply::Read(result) = &*reply {
                on_action.emit(Action::Answered { request, result: Box::new(result.clone()) });
            }
        }))
    });
    answer.retry
}

/// Why the text or the file gave no table, or that it is still being read.
fn reading_report(t: Lang, state: &State) -> Html {
    // While text is typed, the table of the text before stands in for the new one.
    let awaits_new_table = state.request().is_some() && (state.table.is_none() || state.attempt.is_some());
    match state.failure() {
        Some(Failure::Refused(refusal)) => alert(&t.refusal(refusal)),
        Some(Failure::Unreadable) => alert(t.file_unreadable()),
        Some(Failure::NoRows) if state.attempt.is_some() => alert(t.file_has_no_words()),
        Some(Failure::NoRows) => alert(t.no_entries()),
        None if awaits_new_table => waiting(t),
        None => Html::default(),
    }
}
