//! Rewrites lists that do not have one entry to a row.

use super::numbering::{Numbering, is_mark};
use super::row::{Cell, Row};
use super::text::{count_words, is_foreign, is_latin, is_notation, is_word};

/// The same list with an entry to a row, if it has another shape.
pub fn reshape(rows: &[&Row], numbering: Numbering) -> Option<Vec<Row>> {
    transposed(rows).or_else(|| alternating(rows, numbering)).or_else(|| bare_words(rows))
}

fn row(line: u32, texts: &[&str]) -> Row {
    let cells = (0..).zip(texts).filter(|(_, text)| !text.is_empty());
    Row { line, cells: cells.map(|(column, &text)| Cell { column, text: text.to_owned() }).collect() }
}

/// A row of words above a row of meanings.
fn transposed(rows: &[&Row]) -> Option<Vec<Row>> {
    let [words, meanings] = rows else { return None };
    let fits = words.cells.len() > 2
        && !words.texts().any(|text| text.contains(is_foreign))
        && meanings
            .cells
            .iter()
            .all(|cell| cell.text.contains(is_foreign) && !words.at(cell.column).is_empty());
    fits.then(|| {
        words.cells.iter().map(|cell| row(words.line, &[&cell.text, meanings.at(cell.column)])).collect()
    })
}

/// Each meaning on the line after its word, as a copied table or set of flash cards often is.
fn alternating(rows: &[&Row], numbering: Numbering) -> Option<Vec<Row>> {
    if rows.iter().any(|row| row.cells.len() > 1) {
        return None;
    }
    let is_meaning = |row: &Row| row.cells[0].text.contains(is_foreign);
    let is_meaning_first = is_meaning(rows.first()?) && !is_meaning(rows.last()?);
    let (mut paired, mut pairs) = (Vec::new(), 0);
    let mut rest = rows.iter().peekable();
    while let Some(first) = rest.next() {
        let second = rest.next_if(|second| {
            let (word, meaning) = if is_meaning_first { (**second, *first) } else { (*first, **second) };
            is_word(numbering.strip(&word.cells[0].text)) && is_meaning(meaning)
        });
        pairs += usize::from(second.is_some());
        paired.push(row(
            first.line,
            &[&first.cells[0].text, second.map_or("", |second| &second.cells[0].text)],
        ));
    }
    (pairs > 1 && pairs * 5 >= paired.len() * 4).then_some(paired)
}

/// Words without meanings, several to a line. Two columns are words and their English meanings.
fn bare_words(rows: &[&Row]) -> Option<Vec<Row>> {
    let cells =
        || rows.iter().flat_map(|row| row.texts().filter(|text| !is_mark(text)).map(|text| (row.line, text)));
    let is_wide = rows.iter().any(|row| row.texts().filter(|text| !is_mark(text)).count() > 2);
    let is_short = |text: &str| text.contains(is_latin) && count_words(text) <= 2 && !is_notation(text);
    let fits = is_wide
        && !cells().any(|(_, text)| text.contains(is_foreign))
        && cells().filter(|(_, text)| is_short(text)).count() * 5 >= cells().count() * 4;
    fits.then(|| cells().map(|(line, text)| row(line, &[text])).collect())
}
