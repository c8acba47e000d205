//! Copies old slots to their new keys, one at a time.

use guesswork::engine::hangman::Entry;
use guesswork_storage::backend::{Access, Stored, Task};
use guesswork_storage::line::kind_of;
use guesswork_storage::{RecordKind, Saved, Slot, StorageError, StorageWarning, Store};

use super::lines::{self, Condition, OldLine, OldRecord};
use super::receipts::{self, Receipt};
use super::{OLD_DRAFT, is_to_upgrade, learning, teaching};
use crate::features::class::model::old_results::settle_moves;
use crate::features::computer::game::ComputerGuessing;
use crate::features::duel::saved::{computer_duel_slot, friend_duel_slot};
use crate::features::homework::run::{ListRun, OpenList};
use crate::features::homework::run_words::RunWord;
use crate::features::homework::saved::{list_word_slot, open_list_slot, run_slot};
use crate::features::lesson::plan::Lesson;
use crate::features::lists::draft::Drafts;
use crate::features::matches::contest::MatchRun;
use crate::features::puzzles::attempt::PuzzleAttempt;
use crate::features::puzzles::saved::{DealtPuzzle, attempt_slot};
use crate::features::teams::saved::team_game_slot;
use crate::games::round::Round;
use crate::saved_kinds::KINDS;
use crate::settings::Settings;
use crate::sorting::sort_by_key;
use crate::words::deck::Deck;

/// Under this are the records that were on their way to the database.
const WAITING: &str = "waiting/";

pub fn upgrade(store: Store, now: u64) -> Task<'static, ()> {
    Box::pin(async move {
        if store.is_deleted() {
            // If this fails, the next start finds the old slots again.
            let _ = store.finish_deleting().await;
            return;
        }
        upgrade_own_draft(&store);
        // If the database fails, they become pending below.
        let _ = merge_waiting(&store).await;
        let mut keys = old_slot_keys(&store);
        sort_by_key(&mut keys, |key| place_in_order(key));
        for key in keys {
            let Ok(Some(line)) = store.slot_backend().get(&key) else { continue };
            // What cannot be written stays where it is for the next visit, and this one plays from memory.
            let _ = upgrade_slot(OldSlot { store: &store, key: &key, line: &line, now }).await;
        }
    })
}

fn old_slot_keys(store: &Store) -> Vec<String> {
    let mut keys = store.slot_backend().keys().unwrap_or_default();
    keys.retain(|key| is_to_upgrade(store, key));
    keys
}

/// The settings go first, since a lesson changes them. A run may need its board and its finished rounds,
/// and the dealt puzzle is compared with its link's.
fn place_in_order(key: &str) -> u8 {
    match key {
        "settings" | "slot/settings" => 0,
        "slot/puzzle-next" => 2,
        _ if key.starts_with("run/") => 2,
        _ => 1,
    }
}

/// A tab of an old build may have written again while the database was answering.
fn drop_old(store: &Store, key: &str, line: &str) {
    let slots = store.slot_backend();
    if slots.get(key).is_ok_and(|now| now.as_deref() == Some(line)) {
        // One that stays is only upgraded again.
        let _ = slots.set(key, None);
    }
}

/// Straight into the database: as pending lines they would need room, and would pass for the latest edits.
async fn merge_waiting(store: &Store) -> Stored<()> {
    let mut keys = old_slot_keys(store);
    keys.retain(|key| key.starts_with(WAITING));
    if keys.is_empty() {
        return Ok(());
    }
    let transaction = store.record_backend().begin(Access::Write).await?;
    let mut merged = Vec::new();
    for key in keys {
        let Some(old_line) = store.slot_backend().get(&key)? else { continue };
        let records = as_records(&old_line);
        for (kind, line) in &records {
            store.offer_record(&*transaction, *kind, line).await?;
        }
        if !records.is_empty() {
            merged.push((key, old_line));
        }
    }
    teaching::note(store, merged.iter().map(|(_, old_line)| old_line.as_str()));
    let edit = store.edit_within(transaction);
    settle_moves(&edit).await?;
    edit.commit_quietly().await?;
    for (key, old_line) in merged {
        drop_old(store, &key, &old_line);
    }
    Ok(())
}

