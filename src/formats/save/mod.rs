//! What is kept in the browser and in a backup: one line of text for each thing.
//!
//! JSON would add a parser of about 20 KB to the first download, for records that are all flat.

mod contest;
mod fields;
mod list;
mod round;
mod settings;
mod values;

use fields::{Reader, Writer};
pub use list::list_id;
pub use values::{pack_name, read_rules, rules_name};

/// The version that this release writes. `tests/fixtures/` has a sample of each version.
pub const VERSION: u32 = 1;

/// Why a line does not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// A later release wrote it, so it must be left as it is.
    Newer,
}

/// What could be read from a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvaged<T> {
    pub value: T,
    /// False if some of the line was unreadable, and `value` holds only the rest.
    pub whole: bool,
}

/// A thing that can be saved.
pub trait Saved {
    fn write(&self, fields: &mut Writer);

    /// `None` if nothing of use can be read.
    fn read(fields: &mut Reader<'_>) -> Option<Self>
    where
        Self: Sized;

    fn to_line(&self) -> String {
        let mut fields = Writer::new();
        self.write(&mut fields);
        fields.finish()
    }

    /// Reads as much of `line` as can be read.
    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError>
    where
        Self: Sized,
    {
        let mut fields = Reader::new(line)?;
        let value = Self::read(&mut fields).ok_or(SaveError::Damaged)?;
        Ok(Salvaged { value, whole: fields.finish() })
    }

    /// Reads all of `line` or nothing.
    fn from_line(line: &str) -> Result<Self, SaveError>
    where
        Self: Sized,
    {
        let Salvaged { value, whole } = Self::salvage(line)?;
        whole.then_some(value).ok_or(SaveError::Damaged)
    }
}

/// Whether a later release wrote `line`.
pub fn is_newer(line: &str) -> bool {
    matches!(Reader::new(line), Err(SaveError::Newer))
}
