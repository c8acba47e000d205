//! Settles which side of a list is the words, and which the meanings.

use guesswork::engine::hangman::{Language, Script};

use super::mend::spaced;
use crate::language::names;
use crate::proposal::{Choices, PageLanguage};
use crate::rows::Sheet;
use crate::table::{Role, Table};
use crate::text::{
    column_names, commonest_script, count_words, headword, most, script_of, script_of_letter, script_of_most,
    scripts_differ,
};

/// The script of the side that the header calls the words, or else of the side that comes first.
pub fn leading_script(sheet: &Sheet, word: usize, meaning: usize) -> Option<Script> {
    // `English` says what a column is in, and not what it is for.
    let is_called = |column, role| {
        let name = sheet.header().map_or("", |header| header.at(column));
        column_names::role(name) == Some(role) && names::of_column(name).is_none()
    };
    let column = if is_called(meaning, Role::Word) || is_called(word, Role::Meaning) {
        meaning
    } else if is_called(word, Role::Word) || is_called(meaning, Role::Meaning) {
        word
    } else {
        word.min(meaning)
    };
    let first_letter = |text| sheet.numbering.strip(text).chars().find_map(script_of_letter);
    commonest_script(sheet.data().filter_map(|row| first_letter(row.at(column))))
}

/// What one side holds.
struct Side {
    script: Option<Script>,
    /// Most of its cells are words that can be played.
    is_playable: bool,
    /// Most of them are definitions or sentences.
    is_long: bool,
    /// It is filled in for half of the rows or more.
    is_full: bool,
}

impl Side {
    fn of(table: &Table, role: Role) -> Self {
        let column = table.column(role).unwrap_or(usize::MAX);
        let cells = table.sample(column);
        let rows = table.rows.iter().filter(|row| row.is_data());
        Self {
            script: script_of_most(&cells),
            is_playable: most(&cells, |cell| headword::parts(headword::split_labels(cell).1).is_some()),
            is_long: most(&cells, |cell| count_words(cell) > 4),
            is_full: !most(rows, |row| row.at(column).is_empty()),
        }
    }

    fn is_in(&self, language: Language) -> bool {
        self.script == Some(language.script())
    }

    /// `mp3` cannot be played either, but it was meant as a word.
    fn is_only_for_meanings(&self) -> bool {
        self.script == Some(Script::Unplayable) || (self.is_long && !self.is_playable)
    }
}

pub fn has_playable_script(table: &Table) -> bool {
    Side::of(table, Role::Word).script.is_some_and(|script| script != Script::Unplayable)
}

/// Whether the side that was read as the meanings is to be the words. An export has no `leading` script.
pub fn should_swap(table: &Table, leading: Option<Script>, choices: &Choices) -> bool {
    let words = Side::of(table, Role::Word);
    let meanings = Side::of(table, Role::Meaning);
    if meanings.script.is_none() {
        return false;
    }
    if let Some(language) = choices.language
        && words.is_in(language) != meanings.is_in(language)
    {
        return meanings.is_in(language);
    }
    let has_korean = words.is_in(Language::Korean) || meanings.is_in(Language::Korean);
    let by_rule = if leading.is_none() || !meanings.is_playable || !meanings.is_full {
        false
    } else if words.is_only_for_meanings() {
        true
    } else if words.script == meanings.script {
        false
    } else if has_korean && choices.page == PageLanguage::Korean {
        words.is_in(Language::Korean)
    } else {
        meanings.script == leading
    };
    by_rule != choices.swap
}

/// Makes the first column of meanings the words.
pub fn swap(table: &mut Table) {
    let Some(old_meanings) = table.column(Role::Meaning) else { return };
    // A line that seemed to go on with a meaning is a word of its own.
    for row in 0..table.rows.len() {
        if table.is_joined(row) {
            table.part(row);
        }
    }
    table.make_words(old_meanings);
}

/// Where the sides are in two scripts, turns each row that has them the other way round.
pub fn straighten(table: &mut Table) {
    let Some(word) = table.column(Role::Word) else { return };
    let Some(meaning) = table.column(Role::Meaning) else { return };
    let Some(script) = script_of_most(&table.sample(word)) else { return };
    let full = table.rows.iter().filter(|row| !row.at(word).is_empty() && !row.at(meaning).is_empty());
    if !most(full.filter(|row| row.is_data()).take(200), |row| scripts_differ(row.at(word), row.at(meaning)))
    {
        return;
    }
    for row in table.rows.iter_mut().filter(|row| row.is_data()) {
        let is_misplaced = match script_of(row.at(word)) {
            Some(own) => own != script,
            // Cased letters with no word beside them may be a definition of the word above.
            None => row.at(word).is_empty() && !script.is_cased(),
        };
        if is_misplaced && script_of(row.at(meaning)) == Some(script) {
            row.cells.swap(word, meaning);
        }
    }
}

/// After a swap, moves what a dictionary writes around each new word to its meaning.
pub fn free_words(table: &mut Table) {
    let Some(word) = table.column(Role::Word) else { return };
    let Some(meaning) = table.column(Role::Meaning) else { return };
    for row in table.rows.iter_mut().filter(|row| row.is_data()) {
        let (labels, rest) = headword::split_labels(row.at(word));
        if let Some((headword, notation)) = headword::parts(rest) {
            row.cells[meaning] = spaced(&spaced(labels, &notation), row.at(meaning));
            row.cells[word] = headword;
        }
    }
}
