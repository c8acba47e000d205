//! Entries as text that reads back the same: to edit in the page, or to open in a spreadsheet.

use guesswork::engine::hangman::{Entry, Language};

/// How the first line of both forms starts. Below it the reader guesses nothing.
pub(crate) const HEADER: [&str; 3] = ["word", "meaning", "clue"];

/// The first name in the header: `word`, or `word (es)` for a language other than English.
pub(crate) fn word_heading(language: Language) -> String {
    if language == Language::English { "word".into() } else { ["word (", language.tag(), ")"].concat() }
}

/// The entries as tab-separated lines, under a header.
pub fn to_text(entries: &[Entry]) -> String {
    let mut text = String::new();
    for row in rows(&heading_of(entries), entries) {
        push_editable_line(&mut text, row);
    }
    text
}

/// A CSV file in which no cell runs as a formula. Without the byte order mark, Excel would not take it for UTF-8.
pub fn to_csv(entries: &[Entry]) -> Vec<u8> {
    let mut text = String::from('\u{feff}');
    for row in rows(&heading_of(entries), entries) {
        push_cells(&mut text, row, ',', is_formula);
        text.push_str("\r\n");
    }
    text.into_bytes()
}

pub(crate) fn push_editable_line<'a>(text: &mut String, cells: impl IntoIterator<Item = &'a str>) {
    // Nothing runs here, so a guard is needed only where the reader would take one off.
    push_cells(text, cells, '\t', |cell| cell.starts_with('\'') && is_formula(cell));
    text.push('\n');
}

/// Whether a spreadsheet would run `cell`, but for any apostrophes that guard it.
pub(crate) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

fn heading_of(entries: &[Entry]) -> String {
    word_heading(entries.first().map(|entry| entry.word.language()).unwrap_or_default())
}

fn rows<'a>(heading: &'a str, entries: &'a [Entry]) -> impl Iterator<Item = [&'a str; 3]> {
    let header = [heading, HEADER[1], HEADER[2]];
    [header].into_iter().chain(entries.iter().map(|entry| [entry.word.as_str(), &entry.meaning, &entry.clue]))
}

fn push_cells<'a>(
    text: &mut String,
    cells: impl IntoIterator<Item = &'a str>,
    separator: char,
    needs_guard: fn(&str) -> bool,
) {
    for (column, cell) in cells.into_iter().enumerate() {
        if column > 0 {
            text.push(separator);
        }
        let quote = if cell.contains([separator, '"', '\n']) { "\"" } else { "" };
        let guard = if needs_guard(cell) { "'" } else { "" };
        text.extend([quote, guard, &cell.replace('"', "\"\""), quote]);
    }
}
