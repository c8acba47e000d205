//! A category's file in `assets/packs/`. The build includes this module too, to check each file.

use std::fmt;

use guesswork::engine::hangman::{Entry, Word, WordError};

#[derive(Debug, PartialEq, Eq)]
pub struct Category {
    /// The file's name without its ending.
    pub id: String,
    pub english: String,
    pub korean: String,
    pub emoji: String,
    pub entries: Vec<Entry>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct BadLine {
    /// From 1, as an editor counts.
    pub number: usize,
    pub cause: Cause,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    Encoding,
    Heading,
    NoWords,
    TooManyCells,
    CommasForTabs,
    Unplayable { word: String, error: WordError },
    Repeated { word: String, first_line: usize },
}

/// UTF-8, or the UTF-16 that a spreadsheet saves as "Unicode text".
#[allow(dead_code, reason = "the page is given text, so only the build calls it")]
pub fn decode(bytes: &[u8]) -> Result<String, BadLine> {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, _) = bytes.as_chunks();
        String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| line.contains([char::REPLACEMENT_CHARACTER, '\0'])) {
        Some(place) => Err(BadLine { number: place + 1, cause: Cause::Encoding }),
        None => Ok(text),
    }
}

pub fn read(id: &str, text: &str) -> Result<Category, BadLine> {
    let mut lines = text.lines().map(cells).zip(1..).filter(|(cells, _)| !cells.is_empty());
    let (heading, heading_line) = lines.next().unwrap_or((Vec::new(), 1));
    let mut category = named(id, heading).ok_or(BadLine { number: heading_line, cause: Cause::Heading })?;

    let mut seen: Vec<Seen> = Vec::new();
    for (cells, number) in lines {
        let entry = entry(&cells).map_err(|cause| BadLine { number, cause })?;
        let capitals = entry.word.capitals();
        if let Some(first) = seen.iter().find(|seen| seen.capitals == capitals) {
            let cause = Cause::Repeated { word: entry.word.into(), first_line: first.line };
            return Err(BadLine { number, cause });
        }
        seen.push(Seen { capitals, line: number });
        category.entries.push(entry);
    }
    if category.entries.is_empty() {
        return Err(BadLine { number: heading_line, cause: Cause::NoWords });
    }
    Ok(category)
}

struct Seen {
    capitals: String,
    line: usize,
}

/// Without the empty ones at the end of the line.
fn cells(line: &str) -> Vec<String> {
    let mut cells: Vec<String> = line.split('\t').map(unquoted).collect();
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    cells
}

/// A spreadsheet puts a cell that has a comma or a quote in quotes, and doubles those inside it.
fn unquoted(cell: &str) -> String {
    // Text from a web page has spaces at which a clue could not wrap.
    let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.trim().replace("\"\"", "\""),
        _ => cell,
    }
}

fn named(id: &str, heading: Vec<String>) -> Option<Category> {
    let [english, korean, emoji] = heading.try_into().ok()?;
    // Letters in its place are a word's meaning, or a column's title.
    let is_emoji = !emoji.is_ascii() && !emoji.contains(|found| matches!(found, 'A'..='z' | '가'..='힣'));
    if english.is_empty() || korean.is_empty() || !is_emoji {
        return None;
    }
    Some(Category { id: id.to_owned(), english, korean, emoji, entries: Vec::new() })
}

fn entry(cells: &[String]) -> Result<Entry, Cause> {
    let cell = |place: usize| cells.get(place).cloned().unwrap_or_default();
    let word = cell(0);
    if cells.len() > 3 {
        return Err(Cause::TooManyCells);
    }
    // A phrase may hold a comma, so `cat,a pet` would otherwise be played whole.
    if cells.len() == 1 && word.contains(',') {
        return Err(Cause::CommasForTabs);
    }
    match word.parse() {
        Ok(word) => Ok(Entry { word, clue: cell(1), meaning: cell(2) }),
        Err(error) => Err(Cause::Unplayable { word, error }),
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Encoding => write!(out, "this is not UTF-8; save the file as UTF-8 text"),
            Self::Heading => write!(
                out,
                "the first line must be the English name, the Korean name and an emoji, with tabs between them"
            ),
            Self::NoWords => write!(out, "no word follows the category's names"),
            Self::TooManyCells => write!(out, "a line has at most three cells: a word, a clue and a meaning"),
            Self::CommasForTabs => {
                write!(out, "put tabs, not commas, between a word, its clue and its meaning")
            }
            Self::Unplayable { word, error: WordError::NoLetters } => {
                write!(out, "the word \"{word}\" has no letter from A to Z")
            }
            Self::Unplayable {
                word,
                error:
                    WordError::Unguessable(found)
                    | WordError::OtherAlphabet(found)
                    | WordError::UnplayableScript(found)
                    | WordError::LoneJamo(found),
            } => {
                write!(out, "the word \"{word}\" has {found:?}, which cannot be guessed with A to Z")
            }
            Self::Unplayable { word, error: WordError::TooLong } => {
                write!(out, "the word \"{word}\" is longer than {} characters", Word::MAX_LENGTH)
            }
            Self::Repeated { word, first_line } => write!(out, "\"{word}\" is already on line {first_line}"),
        }
    }
}
