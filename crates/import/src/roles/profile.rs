//! Says what each column seems to hold.

use std::collections::BTreeSet;

use guesswork::engine::hangman::{Language, Script};

use crate::language::{english, names};
use crate::rows::Sheet;
use crate::table::{Role, Row};
use crate::text::headword::{self, is_part_of_speech, is_pronunciation};
use crate::text::numbering::is_mark;
use crate::text::romanisation::is_sound_of;
use crate::text::section_names::names_section;
use crate::text::{
    column_names, commonest_script, count_words, is_any_word, is_cased, is_caseless, most, script_of,
    script_of_letter, scripts_differ, uses_word,
};

/// Enough for sixty days side by side.
const MAX_PROFILED: usize = 256;
/// How many of a column's cells are looked at.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    /// Numbers, dates or bullets.
    Numbers,
    /// `Day 1`
    Sections,
    /// Parts of speech, pronunciations or romanisations.
    Notation,
    /// Caseless, or in another script than the first column of words.
    Foreign,
    /// One or two words in cased letters.
    Words,
    /// Up to five, that are not a sentence: idioms, or short definitions.
    Phrases,
    Prose,
}

/// The kinds of column whose cells could be words in cased letters.
pub const CASED: &[Kind] = &[Kind::Words, Kind::Phrases, Kind::Prose];

pub struct Column {
    pub place: usize,
    pub kind: Kind,
    script: Option<Script>,
    /// The role that its name gives it.
    pub named: Option<Role>,
    pub has_name: bool,
    /// It repeats itself, as topics do, or repeats the word, as examples do.
    pub is_aside: bool,
    /// It is half blank or more.
    pub is_sparse: bool,
    /// Its values come in long runs that never return: `1 1 1 2 2 2`, or merged cells.
    pub has_runs: bool,
}

pub fn columns(sheet: &Sheet) -> Vec<Column> {
    // A line with one cell is more likely typed or wrapped than a sign of what its column holds.
    let is_all_lone = sheet.data().all(|row| row.lone().is_some());
    let rows: Vec<&Row> = sheet.data().filter(|row| is_all_lone || row.lone().is_none()).collect();
    let width = rows.iter().copied().chain(sheet.header()).map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns = Vec::from_iter((0..width.min(MAX_PROFILED)).map(|place| profile(sheet, &rows, place)));
    mark_other_scripts(&mut columns);
    if let Some(header) = sheet.header() {
        name_second_language(&mut columns, header);
    }
    columns
}

/// In `собака⇥dog` the English is to the Russian what Korean would be.
fn mark_other_scripts(columns: &mut [Column]) {
    let first_of = |kind| columns.iter().find(|it| it.kind == kind && !it.is_aside);
    let Some(first) = CASED.iter().find_map(|&kind| first_of(kind)) else { return };
    let script = first.script;
    for column in columns.iter_mut().filter(|it| CASED.contains(&it.kind) && it.script != script) {
        column.kind = Kind::Foreign;
    }
}

/// Under `Spanish,English` or `word,English`, the second column is the meanings.
fn name_second_language(columns: &mut [Column], header: &Row) {
    if columns.iter().any(|it| it.named == Some(Role::Meaning)) {
        return;
    }
    let mut words = columns.iter_mut().filter(|it| it.named == Some(Role::Word));
    let Some(first) = words.next() else { return };
    let language = |column: &Column| names::of_column(header.at(column.place));
    if CASED.contains(&first.kind)
        && let Some(second) = words.find(|it| language(it) != language(first))
    {
        second.named = Some(Role::Meaning);
    }
}

/// A column that is named for a language holds words if that is in cased letters, and else meanings.
fn role_named(name: &str) -> Option<Role> {
    column_names::role(name).or_else(|| {
        let script = names::of_column(name)?.language.map(Language::script);
        Some(if script.is_some_and(Script::is_cased) { Role::Word } else { Role::Meaning })
    })
}

