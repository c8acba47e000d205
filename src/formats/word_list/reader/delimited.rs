//! Cuts text into rows of cells, at the delimiter that most of its lines agree on.
//!
//! The `csv` crate would let one stray quote in pasted text swallow every line after it.

use std::borrow::Cow;

use super::labels;
use super::numbering::{Numbering, is_mark};
use super::row::{Row, Rows};
use super::text::{is_foreign, is_word, split_notation, tidy};
use super::typed;
use crate::formats::word_list::Refusal;

/// The later wins a tie, being less likely inside a meaning.
const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
/// How many lines choose the delimiter.
const SAMPLE: usize = 200;
/// How many bytes those lines may have, so that a huge line is not read once for each delimiter.
const SAMPLE_BYTES: usize = 16_000;
/// Enough for a whole list on one line.
const MAX_LINE_BYTES: usize = 200_000;
/// More fields than a spreadsheet has columns.
const MAX_FIELDS: usize = 20_000;

pub fn rows(text: &str) -> Result<Vec<Row>, Refusal> {
    let text =
        text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let (text, delimiter) = declared(&text).unwrap_or_else(|| (&text, choose(opening(&text))));
    let width = usual_width(opening(text), delimiter);
    let mut rows = Rows::default();
    for mut record in records(text, delimiter) {
        if record.fields.len() > MAX_FIELDS || record.raw.len() > MAX_LINE_BYTES {
            return Err(Refusal::TooManyEntries);
        }
        if matches!(delimiter, ',' | ';') && !record.raw.contains('"') {
            record.rejoin(delimiter, width);
        }
        for (column, field) in (0..).zip(&record.fields) {
            rows.push(record.line, column, field)?;
        }
    }
    Ok(rows.take())
}

/// Excel's `sep=;` line. Its line break stays, so that the lines keep their numbers.
fn declared(text: &str) -> Option<(&str, char)> {
    let end = text.find('\n')?;
    let delimiter = text[..end].trim_matches('"').strip_prefix("sep=")?.chars().next()?;
    Some((&text[end..], delimiter))
}

fn opening(text: &str) -> &str {
    let text = text.trim_start_matches('\n');
    (0..=SAMPLE_BYTES).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

fn choose(text: &str) -> char {
    let support = |delimiter| {
        let sample: Vec<_> = records(text, delimiter).take(SAMPLE).collect();
        // A header outvotes any number of lines, and the highest header wins.
        if let Some(index) = sample.iter().take(labels::HEADER_DEPTH).position(Record::is_header) {
            return 2 * SAMPLE - index;
        }
        let votes = sample.iter().filter(|record| record.is_tabular()).count();
        // One `Yes, please.` does not make a table of a list of phrases.
        let has_series =
            sample.iter().any(|record| record.content().filter(|field| is_word(field)).count() > 2);
        let is_bare_words = has_series && !sample.iter().any(Record::is_typed);
        if votes * 3 >= sample.len() || is_bare_words || delimiter == '\t' { votes } else { 0 }
    };
    DELIMITERS.into_iter().max_by_key(|&delimiter| support(delimiter)).unwrap_or('\t')
}

/// The header's number of fields, or else the least that a row has.
fn usual_width(text: &str, delimiter: char) -> usize {
    let sample: Vec<_> = records(text, delimiter).take(SAMPLE).collect();
    let header = sample.iter().take(labels::HEADER_DEPTH).find(|record| record.is_header());
    let widths = sample.iter().filter(|record| record.is_tabular()).map(|record| record.fields.len());
    header.map(|header| header.fields.len()).or(widths.min()).unwrap_or(usize::MAX)
}

/// A line, or several if a quoted field holds line breaks.
struct Record<'a> {
    line: u32,
    raw: &'a str,
    fields: Vec<Cow<'a, str>>,
}

