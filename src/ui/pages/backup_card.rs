//! Exporting, importing and erasing what is on this device.

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{clock, files, location, storage};
use crate::formats::backup::{Backup, BackupError, MAX_BYTES};
use crate::i18n::Lang;
use crate::ui::hooks::{sets, use_loaded};
use crate::ui::parts::{Tone, button, file_button, labelled_button, question};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Hears that an import has added something.
    pub on_change: Callback<()>,
}

#[function_component]
pub fn BackupCard(props: &Props) -> Html {
    let t = use_lang();
    let persistent = use_loaded(0, storage::ask_to_persist()).is_some_and(|granted| *granted);
    let report = use_state(|| None::<Result<String, String>>);
    let asking = use_state(|| false);

    let (reporting, on_change) = (report.setter(), props.on_change.clone());
    let on_file = Callback::from(move |file| {
        let (reporting, on_change) = (reporting.clone(), on_change.clone());
        reporting.set(None);
        spawn_local(
            async move { reporting.set(Some(import(t, file).await.inspect(|_| on_change.emit(())))) },
        );
    });
    let report = match &*report {
        Some(Ok(text)) => Tone::News.line(0, text),
        Some(Err(text)) => Tone::Refusal.line(0, text),
        None => Html::default(),
    };
    html! {
        <section class="card">
            <h2>{ t.your_data() }</h2>
            <p class="fine-print">{ t.backup_explained(MAX_BYTES / 1_000_000) }</p>
            <div class="actions">
                { labelled_button("button", Some("export"), Html::default(), t.export(), (|()| spawn_local(export())).into()) }
                { file_button("import", t.import(), on_file) }
            </div>
            <div role="status">{ report }</div>
            <p class="fine-print">{ if persistent { t.kept_for_good() } else { t.may_be_cleared() } }</p>
            { button("button quiet-danger", t.erase(), sets(&asking, true)) }
            if *asking {
                { question(t, [t.erase_question(), t.erase_cost(), t.erase()], (|()| spawn_local(erase())).into(), sets(&asking, false)) }
            }
        </section>
    }
}

async fn export() {
    let name = format!("guesswork-backup-{}.txt", clock::today());
    files::download(&name, "text/plain;charset=utf-8", store::backup().await.to_text().as_bytes());
}

/// What happened, or why nothing did.
async fn import(t: Lang, file: File) -> Result<String, String> {
    if file.size() > MAX_BYTES as f64 {
        return Err(t.backup_error(BackupError::TooLarge));
    }
    let bytes = files::read(&file).await.ok_or_else(|| t.nothing_changed(t.file_unreadable()))?;
    let backup = Backup::read(&bytes).map_err(|error| t.backup_error(error))?;
    let added = store::merge(backup).await.map_err(|_| t.nothing_changed(t.storage_refused()))?;
    Ok(t.imported(added.rounds.len(), added.lists.len()))
}

async fn erase() {
    store::erase_everything().await;
    location::reload();
}
