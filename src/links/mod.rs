//! What every link is made of. Each feature has the payload of its own links.

pub mod codes;
pub mod compact_text;
pub mod envelope;
pub mod finding;
pub mod packed_words;
pub mod puzzle_name;
pub mod rules_name;
pub mod sender;
