//! Writing and reading a backup. It needs every saved type, so it loads on first use.

use std::cell::Cell;

use guesswork_storage::backend::Task;
use guesswork_storage::backup::{self, BackupError, HEAD_BYTES, ImportError, MAX_BYTES};
use guesswork_storage::{Job, LineError, Player, Store};
use web_sys::File;
use yew::{Callback, Html};

use super::card::outcome_view;
use super::contents::Contents;
use super::jobs::Outcome;
use crate::i18n::Lang;
use crate::names::without_direction_controls;
use crate::parts::lazy_fn;
use crate::platform::clipboard::PromisedCopy;
use crate::platform::{clock, files};
use crate::saved_kinds::KINDS;
use crate::upgrade::BackupReader;

pub enum Transfer {
    Export,
    Copy(PromisedCopy),
    ImportFile(File),
    ImportText(String),
}

/// It is told what percent of an import is done.
type OnProgress = Callback<usize>;
/// It gives `None` if everything was erased meanwhile, which leaves nothing to tell.
type Run = fn(Store, Transfer, OnProgress) -> Task<'static, Option<Outcome>>;

lazy_fn!(pub async fn load() -> Run = run, in backups);
lazy_fn!(pub async fn load_player_export() -> fn(Lang, Store) -> Task<'static, Html> = export_player, in backups);

/// Downloads the backup of the one player whose `store` it is, and gives what they are told.
fn export_player(t: Lang, store: Store) -> Task<'static, Html> {
    Box::pin(async move {
        let outcome = store.run_job(Job::Export, export(&store, vec![store.player()], None)).await;
        outcome_view(t, &outcome)
    })
}

fn run(store: Store, transfer: Transfer, on_progress: OnProgress) -> Task<'static, Option<Outcome>> {
    Box::pin(async move {
        match transfer {
            Transfer::Export => Some(export(&store, store.players(), None).await),
            Transfer::Copy(copy) => Some(export(&store, store.players(), Some(copy)).await),
            Transfer::ImportFile(file) => import_file(&store, &file, on_progress).await,
            Transfer::ImportText(text) => import(&store, text.into_bytes(), on_progress).await,
        }
    })
}

async fn import_file(store: &Store, file: &File, on_progress: OnProgress) -> Option<Outcome> {
    let Some(head) = files::read_head(file, HEAD_BYTES).await else {
        return Some(Outcome::FileUnreadable);
    };
    if let Err(error) = backup::check_head(&head, file.size() as usize) {
        return Some(Outcome::Refused(error));
    }
    match files::read(file).await {
        Some(bytes) => import(store, bytes, on_progress).await,
        None => Some(Outcome::FileUnreadable),
    }
}

async fn import(store: &Store, bytes: Vec<u8>, on_progress: OnProgress) -> Option<Outcome> {
    let text = match backup::read_file(&bytes) {
        Ok(text) => text,
        Err(error) => return Some(Outcome::Refused(error)),
    };
    drop(bytes);
    let Ok(reader) = BackupReader::of(&text).await else { return Some(Outcome::NotLoaded) };
    let bytes_read = Cell::new(0);
    let lines = text.lines().flat_map(|line| {
        bytes_read.set(bytes_read.get() + line.len());
        (reader.lines_for)(line)
    });
    let show_progress = || on_progress.emit(bytes_read.get() / text.len().div_ceil(100));
    match store.import(KINDS, lines, show_progress).await {
        Ok(mut imported) => {
            reader.finish(store, &text).await;
            imported.players = to_be_named(store, imported.players);
            Some(Outcome::Imported(imported.into()))
        }
        Err(ImportError::Storage) => Some(Outcome::NotImported),
        Err(ImportError::TooManyPlayers(players)) => Some(Outcome::TooManyPlayers(players)),
        Err(ImportError::Unreadable(LineError::Damaged)) => Some(Outcome::Refused(BackupError::Damaged)),
        Err(ImportError::Unreadable(LineError::Newer)) => Some(Outcome::Refused(BackupError::Newer)),
        Err(ImportError::Erased) => None,
    }
}

/// To the clipboard if there is a `copy` and the backup is one file, and otherwise as downloads.
async fn export(store: &Store, players: Vec<Player>, copy: Option<PromisedCopy>) -> Outcome {
    let Ok(lines) = store.export_players(KINDS, &players).await else { return Outcome::NotExported };
    let contents = Contents::of_backup(&lines);
    let texts = backup::write_files(&lines, MAX_BYTES);
    drop(lines);
    if let (Some(copy), [text]) = (copy, texts.as_slice()) {
        return if copy.finish(text).await { Outcome::Copied } else { Outcome::CopyByHand(text.clone()) };
    }
    let players = to_be_named(store, players);
    for (index, text) in texts.iter().enumerate() {
        let part = if texts.len() > 1 { format!("-part-{}", index + 1) } else { String::new() };
        let name = format!("guesswork-backup-{}{}{part}.txt", clock::today(), owner_in_file_name(&players));
        files::download(&name, "text/plain;charset=utf-8", text.as_bytes());
    }
    Outcome::Exported { contents, files: texts.len(), players }
}

/// Someone who plays alone is never told of players.
pub fn to_be_named(store: &Store, players: Vec<Player>) -> Vec<Player> {
    if store.players().len() > 1 { players } else { Vec::new() }
}

/// So that the backups of a class can be told apart. The browser replaces what a file's name cannot hold.
fn owner_in_file_name(players: &[Player]) -> String {
    match players {
        [Player { name: Some(name), .. }] => format!("-{}", without_direction_controls(name)),
        _ => String::new(),
    }
}
