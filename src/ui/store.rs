//! Where each thing is kept, and what the player is told when keeping or reading it fails.

use yew::platform::spawn_local;

use super::notices::Notice;
use crate::browser::storage::NotSaved;
use crate::browser::{clock, records, storage};
use crate::formats::backup::Backup;
use crate::formats::envelope::checksum;
use crate::formats::save::{Salvaged, SaveError, Saved, is_newer, list_id};
use crate::formats::word_list::SharedList;
use crate::i18n::Lang;
use crate::player::round::{Moment, Round};

pub const SETTINGS: &str = "settings";
/// `boot.js` reads it too, before the wasm arrives.
const LANGUAGE: &str = "language";
const ASKED_TO_PERSIST: &str = "asked-to-persist";
const GAMES: &str = "game/";
const LISTS: &str = "list/";

/// The key of a game in progress. Each way of playing has its own name, so none overwrites another.
pub fn slot(name: &str) -> String {
    ["slot/", name].concat()
}

fn report(saved: Result<(), NotSaved>) -> bool {
    saved.inspect_err(|_| Notice::CannotSave.raise()).is_ok()
}

pub fn save_language(lang: Lang) {
    report(storage::set(LANGUAGE, lang.tag()));
}

pub fn save(key: &str, value: &dyn Saved) {
    if holds_newer(key) {
        storage::set_for_this_visit(key, &value.to_line());
    } else {
        report(storage::set(key, &value.to_line()));
    }
}

pub fn forget(key: &str) {
    if holds_newer(key) {
        storage::forget_for_this_visit(key);
    } else {
        storage::remove(key);
    }
}

fn holds_newer(key: &str) -> bool {
    storage::get_saved(key).is_some_and(|line| is_newer(&line))
}

/// What is saved under `key`, or as much of it as can be read.
pub fn load<T: Saved>(key: &str) -> Option<T> {
    let line = storage::get(key)?;
    match T::salvage(&line) {
        Ok(Salvaged { value, whole: true }) => Some(value),
        Ok(Salvaged { value, whole: false }) => {
            set_aside(key, &line);
            save(key, &value);
            Some(value)
        }
        Err(SaveError::Damaged) => {
            set_aside(key, &line);
            None
        }
        Err(SaveError::Newer) => {
            Notice::SaveNewer.raise();
            None
        }
    }
}

fn set_aside(key: &str, line: &str) {
    Notice::SaveDamaged.raise();
    if report(storage::set(&format!("damaged/{key}/{:08x}", checksum(line.as_bytes())), line)) {
        storage::remove(key);
    }
}

/// Saves a round in its slot. One that has just ended also joins the history, under its id.
pub fn save_round(key: &str, mut round: Round) {
    if round.outcome().is_some() && round.ticket().ended.is_none() {
        // Another tab, or this one a moment ago, may have recorded it already.
        let earlier = load::<Round>(key).filter(|saved| saved.ticket().id == round.ticket().id);
        let now = Moment { date: clock::today(), epoch_millis: clock::epoch_millis() };
        round.ticket_mut().ended = earlier.and_then(|saved| saved.ticket().ended).or(Some(now));
        let (key, line) = round_record(&round);
        let recording = records::put(key, line);
        spawn_local(async {
            report(recording.await);
            // Firefox asks the player, who should not be asked after every game.
            if storage::get(ASKED_TO_PERSIST).is_none() && storage::set(ASKED_TO_PERSIST, "").is_ok() {
                storage::ask_to_persist().await;
            }
        });
    }
    save(key, &round);
}

fn round_record(round: &Round) -> (String, String) {
    ([GAMES, &round.ticket().id].concat(), round.to_line())
}

fn list_record(list: &SharedList) -> (String, String) {
    ([LISTS, &list_id(list)].concat(), list.to_line())
}

/// An unreadable record stays where it is, for a later release or a person to read.
async fn read_records<T: Saved>(prefix: &str) -> Vec<T> {
    let warn = |error: &SaveError| match error {
        SaveError::Damaged => Notice::SaveDamaged.raise(),
        SaveError::Newer => Notice::SaveNewer.raise(),
    };
    records::get_all(prefix)
        .await
        .iter()
        .filter_map(|line| T::from_line(line).inspect_err(warn).ok())
        .collect()
}

/// The finished rounds whose ids start with `prefix`, in no particular order.
pub async fn rounds(prefix: &str) -> Vec<Round> {
    read_records(&[GAMES, prefix].concat()).await
}

pub async fn recorded(id: &str) -> Option<Round> {
    rounds(id).await.into_iter().find(|round| round.ticket().id == id)
}

/// Every finished round, in the order in which they ended.
pub async fn history() -> Vec<Round> {
    let mut rounds = rounds("").await;
    rounds.sort_unstable_by_key(|round| round.ticket().ended.map(|end| end.epoch_millis));
    rounds
}

pub async fn lists() -> Vec<SharedList> {
    read_records(LISTS).await
}

/// Saves `list`, and only then removes the one that it is an edit of.
pub async fn save_list(list: &SharedList, replaces: Option<&str>) {
    let (key, line) = list_record(list);
    if report(records::put(key, line).await)
        && let Some(old) = replaces.filter(|&old| old != list_id(list))
    {
        delete_list(old).await;
    }
}

pub async fn delete_list(id: &str) {
    records::remove_all(&[LISTS, id].concat()).await;
}

pub async fn backup() -> Backup {
    Backup { rounds: history().await, lists: lists().await }
}

/// Adds all that is new in `backup`, and returns it; or adds nothing.
pub async fn merge(imported: Backup) -> Result<Backup, NotSaved> {
    let new = imported.missing_from(&backup().await);
    let records: Vec<_> =
        new.rounds.iter().map(round_record).chain(new.lists.iter().map(list_record)).collect();
    records::put_all(&records).await.map(|()| new)
}

pub async fn erase_everything() {
    records::remove_all("").await;
    storage::keys("").iter().for_each(|key| storage::remove(key));
}
