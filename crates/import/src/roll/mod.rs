//! Reads a class's roll, however a school laid it out, and gives only its pupils' numbers and names.
//!
//! It starts from the list reader's table of cells.
//!
//! | Stage | It gives |
//! |---|---|
//! | `tokens` | What a cell holds: numbers, names, and details that are never kept |
//! | `header` | The pupils in a row, where a header says which columns are theirs |
//! | `lines` | The pupils in a row, where nothing does |
//! | `table` | The pupils of all the rows, without what only the whole table shows to be no pupil |

mod header;
mod lines;
mod table;
mod tokens;
mod vocabulary;

use serde::{Deserialize, Serialize};

use crate::bytes::{self, FileKind};
use crate::cells::{self, Workbook};
use crate::proposal::{MAX_TEXT_BYTES, Refusal};

/// The most pupils on a roll.
pub const MAX_PUPILS: usize = 2_000;

/// A number, a name, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub number: Option<u32>,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub pupils: Vec<Pupil>,
    /// How many more the roll marks as having left the class.
    pub leavers: usize,
    /// The names of a workbook's sheets.
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: usize,
}

/// Reads pasted text.
///
/// ```
/// let roll = guesswork_import::roll::read_text("1. 강가람 (여) 010-0000-1111").unwrap();
/// assert_eq!((roll.pupils[0].number, roll.pupils[0].name.as_str()), (Some(1), "강가람"));
/// ```
pub fn read_text(text: &str) -> Result<Roll, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Refusal::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    bytes::refuse_other_text(text)?;
    table::read(&cells::of_plain_text(text, lines::separator)?)
}

/// Reads a text file or a workbook. `wanted` is the name of a sheet, or of the class whose sheet to look for.
pub fn read_file(file: &[u8], wanted: &str) -> Result<Roll, Refusal> {
    match bytes::kind_of(file)? {
        FileKind::Text => read_text(&crate::decode_text(file, None).text),
        FileKind::Workbook => read_workbook(&mut Workbook::open(file)?, wanted),
    }
}

/// The wanted sheet, or else the first that holds a class, or else the one with most pupils.
fn read_workbook(book: &mut Workbook<'_>, wanted: &str) -> Result<Roll, Refusal> {
    /// A cover or a note gives fewer names.
    const SMALL_CLASS: usize = 5;

    let sheets = book.names();
    let order = match sheet_named(&sheets, wanted) {
        Some(sheet) => vec![sheet],
        None => book.likely_sheets(),
    };
    let mut best = Roll::default();
    let mut refusal = None;
    for (tried, sheet) in order.into_iter().enumerate() {
        match book.rows(sheet).and_then(|rows| table::read(&rows)) {
            Ok(roll) if tried == 0 || roll.pupils.len() > best.pupils.len() => best = Roll { sheet, ..roll },
            Ok(_) => {}
            Err(refused) => refusal = Some(refused),
        }
        if best.pupils.len() >= SMALL_CLASS {
            return Ok(Roll { sheets, ..best });
        }
    }
    match refusal {
        Some(refusal) => Err(refusal),
        None => Ok(Roll { sheets, ..best }),
    }
}

/// The sheet of that name, or else the one with its numbers: `3-2` or `2반` for the class `3학년 2반`.
fn sheet_named(sheets: &[String], wanted: &str) -> Option<usize> {
    let numbers = |name: &str| -> Vec<u32> {
        name.split(|character: char| !character.is_ascii_digit()).flat_map(str::parse).collect()
    };
    let class = numbers(wanted);
    let is_of_class = |sheet: &String| {
        let own = numbers(sheet);
        // `Sheet2` is not the class 3-2.
        let names_class = own.len() > 1 || (own.len() == 1 && sheet.contains('반'));
        names_class && class.ends_with(&own)
    };
    sheets.iter().position(|sheet| sheet == wanted).or_else(|| sheets.iter().position(is_of_class))
}
