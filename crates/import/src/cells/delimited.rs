//! Cuts text into cells, at the separator that most of its lines agree on.
//!
//! The `csv` crate lets the stray quote in `inch⇥" 기호` swallow every line after it, drops the quotes
//! of `"안녕"이라는 인사`, and takes the second pair in `"light", "빛, 가벼운"` for text.

use super::{Grid, MAX_LINE_BYTES, flash_cards, own_sign};
use crate::proposal::{Doubt, Proposal, Refusal, Separator};
use crate::table::{Row, RowKind};
use crate::text::column_names::{HEADER_DEPTH, is_header};
use crate::text::numbering::Numbering;
use crate::text::{count_words, headword, is_cased, is_caseless, is_table, is_word, tidy, typed};

/// How many lines choose the separator, and how many bytes they may have.
const SAMPLE: usize = 200;
const SAMPLE_BYTES: usize = 16_000;

fn delimiter_of(separator: Separator) -> char {
    match separator {
        Separator::Tab | Separator::FirstSpace => '\t',
        Separator::Comma => ',',
        Separator::Semicolon => ';',
        Separator::Bar => '|',
        // None is left in the text, so a typed line stays whole.
        Separator::Typed | Separator::NextLine => '\r',
    }
}

/// Anki's spaces and colons count as typed.
fn separator_of(delimiter: char) -> Separator {
    Separator::ALL.into_iter().find(|&it| delimiter_of(it) == delimiter).unwrap_or(Separator::Typed)
}

/// A line, or several if a quoted field holds line breaks.
struct Record<'a> {
    raw: &'a str,
    row: Row,
}

pub fn of_text(text: &str, picked: Option<Separator>, proposal: &mut Proposal) -> Result<Vec<Row>, Refusal> {
    let mut text = with_line_feeds(text);
    let declared = flash_cards::take_directives(&mut text);
    let known = picked.map(delimiter_of).or(declared.delimiter);
    let may_be_cards = known != Some(';') && !declared.is_html;
    if may_be_cards && flash_cards::has_cards_on_one_line(opening(&text)) {
        text = flash_cards::cards_as_lines(&text);
    }
    if picked == Some(Separator::FirstSpace) {
        text = text.lines().map(with_tab_after_first_word).collect();
    }
    let may_be_typed = known.is_none() || picked == Some(Separator::Typed);
    let sign = if may_be_typed { own_sign::find(opening(&text)) } else { None };
    let delimiter = if let Some(sign) = &sign {
        text = text.replace('\u{a0}', " ").replace(sign, "\t");
        '\t'
    } else {
        known.unwrap_or_else(|| delimiter_of(choose(&text, &mut proposal.doubts)))
    };
    let separator = if sign.is_some() { Separator::Typed } else { picked.unwrap_or(separator_of(delimiter)) };
    proposal.found.separator = Some(separator);

    let mut grid = Grid::default();
    let width = survey(&text, separator).width;
    let header = declared.header(delimiter);
    grid.push(1, &header)?;
    if let Some(header) = grid.rows.first_mut() {
        header.kind = RowKind::Header;
    }
    for Record { raw, mut row } in records(&text, delimiter) {
        if raw.len() > MAX_LINE_BYTES {
            return Err(Refusal::TooManyEntries);
        }
        if declared.is_html || (declared.lines > 0 && raw.contains("[sound:")) {
            for cell in &mut row.cells {
                *cell = flash_cards::without_html(cell);
            }
        } else if matches!(delimiter, ',' | ';') && !raw.contains('"') && header.is_empty() {
            row.cells = rejoined(raw, &row, delimiter, width);
        }
        grid.push(row.line, &row.cells)?;
    }
    Ok(grid.rows)
}

/// The cells as they stand, with none of the mending that a word list needs.
pub fn of_plain_text(text: &str, choose: fn(&str) -> Separator) -> Result<Vec<Row>, Refusal> {
    let mut text = with_line_feeds(text);
    let declared = flash_cards::take_directives(&mut text);
    let delimiter = declared.delimiter.unwrap_or_else(|| delimiter_of(choose(opening(&text))));
    let mut grid = Grid::default();
    for Record { raw, row } in records(&text, delimiter) {
        if raw.len() > MAX_LINE_BYTES {
            return Err(Refusal::TooManyEntries);
        }
        grid.push(row.line, &row.cells)?;
    }
    Ok(grid.rows)
}

