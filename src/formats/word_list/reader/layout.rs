//! Works out how a list's rows are laid out, and hands each entry to the collector.

use super::collector::{Candidate, Collector};
use super::columns::{self, Block};
use super::headings::{is_heading, is_pair, is_title};
use super::labels::{self, HEADER_DEPTH, Role};
use super::numbering::{self, Numbering, is_mark};
use super::profile::profiles;
use super::row::{Cell, Row};
use super::text::{is_foreign, is_word, split_notation};
use super::{margins, shapes, typed};
use crate::formats::word_list::export::HEADER;
use crate::formats::word_list::{Preview, Refusal};

pub fn read(rows: &[Row]) -> Result<Preview, Refusal> {
    let mut collector = Collector::default();
    let is_exact = rows.first().is_some_and(|row| row.texts().eq(HEADER));
    let rows = if is_exact { rows } else { &margins::trim(rows) };
    let numbering = if is_exact { Numbering::Clear } else { Numbering::of(rows) };
    let (header, body) = sort_rows(rows, numbering, is_exact, &mut collector);
    let reshaped = if header.is_none() { shapes::reshape(&body, numbering) } else { None };
    let body = reshaped.as_ref().map_or(body, |rows| rows.iter().collect());
    let layout = Layout::new(&body, header, numbering, is_exact);
    for row in body {
        if layout.is_typed(row) {
            layout.read_typed(row, &mut collector)?;
        } else {
            layout.read_columns(row, &mut collector)?;
        }
    }
    Ok(collector.finish())
}

/// Notes the titles and headers. Gives the header, if it has columns, and the rows that are left.
fn sort_rows<'a>(
    rows: &'a [Row],
    numbering: Numbering,
    is_exact: bool,
    collector: &mut Collector,
) -> (Option<&'a Row>, Vec<&'a Row>) {
    let top = &rows[..rows.len().min(HEADER_DEPTH)];
    let is_entry =
        |row: &Row| is_pair(row, numbering) && row.texts().any(|text| text.starts_with(char::is_lowercase));
    let header = top.iter().position(|row| labels::is_header(row.texts()));
    let header = header.filter(|&index| !top[..index].iter().any(|row| is_entry(row) && !is_heading(row)));
    let titles = header.unwrap_or_else(|| {
        (0..top.len()).take_while(|&index| is_title(&rows[index], &rows[index + 1..], numbering)).count()
    });
    let mut body = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if Some(index) == header || (!is_exact && labels::is_header(row.texts())) {
            collector.header(row);
        } else if index < titles || (is_heading(row) && !(is_exact && is_word(&row.cells[0].text))) {
            collector.title(row);
        } else {
            body.push(row);
        }
    }
    (header.map(|index| &rows[index]).filter(|header| header.cells.len() > 1), body)
}

/// The cells that are more than a number or a bullet.
fn content(row: &Row) -> impl Iterator<Item = &Cell> {
    row.cells.iter().filter(|cell| !is_mark(&cell.text))
}

struct Layout<'a> {
    header: Option<&'a Row>,
    numbering: Numbering,
    /// The list is our own export, so a playable word is taken just as it is.
    is_exact: bool,
    /// Most lines hold word and meaning in one cell.
    is_mostly_typed: bool,
    /// Most lines end in brackets, which then hold the meaning.
    is_bracketed: bool,
    blocks: Vec<Block>,
}

impl<'a> Layout<'a> {
    fn new(body: &[&Row], header: Option<&'a Row>, numbering: Numbering, is_exact: bool) -> Self {
        let most = |test: &dyn Fn(&str) -> bool| {
            let firsts = body.iter().filter_map(|row| content(row).next());
            header.is_none()
                && firsts.filter(|cell| test(numbering.strip(&cell.text))).count() * 2 > body.len()
        };
        let is_mostly_typed = most(&typed::holds_pair);
        let is_bracketed =
            most(&|text| typed::split_bracketed(text).is_some() && split_notation(text).1.is_empty());
        let mut layout =
            Self { header, numbering, is_exact, is_mostly_typed, is_bracketed, blocks: Vec::new() };
        let table: Vec<&Row> =
            body.iter().copied().filter(|row| row.cells.len() > 1 && !layout.is_typed(row)).collect();
        layout.blocks = columns::blocks(&profiles(&table, numbering), header);
        layout
    }