impl Record<'_> {
    fn content(&self) -> impl Iterator<Item = String> {
        self.fields.iter().map(|field| tidy(field)).filter(|field| !field.is_empty())
    }

    fn is_header(&self) -> bool {
        self.content().nth(1).is_some() && labels::is_header(self.content())
    }

    /// Whether the first field is a whole entry, as in `light 빛, 가벼운`.
    fn is_typed(&self) -> bool {
        let first = self.content().find(|field| !is_mark(field));
        first.is_some_and(|first| typed::holds_pair(Numbering::Clear.strip(&first)))
    }

    fn has_word(&self) -> bool {
        self.content()
            .any(|field| is_word(&field) || is_word(split_notation(Numbering::Habitual.strip(&field)).0))
    }

    fn is_tabular(&self) -> bool {
        let is_cut_in_brackets = self.fields[0].contains('(') && !self.fields[0].contains(')');
        // As in `Yes, please. 네`.
        let ends_a_phrase = |field: String| {
            field.starts_with(char::is_lowercase) && field.contains(is_foreign) && typed::holds_pair(&field)
        };
        self.fields.len() > 1
            && self.has_word()
            && !self.is_typed()
            && !is_cut_in_brackets
            && !(self.raw.contains(", ") && self.content().nth(1).is_some_and(ends_a_phrase))
    }

    /// Mends a meaning whose commas nobody quoted, such as `light,빛, 가벼운`.
    fn rejoin(&mut self, delimiter: char, width: usize) {
        if self.is_typed() && !self.has_word() {
            self.fields = vec![self.raw.trim_matches(delimiter).into()];
            return;
        }
        let mut spare = self.fields.len().saturating_sub(width);
        let is_tight = self.fields.get(1).is_some_and(|second| !second.starts_with(' '));
        let mut follows_foreign = false;
        for field in std::mem::take(&mut self.fields) {
            let foreign = field.contains(is_foreign);
            let continues = (foreign && follows_foreign) || (is_tight && field.starts_with(' '));
            follows_foreign = foreign;
            match self.fields.last_mut() {
                Some(last) if spare > 0 && continues => {
                    last.to_mut().extend([delimiter].into_iter().chain(field.chars()));
                    spare -= 1;
                }
                _ => self.fields.push(field),
            }
        }
    }
}

/// The records that are not blank.
fn records(text: &str, delimiter: char) -> impl Iterator<Item = Record<'_>> {
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix('\n') {
                (rest, line) = (after, line + 1);
                continue;
            }
            let (start, first_line) = (rest, line);
            let mut fields = Vec::new();
            loop {
                let (field, after) = quoted(rest, delimiter).unwrap_or_else(|| {
                    let (field, after) = rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
                    (field.into(), after)
                });
                if fields.len() <= MAX_FIELDS {
                    fields.push(field);
                }
                rest = after.strip_prefix(delimiter).unwrap_or(after);
                if rest.len() == after.len() {
                    break;
                }
            }
            let raw = &start[..start.len() - rest.len()];
            rest = rest.strip_prefix('\n').unwrap_or(rest);
            line += 1 + raw.matches('\n').count() as u32;
            if fields.len() > MAX_FIELDS || fields.iter().any(|field| !field.trim().is_empty()) {
                return Some(Record { line: first_line, raw, fields });
            }
        }
        None
    })
}

/// A quoted field and the text after it. A quote that does not close at a field's end is just a quote.
fn quoted(text: &str, delimiter: char) -> Option<(Cow<'_, str>, &str)> {
    let is_padding = |c| c == ' ' && c != delimiter;
    let body = text.trim_start_matches(is_padding).strip_prefix('"')?;
    let mut end = body.find('"')?;
    while body[end + 1..].starts_with('"') {
        end += 2 + body[end + 2..].find('"')?;
    }
    let after = body[end + 1..].trim_start_matches(is_padding);
    (after.is_empty() || after.starts_with([delimiter, '\n']))
        .then(|| (body[..end].replace("\"\"", "\"").into(), after))
}
