//! Leaves just the word in the column of words, and its whole meaning in the column of meanings.

use std::mem::take;

use crate::formats::word_list::is_formula;
use crate::import::rows::{Form, Sheet};
use crate::import::text::headword::{self, is_part_of_speech, is_playable};
use crate::import::text::numbering::{Numbering, is_mark, number};
use crate::import::text::section_names::names_section;
use crate::import::text::{GAP, count_words, is_foreign, is_word, most, typed};
use crate::player::list_table::{Role, Row, RowKind};

struct Mender<'a> {
    roles: &'a [Role],
    word: usize,
    meaning: usize,
    numbering: Numbering,
    /// Most lines end in brackets, which then hold the meaning.
    is_bracketed: bool,
}

pub fn rows(sheet: &mut Sheet, roles: &[Role]) {
    let column = |role| roles.iter().position(|&own| own == role);
    let (Some(word), Some(meaning)) = (column(Role::Word), column(Role::Meaning)) else { return };
    let is_gloss =
        |row: &Row| typed::split_bracketed(row.first()).is_some_and(|(_, it)| !is_part_of_speech(&it));
    let is_bracketed = sheet.form == Form::Typed && most(sheet.data(), is_gloss);
    let mender = Mender { roles, word, meaning, numbering: sheet.numbering, is_bracketed };
    for mut row in take(&mut sheet.rows) {
        row.cells
            .iter_mut()
            .filter(|cell| cell.starts_with('\'') && is_formula(cell))
            .for_each(|cell| _ = cell.remove(0));
        if let Some(above) = sheet.rows.last_mut().filter(|above| mender.is_wrapped(&row, above)) {
            sheet.is_rearranged = true;
            if !sheet.keep_layout {
                above.cells[meaning] = spaced(&above.cells[meaning], row.first());
                continue;
            }
        }
        let is_verbatim = sheet.form == Form::Exported && row.cells.len() > 1;
        row.cells.resize(row.cells.len().max(word.max(meaning) + 1), String::new());
        if !is_verbatim {
            mender.correct_kind(&mut row);
            if row.kind == RowKind::Data {
                mender.mend(&mut row);
            }
            row.cells.iter_mut().filter(|cell| cell.contains(GAP)).for_each(|cell| *cell = spaced(cell, ""));
        }
        sheet.rows.push(row);
    }
}

fn spaced(first: &str, second: &str) -> String {
    first.split_whitespace().chain(second.split_whitespace()).collect::<Vec<_>>().join(" ")
}

impl Mender<'_> {
    /// `v. 솔질하다` under `brush⇥n. 솔`: a line with no separator that goes on with the meaning above.
    fn is_wrapped(&self, row: &Row, above: &Row) -> bool {
        let ([text], meaning) = (&row.cells[..], above.at(self.meaning)) else { return false };
        let after_label = |text: &'_ str| {
            let (label, rest) = text.split_once(' ').filter(|(label, _)| label.ends_with(['.', ')', ']']))?;
            is_part_of_speech(label).then(|| rest.starts_with(|c| !char::is_ascii_alphabetic(&c)))
        };
        let is_sense = after_label(text).is_some_and(|is_korean| is_korean || after_label(meaning).is_some());
        // `2. 가벼운` is a second sense only after a first.
        let is_next_item =
            number(text).is_some() && self.numbering.strip(text) != text && number(meaning).is_none();
        let is_korean = text.contains(is_foreign)
            && typed::starts_with_meaning(text)
            && !typed::holds_pair(self.numbering.strip(text));
        let is_english = count_words(meaning) > 3
            && !meaning.contains(is_foreign)
            && count_words(text) > 3
            && text.starts_with(char::is_lowercase)
            && typed::split(text).is_none()
            && !self.is_bracketed;
        (row.kind, above.kind) == (RowKind::Data, RowKind::Data)
            && row.line.abs_diff(above.line) <= 4
            && meaning.len() < 2000
            && is_word(above.at(self.word))
            && (is_sense || is_english || (is_korean && !is_next_item))
    }

    /// `Day 1⇥Animals` where a word should be is a heading, and `Day 1⇥mp3⇥엠피스리` is not.
    fn correct_kind(&self, row: &mut Row) {
        let section = self.roles.iter().position(|&role| role == Role::Section);
        let (word, meaning) = (row.at(self.word), row.at(self.meaning));
        if row.kind == RowKind::Data
            && names_section(word)
            && word == row.first()
            && !meaning.starts_with(char::is_lowercase)
        {
            row.kind = RowKind::Heading;
        } else if row.kind == RowKind::Heading
            && !meaning.is_empty()
            && section.is_some_and(|column| row.at(column) == row.first())
        {
            row.kind = RowKind::Data;
        }
    }

    fn mend(&self, row: &mut Row) {
        let first = row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let strip =
            |text: &str| if is_mark(text) { text.to_owned() } else { self.numbering.strip(text).to_owned() };
        // A line typed into a table lands in its first column, whatever that is for.
        let is_typed = |text| self.roles[0] == Role::Unused || typed::holds_pair(self.numbering.strip(text));
        if first == 0 && row.lone().is_some_and(|text| !is_mark(text) && is_typed(text)) {
            row.cells.swap(0, self.word);
        }
        let (mut word, mut meaning) = (strip(row.at(self.word)), take(&mut row.cells[self.meaning]));
        if first == self.meaning && first < self.word {
            meaning = strip(&meaning);
        }
        if let Some(rest) = meaning.strip_prefix(": ").or(meaning.strip_prefix("= ")) {
            meaning = rest.to_owned();
        } else if meaning.is_empty() {
            let bracketed = || typed::split_bracketed(&word).filter(|_| self.is_bracketed);
            (word, meaning) = typed::split(&word).or_else(bracketed).unwrap_or((word, meaning));
        }
        // One row may have its languages the other way round.
        let is_misplaced = word.contains(is_foreign)
            || (word.is_empty() && self.meaning < self.word && count_words(&meaning) < 3);
        if is_misplaced
            && !is_playable(&word)
            && !meaning.contains(is_foreign)
            && is_playable(&strip(&meaning))
        {
            (word, meaning) = (strip(&meaning), word);
        }
        if let Some((headword, notation)) = headword::parts(&word) {
            (word, meaning) =
                (headword, if notation.is_empty() { meaning } else { spaced(&notation, &meaning) });
        }
        (row.cells[self.word], row.cells[self.meaning]) = (word, meaning);
    }
}
