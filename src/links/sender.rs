//! Who sends a link to a friend: a tag that tells namesakes apart, and a name if there is room for it.

use std::fmt::{self, Display};
use std::num::NonZeroU32;

use guesswork_storage::Store;

use super::compact_text::{read_text, take, write_dense_text};
use super::envelope::checksum;
use crate::names::{seen_characters, tidy_name};
use crate::platform::random;

/// Room for the longest name that a player can have, and the byte that ends it.
pub const MAX_NAME_BYTES: usize = 400;
const END_OF_NAME: u8 = 0;

/// Stands for a player in links. It comes from their id, so it goes along in a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(NonZeroU32);

impl Tag {
    pub fn of_player(id: &str) -> Self {
        Self(NonZeroU32::new(checksum(id.as_bytes())).unwrap_or(NonZeroU32::MIN))
    }

    /// The tag of the store's player. It may give them their id, so a render must not call it.
    pub fn own(store: &Store) -> Self {
        // Where nothing can be stored, the link must still be made.
        Self::of_player(&store.player_id().unwrap_or_else(|_| random::id()))
    }

    /// Whether it is the store's player's, on this device or on one whose backup was imported.
    pub fn is_own(self, store: &Store) -> bool {
        store.player().ids().iter().any(|id| Self::of_player(id) == self)
    }

    /// 0 stands for nobody.
    pub fn from_number(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0.get()
    }
}

impl Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:08x}", self.0.get())
    }
}

pub fn write_tag(bytes: &mut Vec<u8>, tag: Option<Tag>) {
    bytes.extend(tag.map_or(0, Tag::number).to_be_bytes());
}

/// Writes as many whole characters of `name` as fit in `room` bytes, with the byte that ends it.
pub fn write_name(bytes: &mut Vec<u8>, name: &str, room: usize) {
    let limit = bytes.len() + room.min(MAX_NAME_BYTES);
    for character in seen_characters(name) {
        let before = bytes.len();
        write_dense_text(bytes, &character);
        if bytes.len() >= limit {
            bytes.truncate(before);
            break;
        }
    }
    bytes.push(END_OF_NAME);
}

pub fn read_name(bytes: &mut &[u8]) -> Option<String> {
    let before = bytes.len();
    let name = read_text(bytes)?;
    let [END_OF_NAME] = take(bytes)? else { return None };
    if before - bytes.len() <= MAX_NAME_BYTES { Some(tidy_name(&name)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_room(name: &str, room: usize) -> String {
        let mut bytes = Vec::new();
        write_name(&mut bytes, name, room);
        assert!(bytes.len() <= room.max(1));
        read_name(&mut bytes.as_slice()).unwrap()
    }

    #[test]
    fn a_name_is_cut_between_the_characters_that_a_reader_sees() {
        assert_eq!(in_room("김민수", 7), "김민수");
        assert_eq!(in_room("김민수", 6), "김민");
        assert_eq!(in_room("A🇰🇷", 9), "A");
        assert_eq!(in_room("Mina", 0), "");
    }
}
