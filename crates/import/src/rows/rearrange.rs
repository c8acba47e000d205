//! Lists that do not have one entry to a row. Each rule gives the rows as they should be, if it applies.

use std::collections::BTreeSet;

use super::Sheet;
use crate::cells::MAX_ROWS;
use crate::language;
use crate::table::{Row, RowKind};
use crate::text::headword::{is_part_of_speech, is_playable, is_pronunciation};
use crate::text::numbering::{is_mark, number};
use crate::text::section_names::names_section;
use crate::text::{count_words, is_caseless, is_definition, most, script_of, scripts_differ, typed};

type Rule = fn(&Sheet) -> Option<Vec<Row>>;
pub const RULES: [Rule; 5] = [sections_across, transposed, paired_lines, paired_alike_lines, bare_words];

/// The rows, with each row of data replaced. It stops once there are too many.
fn expand(sheet: &Sheet, replace: impl Fn(&Row) -> Vec<Row>) -> Vec<Row> {
    let replaced =
        sheet.rows.iter().flat_map(|row| if row.is_data() { replace(row) } else { vec![row.clone()] });
    replaced.take(MAX_ROWS + 1).collect()
}

/// `Day 1` and `Day 2` side by side, each above one column of words.
fn sections_across(sheet: &Sheet) -> Option<Vec<Row>> {
    let top = sheet.rows.iter().position(|row| row.lone().is_none() && row.filled().all(names_section))?;
    let (above, rows) = sheet.rows.split_at(top);
    let names = &sheet.rows[top];
    let is_under_names = |row: &Row| row.columns().all(|column| !names.at(column).is_empty());
    if names.cells.len() > 256 || !rows.iter().all(is_under_names) {
        return None;
    }
    let cells = names.columns().flat_map(|column| rows.iter().map(move |row| row.with([row.at(column)])));
    let turned = above.iter().cloned().chain(cells.filter(|row| !row.is_blank())).take(MAX_ROWS + 1);
    Some(turned.collect())
}

/// A row of words above a row of meanings.
fn transposed(sheet: &Sheet) -> Option<Vec<Row>> {
    let [words, meanings] = sheet.data().take(3).collect::<Vec<_>>()[..] else { return None };
    let fits = words.filled().count() > 2
        && words.content().all(|word| script_of(word) == script_of(&words.joined()))
        && meanings.columns().all(|at| scripts_differ(words.at(at), meanings.at(at)));
    if !fits {
        return None;
    }
    let pairs = || words.columns().map(|at| words.with([words.at(at), meanings.at(at)])).collect();
    Some(expand(sheet, |row| if row == words { pairs() } else { Vec::new() }))
}

/// Whether the lines go word, meaning, word, and so on.
pub fn alternate(rows: &[Row]) -> bool {
    let is_korean = |row: &Row| row.lone().map(|text| text.contains(is_caseless));
    rows.iter().enumerate().all(|(index, row)| is_korean(row) == Some(index % 2 == 1))
}

/// Each meaning on the line after its word, as a copied table or set of flash cards often is.
fn paired_lines(sheet: &Sheet) -> Option<Vec<Row>> {
    let is_meaning = |row: &Row| row.first().contains(is_caseless);
    let is_meaning_first = is_meaning(sheet.data().next()?) && !is_meaning(sheet.data().last()?);
    let is_pair = |word: &Row, meaning| {
        is_meaning(meaning) && !is_meaning(word) && is_playable(sheet.numbering.strip(word.first()))
    };
    let mut paired = Vec::new();
    let mut pairs = 0;
    let mut rest = sheet.rows.iter().peekable();
    while let Some(first) = rest.next() {
        let sound = rest.next_if(|row| first.is_data() && row.is_data() && is_pronunciation(row.first()));
        let fits = |row| if is_meaning_first { is_pair(row, first) } else { is_pair(first, row) };
        let second = rest.next_if(|&row| first.is_data() && row.is_data() && fits(row));
        if second.is_some() {
            pairs += 1;
        }
        paired.push(first.with([Some(first), second, sound].into_iter().flatten().map(Row::first)));
    }
    let is_habit = pairs > 1 && pairs * 3 >= paired.iter().filter(|row| row.is_data()).count() * 2;
    if is_habit && sheet.data().all(|row| row.lone().is_some()) { Some(paired) } else { None }
}