fn with_line_feeds(text: &str) -> String {
    let breaks = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    text.replace("\r\n", "\n").replace(breaks, "\n")
}

/// A number or a bullet before the word is passed over.
fn with_tab_after_first_word(line: &str) -> String {
    let start = line.find(char::is_alphabetic).unwrap_or(line.len());
    let (numbering, words) = line.split_at(start);
    format!("{numbering}{}\n", words.replacen(char::is_whitespace, "\t", 1))
}

fn opening(text: &str) -> &str {
    let text = text.trim_start_matches('\n');
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

fn choose(text: &str, doubts: &mut Vec<Doubt>) -> Separator {
    // The later wins a tie, being less likely inside a meaning.
    let candidates = [Separator::Comma, Separator::Semicolon, Separator::Bar, Separator::Tab];
    let mut ranked = candidates.map(|separator| (survey(text, separator).votes, separator));
    ranked.sort_by_key(|&(votes, _)| votes);
    let [.., (second, _), (most, best)] = ranked;
    if second * 2 > most {
        doubts.push(Doubt::Separator);
    }
    if most == 0 && !opening(text).contains('\t') { Separator::Typed } else { best }
}

/// What the opening lines look like when they are cut at one separator.
struct Survey {
    votes: usize,
    /// The header's number of fields, or else the least that a row has.
    width: usize,
}

fn survey(text: &str, separator: Separator) -> Survey {
    let mut sample = Vec::new();
    for Record { raw, row } in records(opening(text), delimiter_of(separator)).take(SAMPLE) {
        sample.push(Record { raw, row: row.with(row.cells.iter().map(|cell| tidy(cell))) });
    }
    let rows = || sample.iter().map(|record| &record.row);
    // A header outvotes any number of lines, and the highest header wins.
    let header = rows().take(HEADER_DEPTH).position(|row| row.lone().is_none() && is_header(row.filled()));
    if let Some(index) = header {
        return Survey { votes: 3 * SAMPLE - index, width: sample[index].row.cells.len() };
    }
    // Titles and blank lines have no say.
    let is_table = is_table(&Vec::from_iter(rows().filter(|row| row.content().count() > 1)));
    // Rows that nearly all split alike are a table in any script, unless a tab parts them too.
    let is_plain = |record: &Record<'_>| {
        let has_spare_tab = separator != Separator::Tab && record.raw.contains('\t');
        let row = &record.row;
        !has_spare_tab
            && !is_cut_in_brackets(row)
            && row.content().count() > 1
            && row.content().all(|cell| typed::split(cell).is_none())
    };
    let splits_alike = sample.iter().filter(|record| is_plain(record)).count() * 3 >= sample.len() * 2;
    let widths: Vec<usize> = sample
        .iter()
        .filter(|record| is_tabular(record, is_table) || (splits_alike && is_plain(record)))
        .map(|record| record.row.cells.len())
        .collect();
    // One `Yes, please.` does not make a table of a list of phrases, but `cat, dog, cow` does.
    let has_series = rows().any(|row| row.filled().filter(|cell| is_word(cell)).count() > 2);
    let is_bare_words = has_series && !rows().any(|row| row.is_typed(Numbering::default()));
    let is_common = widths.len() * 3 >= sample.len() && !is_in_every_other_line(&sample);
    let is_enough = is_common || is_bare_words || separator == Separator::Tab;
    let votes = if is_enough { widths.len() } else { 0 };
    Survey { votes, width: widths.into_iter().min().unwrap_or(usize::MAX) }
}

