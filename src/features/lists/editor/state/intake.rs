//! How typed text and the worker's answers change the draft.

use std::rc::Rc;

use guesswork_import::table::{Role, Table};
use guesswork_import::{PageLanguage, sections, to_text};
use guesswork_list_worker::ReadResult;

use super::State;
use super::reading::{Input, Reading};
use crate::features::lists::draft::{Content, ListDraft, Sides, Work};

impl State {
    pub(super) fn type_text(&mut self, text: Rc<str>, page: PageLanguage) {
        self.draft.sides = self.sides_for(&text).unwrap_or(Sides::begun_on(page));
        self.change_draft().content = Content::Typed(text.clone());
        self.attempt = None;
        self.forget_edits_and_link();
        let previous = self.reading.take();
        if self.draft.is_empty() {
            // The draft keeps its id: it is still an edit of the same list.
            self.table = None;
            self.draft.taken.clear();
            return;
        }

        let mut reading = Reading::new(Input::Text(text), self.draft.sides.choices());
        // The choices stay on show until the answer comes, so that the page does not jump.
        if let Some(previous) = previous
            && !previous.input.is_file()
        {
            reading.found = previous.found;
            reading.doubts = previous.doubts;
        }
        if reading.failure.is_some() {
            self.table = None;
        }
        self.reading = Some(reading);
    }

    /// The sides that keep the list as it is, unless `text` is another list.
    fn sides_for(&self, text: &str) -> Option<Sides> {
        let sides = self.draft.sides;
        match &self.draft.content {
            Content::Typed(before) if is_edit_of(text, before) => Some(sides),
            // A table's text has its words first, whichever side they came from.
            Content::Table(table) if is_edit_of(rows_of(text), rows_of(&to_text(table))) => {
                Some(Sides { is_swapped: false, language: Some(table.language), ..sides })
            }
            Content::Typed(_) | Content::Table(_) => None,
        }
    }

    /// An answer that nothing is waiting for any longer is ignored.
    pub(super) fn receive_answer(&mut self, request: &[u8], result: ReadResult) {
        if let Some(mut reading) = self.reading.take_if(|reading| reading.is_waiting_for(request)) {
            self.table = reading.finish(result).map(with_meaning_column);
            if let Some(table) = &self.table
                && let Content::Table(content) = &mut self.draft.content
            {
                *content = table.clone();
            }
            self.reading = Some(reading);
            self.forget_missing_sections();
        } else if let Some(mut attempt) = self.attempt.take_if(|attempt| attempt.is_waiting_for(request)) {
            let table = attempt.finish(result).map(with_meaning_column);
            if attempt.input.is_file() && table.is_none() && attempt.has_choices() {
                self.choices_unfolded = Some(true);
            }
            match table {
                Some(table) => self.accept(attempt, table),
                None => self.attempt = Some(attempt),
            }
        }
    }

    /// Puts an attempt that gave rows in the place of the draft's.
    fn accept(&mut self, attempt: Reading, table: Rc<Table>) {
        match &self.reading {
            Some(reading) if reading.input == attempt.input => {
                if reading.sheet() == attempt.sheet() {
                    self.prepare_for_other_choices();
                } else {
                    self.prepare_for_other_sheet();
                }
            }
            _ => self.open_draft_for_new_file(),
        }

        if !self.is_name_typed
            && self.draft.id.is_none()
            && let Some(name) = attempt.list_name()
        {
            self.draft.name = name;
            self.draft.taken.clear();
        }
        if self.draft.sides.choices() != attempt.sides().choices() {
            self.draft.sides = attempt.sides();
        }
        // Of the choices only the sides are saved, so text is kept as text only if a reload would read it in the same way.
        self.draft.content = match &attempt.input {
            Input::Text(text) if !attempt.has_chosen_a_form() => Content::Typed(text.clone()),
            _ => Content::Table(table.clone()),
        };
        self.table = Some(table);
        self.reading = Some(attempt);
        self.forget_edits_and_link();
        self.forget_missing_sections();
    }

    /// The same text or file is read again, which loses any edits to its table.
    fn prepare_for_other_choices(&mut self) {
        if self.is_table_edited {
            self.set_unsaved_draft_aside();
        }
        if self.draft.work == Work::Saved {
            self.draft.work = Work::Opened;
        }
    }

    /// Another sheet is another list.
    fn prepare_for_other_sheet(&mut self) {
        self.prepare_for_other_choices();
        self.draft.id = None;
        self.draft.work = Work::Opened;
    }

    /// It keeps the options, and a name that was typed before there were any words.
    fn open_draft_for_new_file(&mut self) {
        self.set_unsaved_draft_aside();
        let keeps_name = self.is_name_typed && self.draft.is_empty();
        self.open_draft(ListDraft {
            name: if keeps_name { self.draft.name.clone() } else { String::new() },
            meanings_shown: self.draft.meanings_shown,
            picture: self.draft.picture,
            homework: self.draft.homework,
            work: Work::Opened,
            ..ListDraft::default()
        });
    }

    fn forget_edits_and_link(&mut self) {
        self.undo_stack.clear();
        self.is_table_edited = false;
        self.is_link_shown = false;
    }

    pub(super) fn forget_missing_sections(&mut self) {
        if let Some(table) = &self.table
            && !self.draft.taken.is_empty()
        {
            let sections = sections(table);
            self.draft.taken.retain(|name| sections.iter().any(|section| section.name == *name));
        }
    }
}

/// Whether at least half of the shorter text is still at the start or the end of the other.
fn is_edit_of(text: &str, before: &str) -> bool {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let same_start = text.bytes().zip(before.bytes()).take_while(is_same).count();
    let same_end = text.bytes().rev().zip(before.bytes().rev()).take_while(is_same).count();
    let shorter = text.len().min(before.len());
    shorter > 0 && 2 * (same_start + same_end) >= shorter
}

/// A table's text without its header, which all tables share.
fn rows_of(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(_header, rows)| rows)
}

/// Bare words need somewhere to type their meanings.
fn with_meaning_column(mut table: Table) -> Rc<Table> {
    table.ensure_column(Role::Meaning);
    Rc::new(table)
}
