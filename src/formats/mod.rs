//! Everything that outlives a page or crosses a thread. `docs/formats.md` describes each format.

pub mod backup;
pub mod challenge;
pub mod chat;
pub mod class_csv;
pub mod coach_message;
mod compact_text;
pub mod envelope;
pub mod match_link;
pub mod message;
pub mod pack_file;
pub mod puzzle_name;
#[cfg(any(feature = "web", feature = "importer"))]
pub mod qr;
pub mod result_link;
pub mod route;
pub mod rules_name;
pub mod save;
pub mod word_list;
