//! The first stage: what kind of file it is.

use crate::proposal::{MAX_FILE_BYTES, MAX_TEXT_BYTES, OtherFormat, Refusal};

const IMAGES: [&[u8]; 7] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*"];
/// How HTML, XML and JSON start.
const MARKUP: [&str; 12] =
    ["<?xml", "<!doctype", "<!--", "<html", "<table", "<meta", "<body", "<div", "{\"", "[{", "[\"", "[[\""];

pub enum FileKind {
    Text,
    /// Or some other archive, which opening it will tell.
    Workbook,
}

/// A format that is not read is refused by name.
pub fn kind_of(file: &[u8]) -> Result<FileKind, Refusal> {
    if file.len() > MAX_FILE_BYTES {
        Err(Refusal::TooLarge)
    } else if file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06") {
        Ok(FileKind::Workbook)
    } else if file.starts_with(b"\xd0\xcf\x11\xe0") {
        kind_of_compound(file)
    } else if file.starts_with(b"HWP Document File") {
        Err(Refusal::Format(OtherFormat::Document))
    } else if file.starts_with(b"%PDF") {
        Err(Refusal::Format(OtherFormat::Pdf))
    } else if is_image(file) {
        Err(Refusal::Format(OtherFormat::Image))
    } else if file.len() > MAX_TEXT_BYTES {
        Err(Refusal::TooLarge)
    } else {
        Ok(FileKind::Text)
    }
}

/// Old Office files, HWP files and locked workbooks share one container, with names in UTF-16.
fn kind_of_compound(file: &[u8]) -> Result<FileKind, Refusal> {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        after(file, &name).is_some()
    };
    if has_stream("EncryptedPackage") {
        Err(Refusal::Encrypted)
    } else if has_stream("Workbook\0") || has_stream("Book\0") {
        Ok(FileKind::Workbook)
    } else {
        Err(Refusal::Format(OtherFormat::Document))
    }
}

fn is_image(file: &[u8]) -> bool {
    let is_heic = matches!(file, [0, _, _, _, b'f', b't', b'y', b'p', ..]);
    is_heic || IMAGES.iter().any(|start| file.starts_with(start))
}

/// The bytes after the first `pattern`.
pub fn after<'a>(bytes: &'a [u8], pattern: &[u8]) -> Option<&'a [u8]> {
    let at = bytes.windows(pattern.len()).position(|window| window[0] == pattern[0] && window == pattern)?;
    Some(&bytes[at + pattern.len()..])
}

/// Refuses by name what decodes as text, but is no list.
pub fn refuse_other_text(text: &str) -> Result<(), Refusal> {
    let opening: Vec<char> = text.trim_end_matches('\0').chars().take(1000).collect();
    let start =
        opening.iter().filter(|c| !c.is_whitespace()).take(16).collect::<String>().to_ascii_lowercase();
    let controls = opening.iter().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    // In UTF-16, every English letter has a zero byte beside it.
    let halves = opening.windows(2).filter(|pair| pair[0] == '\0' && pair[1].is_ascii_alphabetic()).count();
    let is_common = |count: usize| count > 1 && count * 20 > opening.len();
    if is_common(halves) {
        Err(Refusal::NeedsEncoding)
    } else if is_common(controls) {
        Err(Refusal::Format(OtherFormat::Unknown))
    } else if start.starts_with("{\\rtf") {
        Err(Refusal::Format(OtherFormat::Document))
    } else if MARKUP.iter().any(|markup| start.starts_with(markup)) {
        Err(Refusal::Format(OtherFormat::Markup))
    } else {
        Ok(())
    }
}
