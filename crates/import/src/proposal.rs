//! What the teacher may tell the reader, and what it answers.

use guesswork::engine::hangman::Language;
use serde::{Deserialize, Serialize};

use crate::encoding::Encoding;
use crate::table::Table;

/// The most bytes in a workbook, which may hold pictures and other sheets.
pub const MAX_FILE_BYTES: usize = 30 << 20;
/// The most bytes in any other file, or in a pasted text.
pub const MAX_TEXT_BYTES: usize = 5 << 20;

/// Each but `page` replaces one of the reader's guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// A place in [`Found::sheets`].
    pub sheet: Option<usize>,
    pub encoding: Option<Encoding>,
    pub separator: Option<Separator>,
    /// Do not unstack lists that stand side by side, turn rows into columns, or pair lines.
    pub keep_layout: bool,
    /// The language of the words. If only one side is in its script, that side is the words, whatever
    /// `swap` says.
    pub language: Option<Language>,
    /// Take the meanings as the words. It works on [`to_text`](crate::to_text) too, for an edited table.
    pub swap: bool,
    pub page: PageLanguage,
}

/// The language of the page that asks. It picks the words where both sides of a list could be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PageLanguage {
    /// The words are the side that is not Korean.
    #[default]
    Korean,
    /// The words are the first column.
    English,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
    Bar,
    /// A dash, a colon, or only a space.
    Typed,
    /// Each meaning is on the line after its word.
    NextLine,
    /// The space after each line's first word, as in `perro dog`.
    FirstSpace,
}

impl Separator {
    pub const ALL: [Self; 7] =
        [Self::Tab, Self::Comma, Self::Semicolon, Self::Bar, Self::Typed, Self::NextLine, Self::FirstSpace];
}

/// How the list was read, whether by choice or by guess.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// Empty unless it is a workbook.
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// Only for a text file, and only if it is one of those that can be picked.
    pub encoding: Option<Encoding>,
    /// Not for a workbook.
    pub separator: Option<Separator>,
    /// Whether [`Choices::keep_layout`] would give another table.
    pub rearranged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub table: Table,
    pub found: Found,
    /// An ordinary file has none.
    pub doubts: Vec<Doubt>,
}

/// A guess that the teacher should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    Sheet,
    Encoding,
    Separator,
    Header,
    Roles,
    /// The words may not be in [`Table::language`].
    Language,
    /// The side that comes first is in a script with no keys, such as Chinese, so the other is the words.
    Script,
}

/// Nothing was read, but another sheet or encoding can still be picked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refused {
    pub refusal: Refusal,
    pub found: Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It passes [`MAX_FILE_BYTES`] or [`MAX_TEXT_BYTES`].
    TooLarge,
    /// What must be unpacked to read the sheet is too large.
    TooLargeUnpacked,
    /// It has more entries than a list may, and no sections; or far more rows or cells than they need.
    TooManyEntries,
    /// A workbook needs a password.
    Encrypted,
    /// A workbook is cut short or broken.
    Damaged,
    /// It looks like UTF-16 with no byte order mark.
    NeedsEncoding,
    /// It must first be saved as CSV or XLSX, or copied and pasted.
    Format(OtherFormat),
    /// Its words are in a script that has no keys, such as Chinese. A wrong encoding can look like that.
    UnplayableScript,
}

/// A kind of file that is recognised but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OtherFormat {
    /// Apple's Numbers.
    Spreadsheet,
    /// DOC, PPTX, ODT, HWP, HWPX or RTF, or a DOCX file with no text.
    Document,
    Pdf,
    /// A photograph or a screenshot.
    Image,
    /// HTML, XML or JSON.
    Markup,
    /// Anything else that is not text, archives included.
    Unknown,
    /// APKG or COLPKG.
    AnkiPackage,
}

impl std::fmt::Display for Refused {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, out)
    }
}

impl std::error::Error for Refused {}
