//! Reads a word list as a teacher saved it. The reader proposes, and the teacher can overrule it.
//!
//! | Stage | It gives |
//! |---|---|
//! | `bytes`, `encoding` | Text, a workbook, or the name of a format that is not read |
//! | `cells` | Rows of tidy cells, within the limits |
//! | `rows` | Each row's kind (title, header, heading or data), with one entry to a row |
//! | `roles` | Each column's role, and each word and meaning in its own column, and which side is the words |
//! | `language` | The language of the words, which completes the proposed table |
//! | `entries` | The table's entries and sections, and the fate of each row |
//!
//! `reader` runs the first five, in the worker. They share the rules in `text`, about one cell or line.
//! The last runs in the page, after each edit.
//!
//! [`roll`] reads the pupils of a class from the same first two stages.

mod bytes;
mod cells;
mod doubts;
mod encoding;
mod entries;
pub mod export;
mod language;
mod proposal;
mod reader;
mod roles;
pub mod roll;
mod rows;
pub mod table;
mod text;
pub mod word_list;

pub use encoding::{Decoded, Encoding, decode_text};
pub use entries::{Extract, Fate, Reason, Section, extract, sections, table_of, to_text};
pub use proposal::{
    Choices, Doubt, Found, MAX_FILE_BYTES, MAX_TEXT_BYTES, OtherFormat, PageLanguage, Proposal, Refusal,
    Refused, Separator,
};
pub use reader::{read_file, read_text};
