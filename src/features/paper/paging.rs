//! Shares rows out among pages. A browser that broke them itself would give only the first page a heading.
//!
//! Sizes are in ems of the printed text, and follow `paper.css`.

use std::ops::Range;

/// It holds 25 plain rows, and leaves room for a long title, a wide font, and a browser's own margins.
const PAGE_HEIGHT: f32 = 50.0;
const PLAIN_ROW: f32 = 2.0;
/// How much taller the densest QR code makes a heading.
pub const QR_CODE: f32 = 8.0;
const LINE: f32 = 1.4;
/// How much of a line is filled, at worst, when words are kept whole.
const FILLED: f32 = 0.8;

pub fn text_width(text: &str) -> f32 {
    text.chars().map(|character| if is_wide(character) { 1.0 } else { 0.6 }).sum()
}

/// Letters and gaps are spaced out.
pub fn letters_width(letters: &str) -> f32 {
    letters.chars().map(|letter| if is_wide(letter) { 1.5 } else { 1.0 }).sum()
}

/// Hangul and what follows it in Unicode. Latin, Greek and Cyrillic letters come before.
fn is_wide(character: char) -> bool {
    character >= '\u{1100}'
}

/// The height of a row whose fullest cell has this much text.
pub fn row_height(text_width: f32, cell_width: f32) -> f32 {
    let lines = (text_width / (cell_width * FILLED)).ceil();
    PLAIN_ROW.max(lines * LINE + 0.3)
}

/// The rows on each page, when the first has `reserved` less room.
pub fn pages(heights: &[f32], reserved: f32) -> Vec<Range<usize>> {
    let mut pages = Vec::new();
    let mut start = 0;
    let mut used = reserved;
    for (row, height) in heights.iter().enumerate() {
        if used + height > PAGE_HEIGHT && row > start {
            pages.push(start..row);
            start = row;
            used = 0.0;
        }
        used += height;
    }
    pages.push(start..heights.len());
    pages
}
