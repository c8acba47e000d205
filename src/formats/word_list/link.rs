//! A list as the payload of a link.
//!
//! Nothing is compressed, so a pupil's page needs no worker and a link cannot unpack into a flood.
//! Instead a Hangul syllable takes two bytes, where UTF-8 takes three.

use serde::{Deserialize, Serialize};

use super::WordList;
use crate::engine::hangman::Entry;
use crate::formats::envelope::{self, LinkError, MAX_TOKEN};
use crate::player::settings::Picture;

const KIND: u8 = b'L';
const MEANINGS_SHOWN: u8 = 1;
const BALLOONS: u8 = 2;

const NEXT_ENTRY: u8 = 0;
const NEXT_FIELD: u8 = 1;
const ESCAPE: u8 = 2;
/// What is taken from a syllable's code point, so that `가` is `80 00`.
const SYLLABLE_SHIFT: u32 = '가' as u32 - 0x8000;

/// A list with the teacher's choices for playing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedList {
    /// The words.
    pub list: WordList,
    /// Whether each meaning is shown from the start.
    pub meanings_shown: bool,
    /// The drawing that counts the misses.
    pub picture: Picture,
}

impl SharedList {
    /// The token for a link, unless the list is too long for one or is not valid.
    pub fn to_token(&self) -> Option<String> {
        let token = self.list.is_valid().then(|| envelope::seal(&self.to_bytes()))?;
        (token.len() <= MAX_TOKEN).then_some(token)
    }

    /// The list in a link's token.
    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        Self::from_bytes(&envelope::open(token)?).ok_or(LinkError::Damaged)
    }

    /// The payload, before it is sealed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let picture = match self.picture {
            Picture::Gallows => 0,
            Picture::Balloons => BALLOONS,
        };
        let mut bytes = vec![KIND, picture | if self.meanings_shown { MEANINGS_SHOWN } else { 0 }];
        write_text(&mut bytes, &self.list.name);
        for Entry { word, meaning, clue } in &self.list.entries {
            bytes.push(NEXT_ENTRY);
            write_text(&mut bytes, word.as_str());
            if !meaning.is_empty() || !clue.is_empty() {
                bytes.push(NEXT_FIELD);
                write_text(&mut bytes, meaning);
            }
            if !clue.is_empty() {
                bytes.push(NEXT_FIELD);
                write_text(&mut bytes, clue);
            }
        }
        bytes
    }

    /// The valid list in a payload, if it holds one and nothing else.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let &[KIND, flags, ref rest @ ..] = bytes else { return None };
        let mut rest = rest;
        let mut list = WordList { name: read_text(&mut rest)?, entries: Vec::new() };
        while let [NEXT_ENTRY, after @ ..] = rest {
            rest = after;
            let word = read_text(&mut rest)?.parse().ok()?;
            list.entries.push(Entry { word, meaning: read_field(&mut rest)?, clue: read_field(&mut rest)? });
        }
        let picture = if flags & BALLOONS == 0 { Picture::Gallows } else { Picture::Balloons };
        let shared = Self { list, meanings_shown: flags & MEANINGS_SHOWN != 0, picture };
        // Writing it again finds unknown flags, bytes left over and characters in the wrong coding.
        (shared.list.is_valid() && shared.to_bytes() == bytes).then_some(shared)
    }
}

fn write_text(bytes: &mut Vec<u8>, text: &str) {
    for character in text.chars() {
        let code = u32::from(character);
        match character {
            ' '..='~' => bytes.push(code as u8),
            '가'..='힣' => bytes.extend_from_slice(&(code - SYLLABLE_SHIFT).to_be_bytes()[2..]),
            _ => bytes.extend_from_slice(&(u32::from(ESCAPE) << 24 | code).to_be_bytes()),
        }
    }
}

/// Takes text from the front of `bytes`, up to the first byte that starts no character.
fn read_text(bytes: &mut &[u8]) -> Option<String> {
    let mut text = String::new();
    loop {
        let (code, length) = match **bytes {
            [ascii @ b' '..=b'~', ..] => (u32::from(ascii), 1),
            [high @ 0x80..=0xff, low, ..] => (u32::from_be_bytes([0, 0, high, low]) + SYLLABLE_SHIFT, 2),
            [ESCAPE, plane, high, low, ..] => (u32::from_be_bytes([0, plane, high, low]), 4),
            _ => return Some(text),
        };
        text.push(char::from_u32(code)?);
        *bytes = &bytes[length..];
    }
}

fn read_field(bytes: &mut &[u8]) -> Option<String> {
    let [NEXT_FIELD, after @ ..] = *bytes else { return Some(String::new()) };
    *bytes = after;
    read_text(bytes)
}
