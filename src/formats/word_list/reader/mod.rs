//! Reads a list as a teacher saved it.
//!
//! Text and workbooks both become rows of cells. The layout of the rows says which cells are words
//! and meanings, and the collector judges each pair and accounts for everything else.

mod collector;
mod columns;
mod delimited;
mod encoding;
mod headings;
mod labels;
mod layout;
mod leaders;
mod margins;
mod number_format;
mod numbering;
mod profile;
mod row;
mod shapes;
mod sheet;
mod signature;
mod text;
mod typed;
mod workbook;
mod xml;

pub use encoding::{Decoder, decode_natively};

use super::{MAX_BYTES, Note, OtherFormat, Preview, Refusal};

/// Reads pasted text.
///
/// ```
/// let preview = guesswork::formats::word_list::read_text("1. ice cream - 아이스크림")?;
/// assert_eq!(preview.entries[0].word.as_str(), "ice cream");
/// assert_eq!(preview.entries[0].meaning, "아이스크림");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_text(text: &str) -> Result<Preview, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    read_decoded(text)
}

/// Reads a CSV, TSV, TXT or XLSX file. Its kind is told from its bytes, because names lie.
pub fn read_file(bytes: &[u8]) -> Result<Preview, Refusal> {
    read_file_with(bytes, decode_natively)
}

/// [`read_file`], with another's tables of encodings.
pub fn read_file_with(bytes: &[u8], decoder: Decoder) -> Result<Preview, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    if signature::is_zip(bytes) {
        return workbook::read(bytes);
    }
    if let Some(refusal) = signature::of_binary(bytes) {
        return Err(refusal);
    }
    let (text, encoding) = encoding::decode(bytes, decoder).ok_or(Refusal::Format(OtherFormat::Unknown))?;
    let mut preview = read_decoded(&text)?;
    if encoding == encoding::WESTERN {
        preview.notes.push(Note::WesternEncoding);
    }
    Ok(preview)
}

fn read_decoded(text: &str) -> Result<Preview, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    match signature::of_text(text) {
        Some(format) => Err(Refusal::Format(format)),
        None => layout::read(&delimited::rows(text)?),
    }
}
