//! What reading a list gives: its entries and an account of everything else, or a refusal.

use serde::{Deserialize, Serialize};

use crate::engine::hangman::{Entry, WordError};

/// A list as it was read. Lines and columns count from 1, and quoted text is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// The words that can be played. May be none.
    pub entries: Vec<Entry>,
    /// The lines that were left out.
    pub problems: Vec<Problem>,
    /// What was skipped or assumed, and needs no mending.
    pub notes: Vec<Note>,
}

/// A line that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The line of the text, or the row of the sheet.
    pub line: u32,
    /// What it says.
    pub text: String,
    /// Why it is not an entry.
    pub reason: Reason,
}

/// Why a line is not an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It has a meaning but no English word.
    NoWord,
    /// Its word cannot be played.
    Word(WordError),
    /// The same word is on this earlier line.
    Duplicate(u32),
    /// Its meaning is longer than [`MAX_MEANING`](super::MAX_MEANING).
    MeaningTooLong,
    /// Its clue is longer than [`MAX_CLUE`](super::MAX_CLUE).
    ClueTooLong,
    /// Its text was lost before it came here: broken characters, `???`, or a spreadsheet's error.
    Garbled,
}

/// Something that was skipped or assumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// A title or a section's heading.
    Title {
        /// Where it is.
        line: u32,
        /// What it says.
        text: String,
    },
    /// The names of the columns.
    Header {
        /// Where it is.
        line: u32,
        /// What it says.
        text: String,
    },
    /// A column that holds no word, meaning or clue.
    IgnoredColumn {
        /// Which one.
        column: u32,
        /// Its name, or else its first cell.
        text: String,
    },
    /// A sheet that has cells, but is not the one that was read.
    UnreadSheet(String),
    /// The file is neither Unicode nor Korean, so it was read as Western European (Windows-1252).
    WesternEncoding,
}

/// Why nothing was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It has more than [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// A workbook has more than [`MAX_BYTES`](super::MAX_BYTES) once it is unpacked.
    TooLargeUnpacked,
    /// It has more than [`MAX_ENTRIES`](super::MAX_ENTRIES), or far more lines or cells than they need.
    TooManyEntries,
    /// A workbook needs a password.
    Encrypted,
    /// A workbook is cut short or broken.
    Damaged,
    /// It must first be saved as CSV or XLSX, or copied and pasted.
    Format(OtherFormat),
}

/// A kind of file that is recognised but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OtherFormat {
    /// XLS, XLSB, ODS or Numbers.
    Spreadsheet,
    /// DOC, DOCX, PPTX, ODT, HWP, HWPX or RTF.
    Document,
    /// A PDF.
    Pdf,
    /// A photograph or a screenshot.
    Image,
    /// HTML, XML or JSON.
    Markup,
    /// Anything else that is not text, archives included.
    Unknown,
}

debug_as_error!(Refusal);
