//! Entries as text that reads back the same: to edit in the page, or to open in a spreadsheet.

use crate::engine::hangman::Entry;

/// The first line of both forms. Below it the reader guesses nothing.
pub(super) const HEADER: [&str; 3] = ["word", "meaning", "clue"];

/// The entries as tab-separated lines, under a header.
pub fn to_text(entries: &[Entry]) -> String {
    // Nothing runs here, so a guard is needed only where the reader would take one off.
    table(entries, '\t', "\n", |cell| cell.starts_with('\'') && is_formula(cell))
}

/// The entries as a CSV file. Without the byte order mark, Excel would not take it for UTF-8.
#[cfg(feature = "importer")]
pub fn to_csv(entries: &[Entry]) -> Vec<u8> {
    format!("\u{feff}{}", table(entries, ',', "\r\n", is_formula)).into_bytes()
}

/// Whether a spreadsheet would run `cell`, but for any apostrophes that guard it.
pub(super) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

fn table(entries: &[Entry], separator: char, line_end: &str, needs_guard: fn(&str) -> bool) -> String {
    let rows = entries.iter().map(|entry| [entry.word.as_str(), &entry.meaning, &entry.clue]);
    let mut text = String::new();
    for row in [HEADER].into_iter().chain(rows) {
        for (column, cell) in row.into_iter().enumerate() {
            if column > 0 {
                text.push(separator);
            }
            let quote = if cell.contains([separator, '"']) { "\"" } else { "" };
            let guard = if needs_guard(cell) { "'" } else { "" };
            text.extend([quote, guard, &cell.replace('"', "\"\""), quote]);
        }
        text.push_str(line_end);
    }
    text
}
