//! How puzzles are saved: a slot for each attempt, one for the ladder's place, and a record for each first answer.

use guesswork_storage::{Merge, Record, Saved, Slot, StorageError, Store};
use serde::{Deserialize, Serialize};

use super::attempt::{PuzzleAttempt, PuzzleResult};
use crate::links::puzzle_name::{self, PuzzleName};
use crate::saved_form;

/// The puzzle that the ladder has dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DealtPuzzle {
    #[serde(with = "saved_form")]
    pub name: PuzzleName,
}

impl Saved for DealtPuzzle {
    const KIND: &'static str = "dealt-puzzle";

    fn gives_way_to(&self, _arriving: &Self) -> bool {
        true
    }

    fn record_key(&self) -> Option<String> {
        Some(results_key(&self.name))
    }

    fn has_board_under_way(store: &Store, _id: &str) -> bool {
        dealt_attempt(store).is_some_and(|attempt| attempt.is_under_way())
    }
}

impl Saved for PuzzleAttempt {
    const KIND: &'static str = "puzzle";

    fn gives_way_to(&self, _arriving: &Self) -> bool {
        !self.is_begun()
    }

    fn record_key(&self) -> Option<String> {
        if self.result.is_some() { None } else { Some(results_key(&self.name)) }
    }
}

impl Saved for PuzzleResult {
    const KIND: &'static str = "puzzle-result";
}

impl Record for PuzzleResult {
    const MERGE: Merge<Self> = Merge::Union;

    fn record_id(&self) -> String {
        format!("{}/{}", puzzle_name::write(&self.name), self.answered.epoch_millis)
    }
}

fn results_key(name: &PuzzleName) -> String {
    PuzzleResult::key(&puzzle_name::write(name))
}

pub fn attempt_slot(name: &PuzzleName) -> Slot<PuzzleAttempt> {
    Slot::new(&puzzle_name::write(name)).on_save(|store, attempt: &PuzzleAttempt| {
        if let Some(result) = &attempt.result {
            store.save(result);
        }
    })
}

/// The attempt at the ladder's puzzle, begun or not. `None` until one is dealt.
pub fn dealt_attempt(store: &Store) -> Option<PuzzleAttempt> {
    let DealtPuzzle { name } = store.read(&Slot::only())?;
    Some(store.read(&attempt_slot(&name)).unwrap_or_else(|| PuzzleAttempt::new(name)))
}

/// Gives a puzzle's attempt its first answer, which may be only in the records: it has been imported, or is so
/// old that its slot has gone. If the database fails, the puzzle can be answered again, which counts for nothing.
pub async fn restore_answer(store: Store, name: PuzzleName) {
    let results = results_of(&store, &name).await.unwrap_or_default();
    let Some(first) = results.into_iter().min_by_key(|result| result.answered.epoch_millis) else { return };
    store.update(&attempt_slot(&name), |saved| {
        let mut attempt = saved.unwrap_or_else(|| PuzzleAttempt::new(name.clone()));
        attempt.take_earlier_result(first);
        Some(attempt)
    });
}

pub async fn daily_results(store: &Store) -> Result<Vec<PuzzleResult>, StorageError> {
    store.search(puzzle_name::DAILY_PREFIX, "").await
}

async fn results_of(store: &Store, name: &PuzzleName) -> Result<Vec<PuzzleResult>, StorageError> {
    store.search(&format!("{}/", puzzle_name::write(name)), "").await
}

pub async fn is_answered(store: &Store, name: &PuzzleName) -> Result<bool, StorageError> {
    Ok(!results_of(store, name).await?.is_empty())
}
