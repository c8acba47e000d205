//! Judges each would-be entry, and keeps the account of what was left out.

use std::collections::{BTreeMap, BTreeSet};

use super::row::{MAX_ROWS, Row};
use super::text::{GAP, is_foreign, is_latin, split_notation, tidy};
use crate::engine::hangman::{Entry, Word};
use crate::formats::word_list::export::is_formula;
use crate::formats::word_list::{
    MAX_CLUE, MAX_ENTRIES, MAX_MEANING, Note, Preview, Problem, Reason, Refusal,
};

/// How many characters of a line are quoted in a problem or a note.
const EXCERPT: usize = 60;

/// The parts of a would-be entry.
#[derive(Default)]
pub struct Candidate<'a> {
    pub line: u32,
    /// What to quote if it is left out.
    pub text: &'a str,
    pub word: &'a str,
    /// A part of speech or a pronunciation, to put in front of the meaning.
    pub notation: &'a str,
    pub meaning: &'a str,
    pub clue: &'a str,
    /// The number that the teacher gave it.
    pub number: Option<u32>,
    /// Which of the lists side by side it is in.
    pub block: usize,
}

impl<'a> Candidate<'a> {
    pub fn new(line: u32, text: &'a str, word: &'a str, meaning: &'a str) -> Self {
        Self { line, text, word, meaning, ..Self::default() }
    }

    /// Takes the `(n.)` of `apple (n.)` out of the word, where it would have to be guessed.
    pub fn without_notation(self) -> Self {
        let (word, notation) = split_notation(self.word);
        Self { word, notation, ..self }
    }

    fn entry(&self) -> Result<Entry, Reason> {
        let meaning = tidy(&format!("{} {}", self.notation, unguarded(self.meaning))).replace(GAP, " ");
        let clue = unguarded(self.clue).replace(GAP, " ");
        let is_lost = |text: &str| {
            text.contains('\u{fffd}') || (text.contains("??") && !text.contains(char::is_alphabetic))
        };
        if [self.word, &meaning, &clue].into_iter().any(is_lost) {
            return Err(Reason::Garbled);
        }
        if self.word.is_empty() || (self.word.contains(is_foreign) && !self.word.contains(is_latin)) {
            return Err(Reason::NoWord);
        }
        let word: Word = unguarded(self.word).parse().map_err(Reason::Word)?;

        if meaning.chars().count() > MAX_MEANING {
            Err(Reason::MeaningTooLong)
        } else if clue.chars().count() > MAX_CLUE {
            Err(Reason::ClueTooLong)
        } else {
            Ok(Entry { word, meaning, clue })
        }
    }
}

/// Without the apostrophe that keeps a spreadsheet from running it.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}

pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

struct Found {
    entry: Entry,
    line: u32,
    number: Option<u32>,
    block: usize,
}

#[derive(Default)]
pub struct Collector {
    found: Vec<Found>,
    problems: Vec<Problem>,
    notes: Vec<Note>,
    first_lines: BTreeMap<String, u32>,
    ignored: BTreeSet<u32>,
}

impl Collector {
    pub fn title(&mut self, row: &Row) {
        self.notes.push(Note::Title { line: row.line, text: excerpt(&row.text()) });
    }

    pub fn header(&mut self, row: &Row) {
        self.notes.push(Note::Header { line: row.line, text: excerpt(&row.text()) });
    }

    pub fn ignore(&mut self, column: u32, text: &str) {
        if self.ignored.insert(column) {
            self.notes.push(Note::IgnoredColumn { column: column + 1, text: excerpt(text) });
        }
    }

    pub fn add(&mut self, candidate: Candidate<'_>) -> Result<(), Refusal> {
        let Candidate { line, text, number, block, .. } = candidate;
        match candidate.entry().and_then(|entry| self.first_of_its_word(entry, line)) {
            Ok(entry) => self.found.push(Found { entry, line, number, block }),
            Err(reason) => self.problems.push(Problem { line, text: excerpt(text), reason }),
        }
        if self.found.len() > MAX_ENTRIES || self.problems.len() > MAX_ROWS {
            return Err(Refusal::TooManyEntries);
        }
        Ok(())
    }

    fn first_of_its_word(&mut self, entry: Entry, line: u32) -> Result<Entry, Reason> {
        let capitals = entry.word.capitals();
        if let Some(&first) = self.first_lines.get(&capitals) {
            return Err(Reason::Duplicate(first));
        }
        self.first_lines.insert(capitals, line);
        Ok(entry)
    }

    /// Lists side by side follow their numbers if they have them, and else are read one after the other.
    pub fn finish(mut self) -> Preview {
        let numbers: BTreeSet<u32> = self.found.iter().filter_map(|found| found.number).collect();
        let is_side_by_side = self.found.windows(2).any(|pair| pair[0].line == pair[1].line);
        let by_number = is_side_by_side && numbers.len() == self.found.len();
        self.found.sort_by_key(|found| (found.number.filter(|_| by_number), found.block));
        let entries = self.found.into_iter().map(|found| found.entry).collect();
        Preview { entries, problems: self.problems, notes: self.notes }
    }
}
