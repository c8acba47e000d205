//! Leaves just the word in the column of words, and its whole meaning in the column of meanings.

use std::mem::{swap, take};

use crate::export::is_formula;
use crate::rows::Sheet;
use crate::table::{Role, Row, RowKind};
use crate::text::headword::{self, after_label, is_part_of_speech, is_playable};
use crate::text::numbering::{Numbering, is_mark, number};
use crate::text::section_names::names_section;
use crate::text::{GAP, count_words, is_cased, is_caseless, is_word, most, typed};

struct Mender<'a> {
    roles: &'a [Role],
    word: usize,
    meaning: usize,
    numbering: Numbering,
    /// Most lines end in brackets or a figure, which then hold the meaning.
    is_glossed: bool,
    /// Most rows have cased letters on both sides, so another script shows nothing about a row's order.
    is_all_cased: bool,
}

pub fn rows(sheet: &mut Sheet, roles: &[Role], word: usize, meaning: usize) -> Vec<Row> {
    let is_gloss = |row: &Row| typed::split_gloss(row.first()).is_some_and(|(_, it)| !is_part_of_speech(&it));
    let is_glossed = sheet.is_typed && most(sheet.data(), is_gloss);
    let is_only_cased = |text: &str| text.contains(is_cased) && !text.contains(is_caseless);
    let is_all_cased =
        most(sheet.data(), |row| is_only_cased(row.at(word)) && is_only_cased(row.at(meaning)));
    let mender = Mender { roles, word, meaning, numbering: sheet.numbering, is_glossed, is_all_cased };
    let mut rows: Vec<Row> = Vec::new();
    // The last row that is not a wrapped line.
    let mut last = 0;
    for mut row in take(&mut sheet.rows) {
        for cell in row.cells.iter_mut().filter(|cell| cell.starts_with('\'') && is_formula(cell)) {
            cell.remove(0);
        }
        if let Some(above) = rows.get_mut(last)
            && mender.is_wrapped(&row, above)
        {
            sheet.is_rearranged = true;
            if !sheet.keep_layout {
                above.cells[meaning] = spaced(&above.cells[meaning], row.first());
                let mut cells = vec![String::new(); word];
                cells.push(spaced(row.first(), ""));
                rows.push(Row { kind: RowKind::Wrapped, cells, ..row });
                continue;
            }
        }
        let is_verbatim = sheet.is_exported && row.cells.len() > 1;
        row.cells.resize(row.cells.len().max(word.max(meaning) + 1), String::new());
        if !is_verbatim {
            row.kind = mender.kind(&row);
            if row.is_data() {
                mender.mend(&mut row);
            }
            for cell in row.cells.iter_mut().filter(|cell| cell.contains(GAP)) {
                *cell = spaced(cell, "");
            }
        }
        last = rows.len();
        rows.push(row);
    }
    rows
}

pub fn spaced(first: &str, second: &str) -> String {
    first.split_whitespace().chain(second.split_whitespace()).collect::<Vec<_>>().join(" ")
}

impl Mender<'_> {
    /// `v. 솔질하다` under `brush⇥n. 솔`: a line with no separator that goes on with the meaning above.
    fn is_wrapped(&self, row: &Row, above: &Row) -> bool {
        let [text] = &row.cells[..] else { return false };
        let meaning = above.at(self.meaning);
        let is_sense = after_label(text).is_some_and(|rest| {
            !rest.starts_with(|c: char| c.is_ascii_alphabetic()) || after_label(meaning).is_some()
        });
        // `2. 가벼운` is a second sense only after a first.
        let is_item =
            number(text).is_some() && self.numbering.strip(text) != text && number(meaning).is_none();
        let is_korean = typed::starts_with_meaning(text) && !row.is_typed(self.numbering) && !is_item;
        let is_prose = |text: &str| count_words(text) > 3 && !text.contains(is_caseless) && !self.is_glossed;
        let is_english = is_prose(meaning) && is_prose(text) && text.starts_with(char::is_lowercase);
        let (head, notation) = headword::split_notation(text);
        let is_entry = typed::split(text).is_some() || headword::are_forms(head, notation);
        let goes_on = is_sense || is_korean || (is_english && !is_entry);
        let is_near = row.line.abs_diff(above.line) <= 4 && meaning.len() < 2000;
        goes_on && is_near && row.is_data() && above.is_data() && is_word(above.at(self.word))
    }

    /// `Day 1⇥Animals` where a word should be is a heading, and `Day 1⇥mp3⇥엠피스리` is not.
    fn kind(&self, row: &Row) -> RowKind {
        let first = row.first_column();
        let meaning = row.at(self.meaning);
        let is_heading =
            first == self.word && names_section(row.first()) && !meaning.starts_with(char::is_lowercase);
        match row.kind {
            RowKind::Data if is_heading => RowKind::Heading,
            RowKind::Heading if self.roles[first] == Role::Section && !meaning.is_empty() => RowKind::Data,
            kind => kind,
        }
    }

    fn mend(&self, row: &mut Row) {
        let first = row.first_column();
        let strip = |text: &str| if is_mark(text) { text } else { self.numbering.strip(text) }.to_owned();
        // A line typed into a table lands in its first column, whatever that is for.
        let is_line = first == 0 && row.lone().is_some_and(|text| !is_mark(text));
        if is_line && (self.roles[0] == Role::Unused || row.is_typed(self.numbering)) {
            row.cells.swap(0, self.word);
        }
        let mut word = strip(row.at(self.word));
        let mut meaning = take(&mut row.cells[self.meaning]);
        if first == self.meaning && first < self.word {
            meaning = strip(&meaning);
        }
        if let Some(rest) = meaning.strip_prefix(": ").or(meaning.strip_prefix("= ")) {
            meaning = rest.to_owned();
        } else if meaning.is_empty()
            && let Some(parts) = self.split_line(&word)
        {
            (word, meaning) = parts;
        }
        // One row may have its languages the other way round.
        let is_alone = word.is_empty() && self.meaning < self.word && count_words(&meaning) < 3;
        let is_misplaced =
            is_alone || (!self.is_all_cased && word.contains(is_caseless) && !is_playable(&word));
        // A cased side that cannot be played is still the word, so that the row is left out for its true reason.
        let is_cased_side =
            meaning.contains(is_cased) && word.contains(is_caseless) && !word.contains(is_cased);
        if is_misplaced && !meaning.contains(is_caseless) && (is_cased_side || is_playable(&strip(&meaning)))
        {
            swap(&mut word, &mut meaning);
            word = strip(&word);
        }
        if let Some((headword, notation)) = headword::parts(&word) {
            word = headword;
            meaning = spaced(&notation, &meaning);
        }
        row.cells[self.word] = word;
        row.cells[self.meaning] = meaning;
    }

    /// The word and the meaning in one cell.
    fn split_line(&self, text: &str) -> Option<(String, String)> {
        match typed::split(text) {
            None if self.is_glossed => typed::split_gloss(text),
            parts => parts,
        }
    }
}
