//! Reads a word list as a teacher saved it. The reader proposes, and the teacher can overrule it.

mod entries;
mod proposal;

pub use entries::{Extract, Fate, Reason, Section, extract, sections, table_of, to_text};
pub use proposal::{
    Choices, Doubt, Encoding, Found, MAX_FILE_BYTES, MAX_TEXT_BYTES, OtherFormat, Proposal, Refusal, Refused,
    Separator,
};
