mod categories;
mod decks;
mod difficulties;
mod emoji;
mod korean_pack;
mod korean_words;
pub mod packs;