fn profile(sheet: &Sheet, rows: &[&Row], place: usize) -> Column {
    let filled: Vec<&Row> = rows.iter().copied().filter(|row| !row.at(place).is_empty()).collect();
    let sample = || filled.iter().copied().step_by(filled.len().div_ceil(SAMPLE).max(1));
    let mostly = |test: &dyn Fn(&str) -> bool| most(sample(), |row| test(row.at(place)));
    let is_within = |text: &str, words| {
        let text = sheet.numbering.strip(text);
        let word = headword::parts(text).map_or_else(|| text.to_owned(), |(word, _)| word);
        let is_all_cased = word.contains(is_cased) && !word.contains(is_caseless);
        // `helfen / die Hilfe` is as short as its first form.
        let first_form = word.split(" / ").next().unwrap_or_default();
        is_all_cased && count_words(first_form) <= words && !word.ends_with(['.', '?', '!'])
    };
    // Beside nothing but words, `명사` is what `noun` means.
    let is_only_meaning = |text: &str| text.contains(is_caseless) && rows[0].content().count() < 3;
    let is_notation =
        |text: &str| (is_part_of_speech(text) && !is_only_meaning(text)) || is_pronunciation(text);
    // `사과⇥sagwa⇥apple`
    let is_romanised = |row: &Row| {
        let left = row.at(place.saturating_sub(1));
        let text = row.at(place);
        let follows_hangul =
            script_of(left) == Some(Script::Hangul) && script_of(text) == Some(Script::Latin);
        follows_hangul && row.content().count() > 2 && is_sound_of(left, text) && !english::knows(text)
    };
    let kind = if filled.is_empty() {
        Kind::Empty
    } else if mostly(&|text| !text.contains(char::is_alphabetic) || is_mark(text)) {
        Kind::Numbers
    } else if mostly(&names_section) {
        Kind::Sections
    } else if rows.len() > 1 && (mostly(&is_notation) || most(sample(), is_romanised)) {
        Kind::Notation
    } else if mostly(&|text| is_within(text, 2)) {
        Kind::Words
    } else if mostly(&|text| text.contains(is_caseless) && !is_within(text, 5)) {
        Kind::Foreign
    } else if mostly(&|text| is_within(text, 5)) {
        Kind::Phrases
    } else {
        Kind::Prose
    };
    let echoes =
        |text: &str, word: &str| word.len() < text.len() && is_any_word(word) && uses_word(text, word);
    let is_example = most(sample(), |row| row.filled().take(8).any(|word| echoes(row.at(place), word)));
    let runs: Vec<_> =
        filled.chunk_by(|a, b| a.at(place) == b.at(place)).map(|run| run[0].at(place)).collect();
    let distinct = BTreeSet::from_iter(&runs).len();
    let name = sheet.header().map_or("", |header| header.at(place));
    Column {
        place,
        kind,
        script: commonest_script(sample().filter_map(|row| script_of(row.at(place)))),
        named: role_named(name),
        has_name: !name.is_empty(),
        is_aside: distinct * 2 <= filled.len() || is_example,
        is_sparse: filled.len() * 2 <= rows.len(),
        has_runs: distinct == runs.len() && distinct * 2 <= rows.len(),
    }
}

/// `Day,VOCA,TRANS`: the first row is a header if it has short names, unlike what is below them.
pub fn unknown_header(sheet: &Sheet) -> Option<usize> {
    if sheet.header().is_some() {
        return None;
    }
    let index = sheet.rows.iter().position(Row::is_data)?;
    let row = &sheet.rows[index];
    let below = Vec::from_iter(sheet.data().skip(1).take(SAMPLE));
    let is_unlike = |column, differ: fn(&str, &str) -> bool| {
        let cells = Vec::from_iter(below.iter().map(|row| row.at(column)).filter(|cell| !cell.is_empty()));
        !cells.is_empty() && cells.iter().all(|cell| differ(cell, row.at(column)))
    };
    let names: BTreeSet<_> = row.content().filter(|cell| count_words(cell) <= 2).collect();
    let is_names = names.len() > 1 && names.len() == row.filled().count() && !names_section(row.first());
    let is_entry = BTreeSet::from_iter(row.joined().chars().filter_map(script_of_letter)).len() > 1;
    let one_has_letters = |one: &str, other: &str| script_of(one).is_some() != script_of(other).is_some();
    let is_over_numbers = |column| names.len() > 2 && is_unlike(column, one_has_letters);
    let is_over_meanings = |column| is_unlike(column, scripts_differ);
    let differs = |column| is_over_numbers(column) || (!is_entry && is_over_meanings(column));
    let is_header = below.len() > 1 && is_names && row.columns().take(MAX_PROFILED).any(differs);
    is_header.then_some(index)
}
