//! Cuts text into cells, at the separator that most of its lines agree on.
//!
//! The `csv` crate would let one stray quote in pasted text swallow every line after it, and takes
//! the second quote in `"light", "빛, 가벼운"` for text.

use std::borrow::Cow;

use super::{Grid, MAX_LINE_BYTES, flash_cards};
use crate::import::proposal::{Doubt, Proposal, Refusal, Separator};
use crate::import::text::column_names::{HEADER_DEPTH, is_header};
use crate::import::text::numbering::Numbering;
use crate::import::text::{headword, is_foreign, is_word, tidy, typed};
use crate::player::list_table::{Row, RowKind};

/// How many lines choose the separator, and how many bytes they may have.
const SAMPLE: usize = 200;
const SAMPLE_BYTES: usize = 16_000;

pub fn of_text(text: &str, picked: Option<Separator>, proposal: &mut Proposal) -> Result<Vec<Row>, Refusal> {
    let mut text =
        text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let declared = flash_cards::directives(&text);
    // Their line breaks stay, so that the lines keep their numbers.
    let length: usize = text.split_inclusive('\n').take(declared.lines).map(str::len).sum();
    text.replace_range(..length, &"\n".repeat(declared.lines));
    let known = picked.or(declared.separator);
    if known != Some(Separator::Semicolon)
        && !declared.is_html
        && flash_cards::has_cards_on_one_line(opening(&text))
    {
        text = flash_cards::cards_as_lines(&text);
    }
    let separator = known.unwrap_or_else(|| choose(opening(&text), &mut proposal.doubts));
    proposal.found.separator = Some(separator);

    let (mut grid, delimiter) = (Grid::default(), delimiter(separator));
    grid.push(1, &declared.header)?;
    grid.rows.iter_mut().for_each(|row| row.kind = RowKind::Header);
    let width = usual_width(&sample(opening(&text), delimiter));
    for (line, raw, mut fields) in records(&text, delimiter) {
        if raw.len() > MAX_LINE_BYTES {
            return Err(Refusal::TooManyEntries);
        } else if declared.is_html || (declared.lines > 0 && raw.contains("[sound:")) {
            fields.iter_mut().for_each(|field| *field = flash_cards::without_html(field).into());
        } else if matches!(delimiter, ',' | ';') && !raw.contains('"') && declared.header.is_empty() {
            fields = rejoined(raw, fields, delimiter, width);
        }
        grid.push(line, &fields)?;
    }
    Ok(grid.rows)
}

fn delimiter(separator: Separator) -> char {
    match separator {
        Separator::Tab => '\t',
        Separator::Comma => ',',
        Separator::Semicolon => ';',
        Separator::Bar => '|',
        Separator::Typed => '\r',
    }
}

