mod categories;
mod decks;
mod difficulties;
mod emoji;
mod korean_words;
pub mod packs;