/// Empty if it cannot be read.
fn as_records(old_line: &str) -> Vec<(RecordKind, String)> {
    let (OldRecord::Whole(lines) | OldRecord::WithMore(lines)) = lines::record(old_line) else {
        return Vec::new();
    };
    lines.into_iter().filter_map(|line| Some((KINDS.record(kind_of(&line)?)?, line))).collect()
}

async fn upgrade_slot(old: OldSlot<'_>) -> Stored<()> {
    let OldSlot { store, key, line, .. } = old;
    if key.starts_with(WAITING) {
        old.make_pending()?;
    } else if key == OLD_DRAFT {
        old.move_drafts()?;
    } else {
        copy_to_new_slot(&old).await?;
    }
    // No old tab plays from a slot that has got no receipt.
    if !receipts::is_upgraded(store, key) {
        drop_old(store, key, line);
    }
    Ok(())
}

async fn copy_to_new_slot(old: &OldSlot<'_>) -> Stored<()> {
    let OldSlot { store, key, .. } = *old;
    if let Some(pack) = key.strip_prefix("deck/") {
        return old.copy_to(Slot::<Deck>::new(pack));
    }
    if let Some(list_id) = key.strip_prefix("run/") {
        let Some(mut run) = old.read::<ListRun>()? else { return Ok(()) };
        if run.words.is_empty() {
            run.words = RunWord::all(&played_entries(store, list_id, &run).await.unwrap_or_default());
        }
        return old.offer(run_slot(list_id), &run);
    }
    match key.strip_prefix("slot/").unwrap_or(key) {
        "settings" => old.copy_to(Slot::<Settings>::only()),
        "duel" => old.copy_to(computer_duel_slot()),
        "two-players" => old.copy_to(friend_duel_slot()),
        "computer-guesses" => old.copy_to(Slot::<ComputerGuessing>::only()),
        "lesson" => {
            learning::turn_on(store);
            old.copy_to(Slot::<Lesson>::only())
        }
        "puzzle-next" => old.move_dealt_puzzle(),
        "open-list" => match old.read::<OpenList>()? {
            Some(open) => old.offer(open_list_slot(&open.list_id), &open),
            None => Ok(()),
        },
        name => {
            if let Some(puzzle) = name.strip_prefix("puzzle-") {
                old.copy_to(Slot::<PuzzleAttempt>::new(puzzle))
            } else if let Some(match_id) = name.strip_prefix("run-of-match-") {
                old.copy_to(Slot::<MatchRun>::new(match_id))
            } else if let Some(list_id) = name.strip_prefix("teams-") {
                old.copy_to(team_game_slot(list_id))
            } else {
                old.copy_round(Slot::new(name)).await
            }
        }
    }
}

struct OldSlot<'a> {
    store: &'a Store,
    key: &'a str,
    line: &'a str,
    now: u64,
}