    /// Whether the row's cells hold whole entries, rather than parts of one.
    fn is_typed(&self, row: &Row) -> bool {
        let Some(first) = content(row).next() else { return self.blocks.is_empty() };
        if row.cells.len() == 1 && self.blocks.is_empty() {
            return true;
        }
        let text = self.numbering.strip(&first.text);
        let is_lone = row.cells.last().is_some_and(|last| last.column == first.column);
        let is_meaning =
            |block: &Block| first.column > 0 && block.has(first.column) && block.word != first.column;
        if (self.is_exact && is_word(&first.text)) || (is_lone && self.blocks.iter().any(is_meaning)) {
            return false;
        }
        let all_are_pairs = || content(row).all(|cell| typed::holds_pair(self.numbering.strip(&cell.text)));
        match typed::split(text) {
            Some(_) => is_lone || self.is_mostly_typed || all_are_pairs(),
            None => is_lone && self.is_bracketed,
        }
    }

    fn read_typed(&self, row: &Row, collector: &mut Collector) -> Result<(), Refusal> {
        if content(row).next().is_none() {
            return collector.add(Candidate::new(row.line, &row.text(), &row.text(), ""));
        }
        for (index, cell) in content(row).enumerate() {
            if index > 0 && typed::split(self.numbering.strip(&cell.text)).is_none() {
                collector.ignore(cell.column, &cell.text);
                continue;
            }
            for piece in typed::pieces(&cell.text) {
                let text = self.numbering.strip(piece);
                let bracketed = || typed::split_bracketed(text).filter(|_| self.is_bracketed);
                let (word, meaning) = typed::split(text).or_else(bracketed).unwrap_or((text, ""));
                let candidate = Candidate::new(row.line, piece, word, meaning);
                collector
                    .add(Candidate { number: numbering::number(piece), ..candidate.without_notation() })?;
            }
        }
        Ok(())
    }

    fn read_columns(&self, row: &Row, collector: &mut Collector) -> Result<(), Refusal> {
        let text = row.text();
        let mut is_read = false;
        for (index, block) in self.blocks.iter().enumerate() {
            let at = |column: Option<u32>| column.map_or("", |column| row.at(column));
            let (mut word, mut meaning, clue) = (row.at(block.word), at(block.meaning), at(block.clue));
            if word.is_empty() && meaning.is_empty() && clue.is_empty() {
                continue;
            }
            is_read = true;
            let left = block.word.min(block.meaning.unwrap_or(u32::MAX));
            let number = numbering::number(at(left.checked_sub(1))).or(numbering::number(row.at(left)));
            let is_verbatim = self.is_exact && is_word(word);
            if !is_verbatim {
                word = self.numbering.strip(word);
                if left < block.word && left == row.cells[0].column {
                    meaning = self.numbering.strip(meaning);
                }
                let is_swapped =
                    word.contains(is_foreign) || (word.is_empty() && block.is_bilingual && left < block.word);
                if is_swapped && is_word(self.numbering.strip(meaning)) {
                    (word, meaning) = (self.numbering.strip(meaning), word);
                }
            }
            let candidate =
                Candidate { clue, number, block: index, ..Candidate::new(row.line, &text, word, meaning) };
            collector.add(if is_verbatim { candidate } else { candidate.without_notation() })?;
        }
        if is_read {
            self.note_unused(row, collector);
        } else if content(row).next().is_some() {
            collector.add(Candidate::new(row.line, &text, "", ""))?;
        }
        Ok(())
    }

    fn note_unused(&self, row: &Row, collector: &mut Collector) {
        let is_used = |column| self.blocks.iter().any(|block| block.has(column));
        for Cell { column, text } in row.cells.iter().filter(|cell| !is_used(cell.column)) {
            let name = self.header.map_or("", |header| header.at(*column));
            let numbers_the_row =
                is_mark(text) && (is_used(column + 1) || labels::role(name) == Some(Role::Number));
            if !numbers_the_row {
                collector.ignore(*column, if name.is_empty() { text } else { name });
            }
        }
    }
}