/// Commas that are typed only on every other line belong to the meanings there.
fn is_in_every_other_line(sample: &[Record<'_>]) -> bool {
    let is_cut = |record: &Record<'_>| record.row.cells.len() > 1;
    let is_typed = |record: &Record<'_>| record.raw.contains(", ") || record.raw.contains("; ");
    sample.len() > 3
        && sample.windows(2).all(|two| !two.iter().all(is_cut))
        && sample.iter().filter(|record| is_cut(record)).all(is_typed)
}

fn has_word(row: &Row) -> bool {
    row.filled().any(|cell| is_word(cell) || headword::is_playable(Numbering::LOOSEST.strip(cell)))
}

fn is_cut_in_brackets(row: &Row) -> bool {
    row.at(0).contains('(') && !row.at(0).contains(')')
}

/// As in `der Hund, die Hunde - dog` or `beau, belle - beautiful`, where the dash parts the sides.
fn is_cut_before_a_form(raw: &str, row: &Row) -> bool {
    let Some((before, _)) = [" - ", " – ", " — ", " = "].iter().find_map(|mark| raw.split_once(mark))
    else {
        return false;
    };
    let Some(form) = before.strip_prefix(row.at(0)).and_then(|rest| rest.strip_prefix(", ")) else {
        return false;
    };
    !before.contains(is_caseless) && form.split(", ").all(|form| count_words(form) <= count_words(row.at(0)))
}

fn is_tabular(Record { raw, row }: &Record<'_>, is_table: bool) -> bool {
    // As in `Yes, please. 네`.
    let second =
        row.filled().nth(1).filter(|it| it.starts_with(char::is_lowercase) && it.contains(is_caseless));
    // As in `Τι κάνεις; - 잘 지내?`
    let is_before_dash = row.at(1).starts_with("- ") && raw.contains(" - ");
    let is_cut = is_cut_in_brackets(row)
        || is_before_dash
        || is_cut_before_a_form(raw, row)
        || (raw.contains(", ") && second.is_some_and(typed::holds_pair));
    // The comma in `big / large, huge` was typed inside a meaning.
    let is_typed = row.is_typed(Numbering::default()) && (!is_table || raw.contains(", "));
    row.cells.len() > 1 && has_word(row) && !is_typed && !is_cut
}

/// Mends a meaning whose commas nobody quoted, such as `light,빛, 가벼운` or `light 빛, 가벼운`.
fn rejoined(raw: &str, row: &Row, delimiter: char, width: usize) -> Vec<String> {
    let trimmed = row.with(row.cells.iter().map(|cell| cell.trim()));
    if !has_word(&trimmed) && trimmed.is_typed(Numbering::default()) {
        return vec![raw.trim_matches(delimiter).into()];
    }
    let mut spare = row.cells.len().saturating_sub(width);
    let is_tight = !row.at(1).starts_with(' ');
    let has_cased_side = raw.contains(is_cased);
    let mut cells: Vec<String> = Vec::new();
    let mut left = "";
    for right in &row.cells {
        let is_one_side = has_cased_side && left.contains(is_caseless) && right.contains(is_caseless);
        let goes_on = is_one_side || (is_tight && right.starts_with(' '));
        match cells.last_mut() {
            Some(cell) if goes_on && spare > 0 => {
                cell.push(delimiter);
                cell.push_str(right);
                spare -= 1;
            }
            _ => cells.push(right.clone()),
        }
        left = right;
    }
    cells
}

/// Empty lines are skipped.
fn records(text: &str, delimiter: char) -> impl Iterator<Item = Record<'_>> {
    let mut rest = text;
    let mut line = 1;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches('\n');
        if start.is_empty() {
            return None;
        }
        line += (rest.len() - start.len()) as u32;
        let record = first_record(start, delimiter, line);
        line += record.raw.matches('\n').count() as u32;
        rest = &start[record.raw.len()..];
        Some(record)
    })
}

/// It stops once the record is too long to be accepted.
fn first_record(text: &str, delimiter: char, line: u32) -> Record<'_> {
    let mut fields = Vec::new();
    let mut rest = text;
    loop {
        let (field, after) = quoted(rest, delimiter).unwrap_or_else(|| unquoted(rest, delimiter));
        fields.push(field);
        let raw = &text[..text.len() - after.len()];
        match after.strip_prefix(delimiter) {
            Some(next) if raw.len() <= MAX_LINE_BYTES => rest = next,
            _ => return Record { raw, row: Row::data(line, fields) },
        }
    }
}

/// A field and the text after it.
fn unquoted(text: &str, delimiter: char) -> (String, &str) {
    let (field, after) = text.split_at(text.find([delimiter, '\n']).unwrap_or(text.len()));
    (field.to_owned(), after)
}

/// A quoted field and the text after it. A quote that does not close at a field's end is just a quote.
fn quoted(text: &str, delimiter: char) -> Option<(String, &str)> {
    let is_padding = |c| c == ' ' && c != delimiter;
    let body = text.trim_start_matches(is_padding).strip_prefix('"')?;
    let mut end = body.find('"')?;
    while body[end + 1..].starts_with('"') {
        end += 2 + body[end + 2..].find('"')?;
    }
    let after = body[end + 1..].trim_start_matches(is_padding);
    let ends_field = after.is_empty() || after.starts_with([delimiter, '\n']);
    if !ends_field {
        return None;
    }
    Some((body[..end].replace("\"\"", "\""), after))
}
