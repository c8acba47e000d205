//! A list as the payload of a link.
//!
//! Nothing is compressed, so a pupil's page needs no worker and a link cannot unpack into a flood.

use guesswork::engine::hangman::{Entry, Language, Word};
use guesswork_import::word_list::WordList;

use crate::links::compact_text::{read_text, take, write_dense_text, write_text};
use crate::links::envelope::{self, LinkError, MAX_TOKEN, checksum};
use crate::settings::{HomeworkRules, Picture};

/// A payload is this byte, the flags, the id if `HAS_ID` is set, the name, and the entries.
const KIND: u8 = b'L';

const MEANINGS_SHOWN: u8 = 1;
const BALLOONS: u8 = 2;
const HAS_ID: u8 = 4;
const NO_HINTS: u8 = 8;
const SHUFFLED: u8 = 16;

/// An entry is this byte and its word.
const NEXT_ENTRY: u8 = 0;
/// It comes before a meaning, and again before a clue. Empty fields at the end are left out.
const NEXT_FIELD: u8 = 1;
/// A word starts with its language's tag and this, unless it is in the language of the one before, or first and English.
const AFTER_TAG: char = ':';

/// A list with the teacher's choices for playing it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedList {
    /// What stays the same through every edit. A list with none is known by its content.
    pub id: Option<String>,
    /// The words.
    pub list: WordList,
    /// Whether each meaning is shown from the start.
    pub meanings_shown: bool,
    /// The drawing that counts the misses.
    pub picture: Picture,
    /// Whether hints are allowed, and the order is shuffled.
    pub homework: HomeworkRules,
}

/// A list's id is a number, written as eight lower-case hex digits.
pub fn id_text(number: u32) -> String {
    format!("{number:08x}")
}

/// The number, if `text` is a list's id.
pub fn id_number(text: &str) -> Option<u32> {
    let number = u32::from_str_radix(text, 16).ok()?;
    if id_text(number) == text { Some(number) } else { None }
}

impl SharedList {
    /// The id under which its progress is kept.
    pub fn identity(&self) -> String {
        self.id.clone().unwrap_or_else(|| self.content_id())
    }

    /// The id that release 1.0.0 gave it. A list that was saved then keeps that id for ever.
    pub fn content_id(&self) -> String {
        id_text(checksum(&self.payload(None)))
    }

    /// The same list, with a shorter link.
    pub fn without_clues(&self) -> Self {
        let mut shorter = Self { id: Some(self.identity()), ..self.clone() };
        for entry in &mut shorter.list.entries {
            entry.clue.clear();
        }
        shorter
    }

    /// The token for a link, unless the list is too long for one or is not valid.
    pub fn to_token(&self) -> Option<String> {
        if !self.list.is_valid() {
            return None;
        }
        let language = self.list.entries.first()?.word.language();
        let token = envelope::seal_words(&self.to_bytes(), language);
        if token.len() <= MAX_TOKEN { Some(token) } else { None }
    }

    /// The list in a link's token.
    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        Self::from_bytes(&envelope::open(token)?).ok_or(LinkError::Damaged)
    }

    /// The payload, before it is sealed. It leaves out an id that the content gives, so a list of
    /// release 1.0.0 has the same link until it is edited.
    pub fn to_bytes(&self) -> Vec<u8> {
        let without_id = self.payload(None);
        match self.id.as_deref().and_then(id_number) {
            Some(id) if id != checksum(&without_id) => self.payload(Some(id)),
            _ => without_id,
        }
    }

    fn payload(&self, id: Option<u32>) -> Vec<u8> {
        let flag = |flag: u8, is_set: bool| if is_set { flag } else { 0 };
        let flags = flag(MEANINGS_SHOWN, self.meanings_shown)
            | flag(BALLOONS, self.picture == Picture::Balloons)
            | flag(HAS_ID, id.is_some())
            | flag(NO_HINTS, self.homework.no_hints)
            | flag(SHUFFLED, self.homework.shuffled);
        let mut bytes = vec![KIND, flags];
        if let Some(id) = id {
            bytes.extend_from_slice(&id.to_be_bytes());
        }
        // An English list is spelt as the releases spelt it, since its id may be this payload's checksum.
        let is_english = self.list.entries.iter().all(|entry| entry.word.language() == Language::English);
        let write = if is_english { write_text } else { write_dense_text };
        write(&mut bytes, &self.list.name);
        let mut language = Language::English;
        for Entry { word, meaning, clue } in &self.list.entries {
            bytes.push(NEXT_ENTRY);
            if word.language() != language {
                language = word.language();
                write(&mut bytes, &format!("{}{AFTER_TAG}", language.tag()));
            }
            write(&mut bytes, word.as_str());
            if !meaning.is_empty() || !clue.is_empty() {
                bytes.push(NEXT_FIELD);
                write(&mut bytes, meaning);
            }
            if !clue.is_empty() {
                bytes.push(NEXT_FIELD);
                write(&mut bytes, clue);
            }
        }
        bytes
    }

    /// The valid list in a payload, if it holds one and nothing else.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut rest = bytes;
        let [KIND, flags] = take(&mut rest)? else { return None };
        let has = |flag: u8| flags & flag != 0;
        let id = if has(HAS_ID) { Some(id_text(u32::from_be_bytes(take(&mut rest)?))) } else { None };
        let mut list = WordList { name: read_text(&mut rest)?, entries: Vec::new() };
        let mut language = Language::English;
        while let [NEXT_ENTRY, after @ ..] = rest {
            rest = after;
            let word = read_word(&mut rest, language)?;
            language = word.language();
            let meaning = read_field(&mut rest)?;
            let clue = read_field(&mut rest)?;
            list.entries.push(Entry { word, meaning, clue });
        }
        let picture = if has(BALLOONS) { Picture::Balloons } else { Picture::Gallows };
        let homework = HomeworkRules { no_hints: has(NO_HINTS), shuffled: has(SHUFFLED) };
        let shared = Self { id, list, meanings_shown: has(MEANINGS_SHOWN), picture, homework };
        // Writing it again finds unknown flags, bytes left over and characters in the wrong coding.
        if shared.list.is_valid() && shared.to_bytes() == bytes { Some(shared) } else { None }
    }
}

fn read_word(bytes: &mut &[u8], language_before: Language) -> Option<Word> {
    let text = read_text(bytes)?;
    match text.split_once(AFTER_TAG) {
        Some((tag, text)) => Word::new(text, Language::from_tag(tag)?).ok(),
        None => Word::new(&text, language_before).ok(),
    }
}

fn read_field(bytes: &mut &[u8]) -> Option<String> {
    let [NEXT_FIELD, after @ ..] = *bytes else { return Some(String::new()) };
    *bytes = after;
    read_text(bytes)
}
