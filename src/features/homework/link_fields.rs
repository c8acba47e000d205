//! The fields that a homework's link and a hand-in's have in common.

use super::assignment::{Id, Mode};
use crate::links::compact_text::{read_text, take, write_dense_text};
use crate::links::envelope::{self, LinkError};

/// A payload starts with its kind and this. A release that changes what follows raises it.
const LAYOUT: u8 = 1;
/// Beyond it the byte is text, as in the link of a word to guess, which also starts with `H`.
const LAST_LAYOUT: u8 = 31;
const END_OF_TEXT: u8 = 0;

pub fn heading(kind: u8) -> Vec<u8> {
    vec![kind, LAYOUT]
}

/// What follows the heading in `token`.
pub fn body(kind: u8, token: &str) -> Result<Vec<u8>, LinkError> {
    let payload = envelope::open(token)?;
    match payload.strip_prefix(&[kind]) {
        Some([LAYOUT, body @ ..]) => Ok(body.to_vec()),
        Some([layout, ..]) if (LAYOUT..=LAST_LAYOUT).contains(layout) => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}

pub fn write_id(bytes: &mut Vec<u8>, id: Id) {
    bytes.extend_from_slice(&id.0.to_be_bytes());
}

pub fn read_id(bytes: &mut &[u8]) -> Option<Id> {
    Some(Id(u64::from_be_bytes(take(bytes)?)))
}

/// Six bytes of milliseconds last beyond the year 10000.
pub fn write_time(bytes: &mut Vec<u8>, millis: u64) {
    bytes.extend_from_slice(&millis.to_be_bytes()[2..]);
}

pub fn read_time(bytes: &mut &[u8]) -> Option<u64> {
    let mut millis = [0; 8];
    millis[2..].copy_from_slice(&take::<6>(bytes)?);
    Some(u64::from_be_bytes(millis))
}

pub fn write_mode(bytes: &mut Vec<u8>, mode: Mode) {
    bytes.push(match mode {
        Mode::Hangman => 0,
        Mode::Spelling => 1,
    });
}

pub fn read_mode(bytes: &mut &[u8]) -> Option<Mode> {
    match take(bytes)? {
        [0] => Some(Mode::Hangman),
        [1] => Some(Mode::Spelling),
        _ => None,
    }
}

pub fn write_line(bytes: &mut Vec<u8>, text: &str) {
    write_dense_text(bytes, text);
    bytes.push(END_OF_TEXT);
}

pub fn read_line(bytes: &mut &[u8], max_characters: usize) -> Option<String> {
    let text = read_text(bytes)?;
    let [END_OF_TEXT] = take(bytes)? else { return None };
    if is_line(&text, max_characters) { Some(text) } else { None }
}

pub fn is_line(text: &str, max_characters: usize) -> bool {
    text.chars().count() <= max_characters && !text.contains(char::is_control)
}
