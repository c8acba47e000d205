//! Everything that outlives a page or crosses a thread. `docs/formats.md` describes each format.

pub mod coach_message;

pub mod envelope;

pub mod message;

pub mod list_message;

pub mod picture;

pub mod qr;

pub mod word_list;
