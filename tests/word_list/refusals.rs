//! Limits, and formats that are not read.

use guesswork::formats::word_list::OtherFormat::{Document, Image, Markup, Pdf, Spreadsheet, Unknown};
use guesswork::formats::word_list::{MAX_BYTES, Preview, Refusal, read_file, read_text};

use crate::support::{nth_word, zip};

fn compound_file(stream: &str) -> Vec<u8> {
    b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
        .iter()
        .copied()
        .chain(stream.encode_utf16().flat_map(u16::to_le_bytes))
        .collect()
}

#[test]
fn other_formats_are_named() {
    let files = [
        (compound_file("Workbook"), Spreadsheet),
        (zip(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet")]), Spreadsheet),
        (zip(&[("Index/Document.iwa", "")]), Spreadsheet),
        (zip(&[("xl/workbook.bin", "")]), Spreadsheet),
        (compound_file("HwpSummaryInformation"), Document),
        (zip(&[("mimetype", "application/hwp+zip")]), Document),
        (zip(&[("word/document.xml", "")]), Document),
        (br"{\rtf1\ansi apple}".into(), Document),
        (b"%PDF-1.7\n".into(), Pdf),
        (b"\x89PNG\r\n".into(), Image),
        (b"\xff\xd8\xff\xe0".into(), Image),
        (b"\0\0\0\x18ftypheic".into(), Image),
        (b"\n<!DOCTYPE html><p>apple".into(), Markup),
        (b"[\n  {\"word\": \"apple\"}]".into(), Markup),
        (zip(&[("list.csv", "apple")]), Unknown),
        ((0..=255).collect(), Unknown),
    ];
    for (bytes, format) in files {
        assert_eq!(read_file(&bytes), Err(Refusal::Format(format)), "{}", bytes.escape_ascii());
    }
    assert_eq!(read_file(&compound_file("EncryptedPackage")), Err(Refusal::Encrypted));
}

#[test]
fn five_thousand_entries_are_read_and_one_more_is_refused() {
    let list =
        |count| (0..count).map(|number| format!("{}\t뜻 {number}\n", nth_word(number))).collect::<String>();
    assert_eq!(read_text(&list(5000)).unwrap().entries.len(), 5000);
    assert_eq!(read_text(&list(5001)), Err(Refusal::TooManyEntries));
    assert_eq!(read_text(&"a ".repeat(1_000_000)), Err(Refusal::TooManyEntries));
    assert_eq!(read_text(&"1\n".repeat(1_000_000)), Err(Refusal::TooManyEntries));
}

#[test]
fn five_megabytes_are_read_and_one_more_byte_is_refused() {
    assert_eq!(read_file(&vec![b'\n'; MAX_BYTES]), Ok(Preview::default()));
    assert_eq!(read_file(&vec![b'\n'; MAX_BYTES + 1]), Err(Refusal::TooLarge));
    assert_eq!(read_text(&"\n".repeat(MAX_BYTES + 1)), Err(Refusal::TooLarge));
}
