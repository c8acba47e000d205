//! The card for exporting, importing and erasing what is on this device.

use std::mem::discriminant;

use guesswork_storage::Change;
use guesswork_storage::backup::MAX_BYTES;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::jobs::{Jobs, Outcome, Report, Request};
use super::transfer::Transfer;
use crate::i18n::Lang;
use crate::notices;
use crate::platform::clipboard::PromisedCopy;
use crate::platform::{in_app, page, storage};
use crate::widgets::hooks::{
    set_to, use_changes, use_lang, use_layout_effect, use_loaded, use_rerender, use_store,
};
use crate::widgets::{CopyByHand, Question, Tone, button, file_button, marked_button, question};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// How many games the figures above it show.
    pub games: usize,
}

#[function_component]
pub fn BackupCard(&Props { games }: &Props) -> Html {
    let t = use_lang();
    let is_persistent = use_loaded(games, storage::is_persistent()).is_some_and(|granted| *granted);
    use_changes(Change::Players);
    let players = use_store().players().len();
    let is_asking = use_state(|| false);
    let (report, start) = use_jobs();
    let transfer = start.reform(Request::Transfer);

    // The figures above grow with an import, and would push its message off the screen.
    let is_said = report != Report::Nothing;
    use_layout_effect((discriminant(&report), games), move || {
        if is_said {
            page::bring_into_view(".report");
        }
    });
    let cost = if players > 1 { t.erase_cost_for_all() } else { t.erase_cost() };
    let erase_question = Question { title: t.erase_question(), cost, yes: t.erase() };
    html! {
        <section class="card" data-single-tap="">
            <h2>{ t.your_data() }</h2>
            <p class="fine-print">{ t.backup_explained(MAX_BYTES / 1_000_000) }</p>
            if players > 1 {
                <p class="fine-print">{ t.backup_of_all() }</p>
            }
            <div class="actions">
                { marked_button("button", "export", t.export(), transfer.reform(|()| Transfer::Export)) }
                { file_button("import", t.import(), transfer.reform(Transfer::ImportFile)) }
            </div>
            <ByText start={transfer} />
            <div class="report" role="status">{ report_view(t, &report) }</div>
            <p class="fine-print">{ if is_persistent { t.kept_for_good() } else { t.may_be_cleared() } }</p>
            { marked_button("button quiet-danger", "erase", t.erase(), set_to(&is_asking, true)) }
            if *is_asking {
                { question(t, erase_question, start.reform(|()| Request::Erase), set_to(&is_asking, false)) }
            }
        </section>
    }
}

/// How the latest job stands, and the way to start another.
#[hook]
fn use_jobs() -> (Report, Callback<Request>) {
    let t = use_lang();
    let store = use_store();
    let rerender = use_rerender();
    let jobs = store.for_visit::<Jobs>();
    let watched = jobs.clone();
    use_layout_effect((), move || watched.watch(rerender));

    let report = jobs.report();
    let tell_elsewhere = Callback::from(notices::announce).reform(move |outcome: Outcome| match outcome {
        // The text to copy was in the card.
        Outcome::CopyByHand(_) => t.export_cut().to_owned(),
        outcome => t.outcome_of_job(&outcome),
    });
    let start = move |request| jobs.clone().start(store.clone(), request, tell_elsewhere.clone());
    (report, start.into())
}

#[derive(PartialEq, Properties)]
struct ByTextProps {
    start: Callback<Transfer>,
}

/// For a browser that can neither download nor pick a file.
#[function_component]
fn ByText(ByTextProps { start }: &ByTextProps) -> Html {
    let t = use_lang();
    let pasted = use_node_ref();
    let area = pasted.clone();
    let on_import = start.reform(move |()| {
        Transfer::ImportText(area.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default())
    });
    html! {
        <details class="folded" open={in_app::is_in_app()}>
            <summary>{ t.by_text() }</summary>
            <div class="stack">
                <p class="fine-print">{ t.by_text_explained() }</p>
                { button("button", t.copy_backup(), start.reform(|()| Transfer::Copy(PromisedCopy::begin()))) }
                <label class="field">
                    <span>{ t.pasted_backup() }</span>
                    <textarea ref={pasted} data-testid="import-text" rows="2" spellcheck="false" />
                </label>
                { button("button", t.import_text(), on_import) }
            </div>
        </details>
    }
}

fn report_view(t: Lang, report: &Report) -> Html {
    match report {
        Report::Nothing => Html::default(),
        Report::Working => html! { <progress aria-label={t.loading()} /> },
        Report::Importing(percent) => {
            html! { <progress aria-label={t.importing()} max="100" value={percent.to_string()} /> }
        }
        Report::Done(outcome) => outcome_view(t, outcome),
    }
}

pub fn outcome_view(t: Lang, outcome: &Outcome) -> Html {
    match outcome {
        Outcome::CopyByHand(text) => html! {
            <>{ Tone::News.line(t.copy_by_hand()) }<CopyByHand label={t.copy_backup()} text={text.clone()} /></>
        },
        Outcome::Exported { .. } | Outcome::Copied | Outcome::Imported(_) | Outcome::Erased => {
            Tone::News.line(&t.outcome_of_job(outcome))
        }
        failure => Tone::Refusal.line(&t.outcome_of_job(failure)),
    }
}