fn opening(text: &str) -> &str {
    let text = text.trim_start_matches('\n');
    (0..=SAMPLE_BYTES).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

fn sample(text: &str, delimiter: char) -> Vec<(&str, Row)> {
    let row = |fields: Vec<Cow<'_, str>>| Row::data(0, fields.iter().map(|field| tidy(field)));
    records(text, delimiter).take(SAMPLE).map(|(_, raw, fields)| (raw, row(fields))).collect()
}

fn choose(text: &str, doubts: &mut Vec<Doubt>) -> Separator {
    let support = |separator| {
        let sample = sample(text, delimiter(separator));
        let votes = sample.iter().filter(|(raw, row)| is_tabular(raw, row)).count();
        // One `Yes, please.` does not make a table of a list of phrases, but `cat, dog, cow` does.
        let has_series = sample.iter().any(|(_, row)| row.filled().filter(|cell| is_word(cell)).count() > 2);
        let is_bare_words = has_series && !sample.iter().any(|(_, row)| row.is_typed(Numbering::default()));
        let is_enough = votes * 3 >= sample.len() || is_bare_words || separator == Separator::Tab;
        // A header outvotes any number of lines, and the highest header wins.
        header(&sample).map_or(if is_enough { votes } else { 0 }, |index| 3 * SAMPLE - index)
    };
    // The later wins a tie, being less likely inside a meaning.
    let mut ranked =
        [Separator::Comma, Separator::Semicolon, Separator::Bar, Separator::Tab].map(|it| (support(it), it));
    ranked.sort_by_key(|&(votes, _)| votes);
    let [.., (second, _), (most, best)] = ranked;
    doubts.extend((second * 2 > most).then_some(Doubt::Separator));
    if most == 0 && !text.contains('\t') { Separator::Typed } else { best }
}

fn header(sample: &[(&str, Row)]) -> Option<usize> {
    sample.iter().take(HEADER_DEPTH).position(|(_, row)| row.lone().is_none() && is_header(row.filled()))
}

/// The header's number of fields, or else the least that a row has.
fn usual_width(sample: &[(&str, Row)]) -> usize {
    let widths = sample.iter().filter(|(raw, row)| is_tabular(raw, row)).map(|(_, row)| row.cells.len());
    header(sample).map(|index| sample[index].1.cells.len()).or(widths.min()).unwrap_or(usize::MAX)
}

fn has_word(row: &Row) -> bool {
    row.filled().any(|cell| is_word(cell) || headword::is_playable(Numbering::LOOSEST.strip(cell)))
}

fn is_tabular(raw: &str, row: &Row) -> bool {
    let is_cut_in_brackets = row.at(0).contains('(') && !row.at(0).contains(')');
    // As in `Yes, please. 네`.
    let ends_a_phrase = |cell: &str| {
        cell.starts_with(char::is_lowercase) && cell.contains(is_foreign) && typed::holds_pair(cell)
    };
    let is_cut_in_phrase = || raw.contains(", ") && row.filled().nth(1).is_some_and(ends_a_phrase);
    row.cells.len() > 1
        && has_word(row)
        && !row.is_typed(Numbering::default())
        && !is_cut_in_brackets
        && !is_cut_in_phrase()
}

/// Mends a meaning whose commas nobody quoted, such as `light,빛, 가벼운` or `light 빛, 가벼운`.
fn rejoined<'a>(raw: &'a str, fields: Vec<Cow<'a, str>>, delimiter: char, width: usize) -> Vec<Cow<'a, str>> {
    let row = Row::data(0, fields.iter().map(|field| field.trim()));
    if !has_word(&row) && row.is_typed(Numbering::default()) {
        return vec![raw.trim_matches(delimiter).into()];
    }
    let mut spare = fields.len().saturating_sub(width);
    let is_tight = fields.get(1).is_some_and(|second| !second.starts_with(' '));
    let (mut joined, mut follows_foreign) = (Vec::<Cow<'a, str>>::new(), false);
    for field in fields {
        let continues =
            (follows_foreign && field.contains(is_foreign)) || (is_tight && field.starts_with(' '));
        follows_foreign = field.contains(is_foreign);
        match joined.last_mut().filter(|_| spare > 0 && continues) {
            Some(last) => {
                last.to_mut().extend([delimiter].into_iter().chain(field.chars()));
                spare -= 1;
            }
            None => joined.push(field),
        }
    }
    joined
}

/// Each line that is not empty, or several if a quoted field holds line breaks: its number, text and fields.
fn records(text: &str, delimiter: char) -> impl Iterator<Item = (u32, &str, Vec<Cow<'_, str>>)> {
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        let start = Some(rest.trim_start_matches('\n')).filter(|start| !start.is_empty())?;
        let first_line = line + (rest.len() - start.len()) as u32;
        let (mut fields, mut next) = (Vec::new(), Some(start));
        while let Some(text) = next.filter(|text| start.len() - text.len() <= MAX_LINE_BYTES + 1) {
            let (plain, after) = text.split_at(text.find([delimiter, '\n']).unwrap_or(text.len()));
            let (field, after) = quoted(text, delimiter).unwrap_or((plain.into(), after));
            fields.push(field);
            (rest, next) = (after, after.strip_prefix(delimiter));
        }
        let raw = &start[..start.len() - rest.len()];
        line = first_line + raw.matches('\n').count() as u32;
        Some((first_line, raw, fields))
    })
}

/// A quoted field and the text after it. A quote that does not close at a field's end is just a quote.
fn quoted(text: &str, delimiter: char) -> Option<(Cow<'_, str>, &str)> {
    let body = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = body.find('"')?;
    while body[end + 1..].starts_with('"') {
        end += 2 + body[end + 2..].find('"')?;
    }
    let after = body[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([delimiter, '\n']))
        .then(|| (body[..end].replace("\"\"", "\"").into(), after))
}
