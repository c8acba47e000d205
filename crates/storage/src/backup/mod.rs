//! What carries everything to another device: a line for the players, and one for each record and slot.

mod export;
mod file;
mod import;
mod merger;
mod plan;
mod players;

pub use file::{BackupError, HEAD_BYTES, MAX_BYTES, check_head, read_file, write_files};
pub use import::{ImportError, Imported, Tally};
pub use players::Cast;
use serde::{Deserialize, Serialize};

use crate::line::Saved;
use crate::record::RecordKind;
use crate::slot::SlotKind;

/// Every kind that this release saves, and what else an import must be told of them.
#[derive(Clone, Copy)]
pub struct Kinds {
    pub records: &'static [RecordKind],
    pub slots: &'static [SlotKind],
    /// Whether a slot's line holds work that would be missed. The options and a game with no move do not.
    pub is_begun: fn(&str) -> bool,
    pub is_same_name: IsSameName,
}

/// Whether two players' names count as one. The rule needs Unicode's tables, which the page borrows from the browser.
pub type IsSameName = fn(&str, &str) -> bool;

/// A slot's line does not say which slot it is in, so a backup wraps it in this.
#[derive(Serialize, Deserialize)]
pub struct FilledSlot {
    pub kind: String,
    pub id: String,
    pub line: String,
}

impl Saved for FilledSlot {
    const KIND: &'static str = "slot";
}

impl Kinds {
    pub fn record(self, name: &str) -> Option<RecordKind> {
        self.records.iter().copied().find(|kind| kind.name == name)
    }

    pub fn slot(self, name: &str) -> Option<SlotKind> {
        self.slots.iter().copied().find(|kind| kind.name == name)
    }
}
