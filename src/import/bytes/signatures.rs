//! Recognises workbooks, and the kinds of file that are not read, so that a refusal can name them.

use crate::import::proposal::{MAX_FILE_BYTES, MAX_TEXT_BYTES, OtherFormat, Refusal};

const IMAGES: [&[u8]; 7] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*"];
const MARKUP: &str = r#"<?xml <!doctype <!-- <html <table <meta <body <div {" [{ [" [[""#;

/// What a workbook comes in.
pub enum Container {
    Zip,
    Xls,
}

/// The file's container, or `None` if it may be text.
pub fn container(file: &[u8]) -> Result<Option<Container>, Refusal> {
    // Old Office files, HWP files and locked workbooks share one container, with names in UTF-16.
    let is_compound = file.starts_with(b"\xd0\xcf\x11\xe0");
    let has_stream = |name: &str| {
        is_compound && find(file, &name.bytes().flat_map(|byte| [byte, 0]).collect::<Vec<_>>()).is_some()
    };
    Err(match file {
        _ if file.len() > MAX_FILE_BYTES => Refusal::TooLarge,
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => return Ok(Some(Container::Zip)),
        _ if has_stream("EncryptedPackage") => Refusal::Encrypted,
        _ if has_stream("Workbook\0") || has_stream("Book\0") => return Ok(Some(Container::Xls)),
        _ if is_compound || file.starts_with(b"HWP Document File") => Refusal::Format(OtherFormat::Document),
        _ if file.starts_with(b"%PDF") => Refusal::Format(OtherFormat::Pdf),
        [0, _, _, _, b'f', b't', b'y', b'p', ..] => Refusal::Format(OtherFormat::Image),
        _ if IMAGES.iter().any(|start| file.starts_with(start)) => Refusal::Format(OtherFormat::Image),
        _ if file.len() > MAX_TEXT_BYTES => Refusal::TooLarge,
        _ => return Ok(None),
    })
}

/// The bytes after the first `pattern`.
pub fn find<'a>(bytes: &'a [u8], pattern: &[u8]) -> Option<&'a [u8]> {
    let start =
        bytes.windows(pattern.len()).position(|window| window[0] == pattern[0] && window == pattern)?;
    Some(&bytes[start + pattern.len()..])
}

pub fn refuse_other_text(text: &str) -> Result<(), Refusal> {
    let opening: Vec<char> = text.trim_end_matches('\0').chars().take(1000).collect();
    let start =
        opening.iter().filter(|c| !c.is_whitespace()).take(16).collect::<String>().to_ascii_lowercase();
    let controls = opening.iter().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    // In UTF-16, every English letter has a zero byte beside it.
    let halves = opening.windows(2).filter(|pair| pair[0] == '\0' && pair[1].is_ascii_alphabetic()).count();
    Err(if halves > 1 && halves * 20 > opening.len() {
        Refusal::NeedsEncoding
    } else if controls > 1 && controls * 20 > opening.len() {
        Refusal::Format(OtherFormat::Unknown)
    } else if start.starts_with("{\\rtf") {
        Refusal::Format(OtherFormat::Document)
    } else if MARKUP.split(' ').any(|markup| start.starts_with(markup)) {
        Refusal::Format(OtherFormat::Markup)
    } else {
        return Ok(());
    })
}
