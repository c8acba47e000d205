//! Where each thing is kept, and what the player is told when keeping or reading it fails.

mod history;
mod lists;
mod slots;
mod transfer;

pub use history::{history, recorded, rounds, save_round};
pub use lists::{delete_list, lists, save_list};
pub use slots::{SETTINGS, forget, load, save, save_language, slot};
pub use transfer::{backup, erase_everything, merge};

use super::notices::Notice;
use crate::browser::records::{self, NotAnswering};
use crate::browser::storage::NotSaved;
use crate::formats::save::{SaveError, Saved};

/// Whether it was saved. If not, the player is told.
fn report(saved: Result<(), NotSaved>) -> bool {
    saved.inspect_err(|_| Notice::CannotSave.raise()).is_ok()
}

/// What the database answered. If it did not, the player is told.
fn answered<T>(answer: Result<T, NotAnswering>) -> Option<T> {
    answer.inspect_err(|_| Notice::NotAnswering.raise()).ok()
}

/// An unreadable record stays where it is, for a later release or a person to read.
async fn read_records<T: Saved>(prefix: &str) -> Option<Vec<T>> {
    let warn = |error: &SaveError| match error {
        SaveError::Damaged => Notice::SaveDamaged.raise(),
        SaveError::Newer => Notice::SaveNewer.raise(),
    };
    let lines = answered(records::get_all(prefix).await)?;
    Some(lines.iter().filter_map(|line| T::from_line(line).inspect_err(warn).ok()).collect())
}