/// Other pairs of lines show by the blank lines between them, by every second line being a definition, or by
/// its being in another language.
fn paired_alike_lines(sheet: &Sheet) -> Option<Vec<Row>> {
    let lines = Vec::from_iter(sheet.data());
    let is_lone = |row: &&Row| row.lone().is_some();
    let (pairs, []) = lines.as_chunks::<2>() else { return None };
    if pairs.len() < 3
        || !lines.iter().all(is_lone)
        || most(&lines, |row| row.sides(sheet.numbering).len() > 1)
    {
        return None;
    }
    // A line with a number of its own is an entry.
    if pairs.iter().any(|[_, second]| sheet.numbering.strip(second.first()) != second.first()) {
        return None;
    }
    let headings = sheet.rows.iter().filter(|row| row.kind == RowKind::Heading).count();
    let length = |row: &Row| count_words(sheet.numbering.strip(row.first()));
    let are_apart = headings < pairs.len()
        && pairs.iter().all(|[word, meaning]| meaning.follows(word))
        && pairs.windows(2).all(|two| !two[1][0].follows(two[0][1]));
    let is_defined = |[word, meaning]: &[&Row; 2]| match length(word) {
        1 => length(meaning) > 2,
        2 => is_definition(meaning.first()),
        _ => false,
    };
    let are_defined =
        pairs.iter().all(|[word, meaning]| length(word) <= length(meaning)) && most(pairs, is_defined);
    let side =
        |side: usize| Vec::from_iter(pairs.iter().map(|pair| sheet.numbering.strip(pair[side].first())));
    if are_apart || are_defined || language::differ(&side(0), &side(1)) {
        Some(in_pairs(sheet))
    } else {
        None
    }
}

/// Every second line of data, as the meaning of the line before it.
pub fn in_pairs(sheet: &Sheet) -> Vec<Row> {
    let mut paired = Vec::new();
    let mut rest = sheet.rows.iter().peekable();
    while let Some(first) = rest.next() {
        match rest.next_if(|second| first.is_data() && second.is_data()) {
            Some(second) => paired.push(first.with([first.first(), second.first()])),
            None => paired.push(first.clone()),
        }
    }
    paired
}

/// `cat, dog, cow`: words without meanings, several to a line. Two columns are words and meanings.
fn bare_words(sheet: &Sheet) -> Option<Vec<Row>> {
    let cells = || sheet.data().flat_map(Row::content);
    let is_notation = |text: &str| is_pronunciation(text) || is_part_of_speech(text);
    let words = || cells().filter(|text| !names_section(text));
    let script = script_of(words().next()?)?;
    let longest = if script.is_cased() { 2 } else { 1 };
    let is_short =
        |text: &&str| script_of(text).is_some() && count_words(text) <= longest && !is_notation(text);
    let short = cells().filter(is_short);
    let wide_rows = || sheet.data().filter(|row| row.content().count() > 1);
    let column = |place| {
        let cell = |row| Row::content(row).filter(|text| !names_section(text)).nth(place);
        Vec::from_iter(wide_rows().filter_map(cell))
    };
    let has_figure = |row: &Row| row.content().count() == 1 && row.filled().last().is_some_and(is_mark);
    let fits = sheet.data().any(|row| row.content().count() > 2)
        && !sheet.data().any(has_figure)
        && words().all(|text| script_of(text).is_none_or(|own| own == script))
        && words().all(|text| text.contains(is_caseless) != script.is_cased())
        && short.count() * 5 >= cells().count() * 4
        && !language::differ(&column(0), &column(1));
    if !fits {
        return None;
    }
    let kind = |text: &str| if names_section(text) { RowKind::Heading } else { RowKind::Data };
    Some(expand(sheet, |row| row.content().map(|it| Row { kind: kind(it), ..row.with([it]) }).collect()))
}

/// `apple 사과, pear 배`, or typed entries in several columns.
pub fn run_on_lines(sheet: &Sheet) -> Option<Vec<Row>> {
    let mut cut = expand(sheet, |row| {
        let is_all_typed = row.content().all(|cell| typed::split(sheet.numbering.strip(cell)).is_some());
        let pieces: Vec<_> = row.content().flat_map(typed::entries).map(|piece| row.with([piece])).collect();
        if pieces.len() > 1 && (is_all_typed || row.lone().is_some()) { pieces } else { vec![row.clone()] }
    });
    follow_numbers(&mut cut, 0);
    if cut.len() > sheet.rows.len() { Some(cut) } else { None }
}

/// Entries that shared lines follow their numbers, in `column`, if each under its heading has its own.
pub fn follow_numbers(rows: &mut [Row], column: usize) {
    for run in rows.split_mut(|row| !row.is_data()) {
        if run.iter().filter_map(|row| number(row.at(column))).collect::<BTreeSet<_>>().len() == run.len() {
            run.sort_by_key(|row| number(row.at(column)));
        }
    }
}
