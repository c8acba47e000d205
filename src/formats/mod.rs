//! Everything that outlives a page or crosses a thread. `docs/formats.md` describes each format.

pub mod envelope;

pub mod message;
