//! Exporting, importing and erasing what is on this device.

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{clock, files, location, storage};
use crate::formats::backup::{Backup, BackupError, MAX_BYTES};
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
    let report = use_state(|| None::<Result<Added, Failure>>);
    let asking = use_state(|| false);

    let (reporting, on_change) = (report.setter(), props.on_change.clone());
    let on_file = Callback::from(move |file| {
        let (reporting, on_change) = (reporting.clone(), on_change.clone());
        reporting.set(None);
        spawn_local(async move { reporting.set(Some(import(file).await.inspect(|_| on_change.emit(())))) });
    });
    let report = match &*report {
        Some(Ok(added)) => Tone::News.line(0, &t.imported(added.games, added.lists)),
        Some(Err(Failure::Refused(error))) => Tone::Refusal.line(0, &t.backup_error(*error)),
        Some(Err(Failure::Unreadable)) => Tone::Refusal.line(0, &t.nothing_changed(t.file_unreadable())),
        Some(Err(Failure::NotSaved)) => Tone::Refusal.line(0, &t.nothing_changed(t.storage_refused())),
        None => Html::default(),
    };
    let on_export = Callback::from(|()| spawn_local(export()));
    let on_erase = Callback::from(|()| spawn_local(erase()));
    html! {
        <section class="card">
            <h2>{ t.your_data() }</h2>
            <p class="fine-print">{ t.backup_explained(MAX_BYTES / 1_000_000) }</p>
            <div class="actions">
                { labelled_button("button", Some("export"), Html::default(), t.export(), on_export) }
                { file_button("import", t.import(), on_file) }
            </div>
            <div role="status">{ report }</div>
            <p class="fine-print">{ if persistent { t.kept_for_good() } else { t.may_be_cleared() } }</p>
            { button("button quiet-danger", t.erase(), sets(&asking, true)) }
            if *asking {
                { question(t, [t.erase_question(), t.erase_cost(), t.erase()], on_erase,
                    sets(&asking, false)) }
            }
        </section>
    }
}

async fn export() {
    let name = format!("guesswork-backup-{}.txt", clock::today());
    if let Some(backup) = store::backup().await {
        files::download(&name, "text/plain;charset=utf-8", backup.to_text().as_bytes());
    }
}

struct Added {
    games: usize,
    lists: usize,
}

enum Failure {
    Refused(BackupError),
    Unreadable,
    NotSaved,
}

async fn import(file: File) -> Result<Added, Failure> {
    if file.size() > MAX_BYTES as f64 {
        return Err(Failure::Refused(BackupError::TooLarge));
    }
    let bytes = files::read(&file).await.ok_or(Failure::Unreadable)?;
    let backup = Backup::read(&bytes).map_err(Failure::Refused)?;
    let added = store::merge(backup).await.ok_or(Failure::NotSaved)?;
    Ok(Added { games: added.rounds.len(), lists: added.lists.len() })
}

async fn erase() {
    if store::erase_everything().await.is_some() {
        location::reload();
    }
}