impl OldSlot<'_> {
    fn copy_to<T: OldLine>(&self, slot: Slot<T>) -> Stored<()> {
        match self.read()? {
            Some(value) => self.offer(slot, &value),
            None => Ok(()),
        }
    }

    /// A round whose old line outlived its ending does not take the slot back from the next one.
    async fn copy_round(&self, slot: Slot<Round>) -> Stored<()> {
        let Some(round) = self.read::<Round>()? else { return Ok(()) };
        if self.store.read(&slot).is_some_and(|present| present.gives_way_to(&round))
            && let Ok(Some(_)) = self.store.find::<Round>(round.id()).await
        {
            return Ok(());
        }
        self.offer(slot, &round)
    }

    /// The ladder had an attempt of its own, beside that of the same puzzle's link. The further one stays.
    fn move_dealt_puzzle(&self) -> Stored<()> {
        let Some(attempt) = self.read::<PuzzleAttempt>()? else { return Ok(()) };
        let progress = |attempt: &PuzzleAttempt| {
            (attempt.finished, attempt.result.is_some(), attempt.hints, attempt.is_begun())
        };
        let slot = attempt_slot(&attempt.name);
        let linked = self.store.read(&slot).unwrap_or_else(|| PuzzleAttempt::new(attempt.name.clone()));
        if progress(&attempt) > progress(&linked) {
            self.store.replace(&slot, &attempt)?;
        }
        self.offer(Slot::only(), &DealtPuzzle { name: attempt.name })
    }

    /// What was typed in a tab of an old build after the upgrade joins the drafts that the editor offers.
    fn move_drafts(&self) -> Stored<()> {
        let Some(old) = self.read::<Drafts>()? else { return Ok(()) };
        let slot = Slot::only();
        if self.store.offer(&slot, &old)? {
            return Ok(());
        }
        self.store.update(&slot, |present| {
            let Some(mut drafts) = present else { return Some(old) };
            for draft in old.set_aside.into_iter().chain([old.current]) {
                if draft.at_risk() && draft != drafts.current && !drafts.set_aside.contains(&draft) {
                    drafts.set_aside.push(draft);
                }
            }
            Some(drafts)
        });
        // The drafts may now be this tab's alone, and go when it closes.
        self.store.set_aside(self.key, self.line)
    }

    /// As much as can be read. A line that is not whole is set aside too.
    fn read<T: OldLine>(&self) -> Stored<Option<T>> {
        let read = lines::read::<T>(self.line);
        if read.as_ref().is_none_or(|read| read.condition != Condition::Whole) {
            self.set_aside_as_damaged()?;
        }
        Ok(read.map(|read| read.value))
    }

    /// The new slot follows a tab of an old build, until it has moved on by itself.
    fn offer<T: Saved>(&self, slot: Slot<T>, value: &T) -> Stored<()> {
        let is_untouched = match (Receipt::read(self.store, self.key), self.store.read(&slot)) {
            (Some(receipt), Some(present)) => receipt.gave(&present.to_line()),
            _ => false,
        };
        if is_untouched {
            self.store.replace(&slot, value)?;
        } else if !self.store.offer(&slot, value)? {
            self.store.set_aside(self.key, self.line)?;
        }
        // With no room for it, the old slot is dropped now.
        let _ = Receipt::new(self.line, &value.to_line(), self.now).write(self.store, self.key);
        Ok(())
    }

    fn make_pending(&self) -> Stored<()> {
        match as_records(self.line).first() {
            None => self.set_aside_as_damaged(),
            // A class's records are combined in the database, so they wait for it.
            Some(_) if lines::is_of_class(self.line) => Err(StorageError),
            Some((kind, line)) => self.store.offer_pending(*kind, line),
        }
    }

    fn set_aside_as_damaged(&self) -> Stored<()> {
        self.store.warn(StorageWarning::Damaged);
        self.store.set_aside(self.key, self.line)
    }
}

/// Each tab upgrades its own, since no other can see it.
fn upgrade_own_draft(store: &Store) {
    let Some(old_line) = store.own_line(OLD_DRAFT) else { return };
    let key = Drafts::key("");
    if store.own_line(&key).is_none() {
        let line = lines::read::<Drafts>(&old_line).map(|read| read.value.to_line()).unwrap_or_default();
        if store.set_own_line(&key, &line).is_err() {
            store.warn(StorageWarning::CannotSave);
            return;
        }
    }
    store.remove_own_line(OLD_DRAFT);
}

/// The entries that a run of version 1 has played or begun. It saved none, but its first rounds were the list's
/// words, in order. If the history lacks any, the run goes by the list as it stands.
async fn played_entries(store: &Store, list_id: &str, run: &ListRun) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    for place in 0..run.attempts.len() {
        let Round::Hangman(round) = store.find(&format!("{}-{place}", run.id)).await.ok()?? else {
            return None;
        };
        entries.push(round.entry());
    }
    if let Some(Round::Hangman(begun)) = store.read(&list_word_slot(list_id))
        && begun.meta.id == run.round_id()
        && run.retries.is_empty()
    {
        entries.push(begun.entry());
    }
    Some(entries)
}
