//! Where results come in: a link that was opened, a pasted chat, or an exported one.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::intake::{self, Intake};
use crate::browser::files;
use crate::formats::chat::{MAX_BYTES, MAX_LINKS};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::homework::{Filing, current};
use crate::player::name::tidy_name;
use crate::store::events;
use crate::ui::hooks::{use_effect_keeping, use_lang};
use crate::ui::parts::{alert, button, file_button, text_field, waiting};

const MAX_CLASS: usize = 30;
const DAMAGED_NAMED: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: Option<String>,
    pub filings: Rc<Vec<Filing>>,
    pub last_class: String,
    /// Hears the class and the list of what has come in.
    pub on_filed: Callback<(String, String)>,
    pub on_unstored: Callback<Vec<Filing>>,
}

#[derive(Clone, PartialEq)]
enum Report {
    Nothing,
    Reading,
    TooLarge,
    Unreadable,
    Read { intake: Rc<Intake>, new: usize, is_stored: bool },
}

enum Job {
    Text(String),
    File(File),
    /// Files these under the class that is named now.
    Move(Rc<Intake>),
}

#[function_component]
pub fn Inbox(Props { token, filings, last_class, on_filed, on_unstored }: &Props) -> Html {
    let t = use_lang();
    let (typed, report) = (use_state(|| last_class.clone()), use_state(|| Report::Nothing));
    let class = tidy_name(&typed);
    let shared = (filings.clone(), class.clone(), report.setter(), on_filed.clone(), on_unstored.clone());
    let start = Callback::from(move |job| {
        let (known, class, report, on_filed, on_unstored) = shared.clone();
        report.set(Report::Reading);
        spawn_local(async move { report.set(run(job, &known, &class, &on_filed, &on_unstored).await) });
    });
    let (opened, starting) = (token.clone(), start.clone());
    use_effect_keeping((), move || {
        opened.map(|token| starting.emit(Job::Text(Route::Result(token).to_string())))
    });

    // Nothing of a chat stays in the field, and a long paste never reaches it.
    let oninput = start.reform(|event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        area.set_value("");
        Job::Text(text)
    });
    let onpaste = start.reform(|event: Event| {
        event.prevent_default();
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        Job::Text(data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default())
    });
    let elsewhere =
        use_memo(((*report).clone(), Rc::as_ptr(filings), class.clone()), |(report, _, class)| {
            let Report::Read { intake, .. } = report else { return None };
            let known = current(filings);
            intake
                .results
                .iter()
                .any(|result| known.get(&result.key()).is_some_and(|filing| filing.class != *class))
                .then(|| intake.clone())
        });
    html! {
        <section class="card inbox">
            { text_field(t.class_name(), "class-name", &typed, MAX_CLASS, &typed.setter().to_callback()) }
            <label class="field">
                <span>{ t.paste_results() }</span>
                <textarea data-testid="results-text" rows="2" spellcheck="false" {oninput} {onpaste} />
            </label>
            <div class="actions">{ file_button("results-file", t.choose_chat(), start.reform(Job::File)) }</div>
            <div class="stack" role="status">
                { report.view(t) }
                if let Some(intake) = (*elsewhere).clone() {
                    { button("button", &t.move_to_class(&t.class_title(&class)), start.reform(move |()| Job::Move(intake.clone()))) }
                }
            </div>
        </section>
    }
}

async fn run(
    job: Job,
    known: &[Filing],
    class: &str,
    on_filed: &Callback<(String, String)>,
    on_unstored: &Callback<Vec<Filing>>,
) -> Report {
    let moved = matches!(job, Job::Move(_));
    let intake = match job {
        Job::Move(intake) => Some(intake),
        Job::Text(text) => intake::read(&text).await.map(Rc::new),
        Job::File(file) if file.size() > MAX_BYTES as f64 => None,
        Job::File(file) => match files::read_text(&file).await {
            Some(text) => intake::read(&text).await.map(Rc::new),
            None => return Report::Unreadable,
        },
    };
    let Some(intake) = intake else { return Report::TooLarge };
    let filings = intake::filings(&intake.results, known, class, moved);
    let is_stored = events::add_all(&filings).await.is_ok();
    let shown = filings.last().cloned().or_else(|| current(known).remove(&intake.results.first()?.key()));
    shown.into_iter().for_each(|filing| on_filed.emit((filing.class, filing.homework.list_id)));
    let new = filings.len();
    if !is_stored {
        on_unstored.emit(filings);
    }
    Report::Read { intake, new, is_stored }
}

impl Report {
    fn view(&self, t: Lang) -> Html {
        let (intake, new, is_stored) = match self {
            Self::Nothing => return Html::default(),
            Self::Reading => return waiting(t),
            Self::TooLarge => return alert(&t.chat_too_large(MAX_BYTES >> 20, MAX_LINKS)),
            Self::Unreadable => return alert(t.file_unreadable()),
            Self::Read { intake, new, is_stored } => (intake, *new, *is_stored),
        };
        let damaged = intake.damaged.iter().take(DAMAGED_NAMED);
        html! {
            <>
                { match &intake.results[..] {
                    [] if intake.damaged.is_empty() => alert(t.no_results_found()),
                    [] => Html::default(),
                    [one] => html! { <p class="lead"><bdi>{ &one.pupil }</bdi>{ ": " }{ t.one_result(new > 0) }</p> },
                    all => html! { <p class="lead">{ t.results_found(all.len(), new) }</p> },
                } }
                if !is_stored {
                    { alert(t.results_not_saved()) }
                }
                if let Some(&(_, error)) = intake.damaged.first() {
                    { alert(&format!("{} {}", t.damaged_links(intake.damaged.len()), t.link_error(error))) }
                    <ul class="fine-print">
                        { for damaged.filter(|(caption, _)| !caption.is_empty()).map(|(caption, _)| html! { <li><bdi>{ caption }</bdi></li> }) }
                    </ul>
                }
            </>
        }
    }
}
