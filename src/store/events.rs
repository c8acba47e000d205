//! Things that have happened, such as a puzzle's result. Each is a record under a key made from its own
//! line, so storing one twice, in two tabs or from a backup, is the same as once.

use crc::{CRC_64_XZ, Crc, NoTable};
use wasm_bindgen_futures::spawn_local;

use super::records;
use super::trouble::Trouble;
use crate::browser::storage::StorageError;
use crate::formats::save::{Event, LineKind};

fn prefix(kind: LineKind) -> String {
    format!("event/{}/", kind.tag())
}

/// With 32 bits, two of a long history's lines could well share a key.
pub(super) fn key(kind: LineKind, line: &str) -> String {
    format!("{}{:016x}", prefix(kind), Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(line.as_bytes()))
}

/// It can be read back at once.
pub fn add<T: Event>(event: &T) {
    let line = event.to_line();
    let storing = records::put(&key(T::KIND, &line), &line);
    spawn_local(async { Trouble::note_unsaved(storing.await) });
}

/// In no particular order.
pub async fn all<T: Event>() -> Result<Vec<T>, StorageError> {
    records::read(&prefix(T::KIND)).await
}
