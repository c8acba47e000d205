//! Recognises the kinds of file that are not read, so that a refusal can name them.

use crate::formats::word_list::{OtherFormat, Refusal};

const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const IMAGES: [&[u8]; 7] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*"];

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn of_binary(bytes: &[u8]) -> Option<Refusal> {
    let format = if bytes.starts_with(COMPOUND_FILE) {
        if has_stream(bytes, "EncryptedPackage") {
            return Some(Refusal::Encrypted);
        }
        let is_excel = has_stream(bytes, "Workbook") || has_stream(bytes, "Book\0");
        if is_excel { OtherFormat::Spreadsheet } else { OtherFormat::Document }
    } else if bytes.starts_with(b"HWP Document File") {
        OtherFormat::Document
    } else if bytes.starts_with(b"%PDF") {
        OtherFormat::Pdf
    } else if IMAGES.iter().any(|start| bytes.starts_with(start)) || bytes.get(4..8) == Some(b"ftyp") {
        OtherFormat::Image
    } else {
        return None;
    };
    Some(Refusal::Format(format))
}

/// Old Office files, HWP files and locked workbooks share one container, and name its streams in UTF-16.
fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.windows(name.len()).any(|window| window == name)
}

/// What an archive is, given that it is not an XLSX workbook. `has` looks for a part by its start.
pub fn of_archive(has: impl Fn(&str) -> bool, mimetype: &str) -> OtherFormat {
    if mimetype.contains("spreadsheet") || has("xl/") || has("Index/") {
        OtherFormat::Spreadsheet
    } else if !mimetype.is_empty() || has("word/") || has("ppt/") {
        OtherFormat::Document
    } else {
        OtherFormat::Unknown
    }
}

pub fn of_text(text: &str) -> Option<OtherFormat> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(16).collect();
    let start = start.to_ascii_lowercase();
    let markup = [
        "<?xml",
        "<!doctype",
        "<!--",
        "<html",
        "<table",
        "<meta",
        "<body",
        "<div",
        "{\"",
        "[{",
        "[\"",
        "[[\"",
    ];
    if start.starts_with("{\\rtf") {
        Some(OtherFormat::Document)
    } else {
        markup.iter().any(|opening| start.starts_with(opening)).then_some(OtherFormat::Markup)
    }
}
