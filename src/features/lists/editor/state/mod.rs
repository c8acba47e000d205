//! The editor's reducer. The reader, in a worker, proposes a table, and the teacher edits it.

mod intake;
mod making_lists;
mod reading;
mod save_plan;
mod sides;
mod table_edit;
#[cfg(test)]
mod tests;

use std::mem;
use std::rc::Rc;

use guesswork::engine::hangman::Language;
use guesswork_import::table::Table;
use guesswork_import::{Choices, Doubt, PageLanguage, table_of};
use guesswork_list_worker::ReadResult;
use guesswork_storage::{Reducer, SavedReducer};

use crate::features::lists::draft::{Content, Drafts, ListDraft, Sides, Work};
use crate::features::lists::saved_list::SavedList;
use crate::settings::{HomeworkRules, Picture};

pub use reading::{Failure, Input, Reading};
pub use save_plan::{SaveEffect, SavePlan};
pub use table_edit::TableEdit;

const MAX_UNDOS: usize = 20;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub draft: ListDraft,
    /// Unsaved drafts that something else has taken the place of.
    pub set_aside: Vec<ListDraft>,
    /// The draft's rows. While typed text is being read, they are those of the text before.
    pub table: Option<Rc<Table>>,
    /// Where the table came from. A file is not kept, so a reload leaves only its table.
    pub reading: Option<Reading>,
    /// A new file, or other choices. It takes the draft's place if it gives any rows, and otherwise leaves it alone.
    pub attempt: Option<Reading>,
    /// Whether the link and the QR code are on show.
    pub is_link_shown: bool,
    /// While the form that sets homework is on show, a number that changes each time it is asked for.
    pub homework_form: Option<usize>,
    undo_stack: Vec<BeforeEdit>,
    /// Whether the table has been edited since it was read.
    is_table_edited: bool,
    /// Whether the name is the teacher's, and not a file's.
    is_name_typed: bool,
    /// `None` until the teacher or a file that failed has decided it.
    choices_unfolded: Option<bool>,
}

/// What Undo brings back.
#[derive(Clone, PartialEq)]
struct BeforeEdit {
    table: Rc<Table>,
    sides: Sides,
}

/// A saved list on its way into the editor.
#[derive(Clone)]
pub struct Opening {
    pub list: SavedList,
    pub purpose: Purpose,
}

/// What it is opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Edit,
    Share,
    SetHomework,
}

#[derive(Clone)]
pub enum Action {
    /// The whole text of the paste area.
    Type {
        text: String,
        page: PageLanguage,
    },
    Open(Reading),
    /// Reads the same text or file in another way.
    Choose(Choices),
    UnfoldChoices(bool),
    SwapSides,
    PickLanguage(Language),
    /// The worker has answered.
    Answered {
        request: Rc<[u8]>,
        result: Box<ReadResult>,
    },
    EditTable(TableEdit),
    Undo,
    /// Takes a section, or leaves it again.
    ToggleSection(String),
    Name(String),
    ShowMeanings(bool),
    Picture(Picture),
    Homework(HomeworkRules),
    ShowLink,
    SetHomework,
    /// Opens a saved list.
    Edit(Box<Opening>),
    /// This draft, which may have been changed since, is now in the list `id`, or in one for each section.
    Saved {
        id: Option<String>,
        draft: Box<ListDraft>,
    },
    /// Opens the draft at this index of those set aside.
    BringBack(usize),
    /// Drops the draft at this index of those set aside.
    Discard(usize),
    Clear,
}

impl State {
    pub fn new(Drafts { current, set_aside }: Drafts) -> Self {
        let mut state = Self { draft: current, set_aside, ..Self::default() };
        match &state.draft.content {
            Content::Table(table) => state.table = Some(table.clone()),
            Content::Typed(text) => {
                state.is_name_typed = !state.draft.name.is_empty();
                if !state.draft.is_empty() {
                    state.reading =
                        Some(Reading::new(Input::Text(text.clone()), state.draft.sides.choices()));
                }
            }
        }
        state
    }

    /// What the worker must be asked next. The draft's own text goes before an attempt.
    pub fn request(&self) -> Option<Rc<[u8]>> {
        [&self.reading, &self.attempt].into_iter().flatten().find_map(|reading| reading.request.clone())
    }

    /// Why the latest text or file gave no table.
    pub fn failure(&self) -> Option<Failure> {
        self.readings_latest_first().find_map(|reading| reading.failure)
    }

    /// The reading whose choices are on offer: the attempt, if it has any, or else the table's.
    pub fn reading_with_choices(&self) -> Option<&Reading> {
        self.readings_latest_first().find(|reading| reading.has_choices())
    }

    /// Whether the choices on offer are those of a text or a file that gave no table.
    pub fn are_choices_for_a_failure(&self) -> bool {
        self.reading_with_choices().is_some_and(|reading| reading.failure.is_some())
    }

    fn readings_latest_first(&self) -> impl Iterator<Item = &Reading> {
        [&self.attempt, &self.reading].into_iter().flatten()
    }

    pub fn are_choices_unfolded(&self) -> bool {
        self.choices_unfolded.unwrap_or_else(|| self.are_choices_for_a_failure())
    }

    /// Whether the reader is unsure of this in the table on show.
    pub fn doubts(&self, doubt: Doubt) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.doubts.contains(&doubt))
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.at_risk() || !self.set_aside.is_empty()
    }

    /// The draft, to change it. This marks it as unsaved.
    fn change_draft(&mut self) -> &mut ListDraft {
        self.draft.work = Work::Changed;
        &mut self.draft
    }

    fn open_draft(&mut self, current: ListDraft) {
        let set_aside = mem::take(&mut self.set_aside);
        *self = Self { choices_unfolded: self.choices_unfolded, ..Self::new(Drafts { current, set_aside }) };
    }

    fn open_saved_list(&mut self, Opening { list, purpose }: Opening) {
        let SavedList { id, shared, suggested, .. } = list;
        let earlier_form = self.homework_form;
        self.open_draft(ListDraft {
            id: Some(id),
            name: shared.list.name,
            meanings_shown: shared.meanings_shown,
            picture: shared.picture,
            homework: shared.homework,
            content: Content::Table(table_of(&shared.list.entries).into()),
            suggested,
            work: Work::Opened,
            ..ListDraft::default()
        });
        // The count goes on, so that this list does not get the form of the one before.
        self.homework_form = earlier_form;
        self.show(purpose);
    }

    /// The link to play and the homework's form are never on show together, so neither is sent for the other.
    fn show(&mut self, purpose: Purpose) {
        self.is_link_shown = purpose == Purpose::Share;
        self.homework_form = match purpose {
            Purpose::SetHomework => Some(self.homework_form.map_or(0, |number| number + 1)),
            Purpose::Edit | Purpose::Share => None,
        };
    }

    fn set_unsaved_draft_aside(&mut self) {
        if self.draft.at_risk() {
            self.set_aside.push(self.draft.clone());
        }
    }

    fn edit_table(&mut self, edit: TableEdit) {
        let is_about_to_be_replaced = self.request().is_some();
        if is_about_to_be_replaced {
            return;
        }
        let Some(before) = self.table.clone() else { return };
        let mut table = Table::clone(&before);
        edit.apply(&mut table, &self.draft.taken, &mut self.draft.suggested);
        if table == *before {
            return;
        }
        if self.undo_stack.len() == MAX_UNDOS {
            self.undo_stack.remove(0);
        }
        self.undo_stack.push(BeforeEdit { table: before, sides: self.draft.sides });
        self.set_edited_table(table.into());
    }

    fn set_edited_table(&mut self, table: Rc<Table>) {
        self.change_draft().content = Content::Table(table.clone());
        self.table = Some(table);
        self.attempt = None;
        self.is_table_edited = true;
        self.is_link_shown = false;
        self.forget_missing_sections();
    }

    fn note_saved(&mut self, id: Option<String>, saved: &ListDraft) {
        if *saved == self.draft {
            self.draft.id = id;
            // The sections that were not taken are still only here.
            self.draft.work = if self.draft.taken.is_empty() { Work::Saved } else { Work::Opened };
            self.attempt = None;
            return;
        }
        // Either more was typed meanwhile, or another list was opened, which must not get this one's id.
        let is_same_list = saved.id == self.draft.id && saved.taken == self.draft.taken;
        if is_same_list && self.draft.work == Work::Changed {
            self.draft.id = id;
        }
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Type { text, page } => self.type_text(text.into(), page),
            Action::Open(reading) => self.attempt = Some(reading),
            Action::Choose(choices) => {
                self.attempt = self.reading_with_choices().map(|reading| reading.again(choices));
            }
            Action::UnfoldChoices(unfolded) => self.choices_unfolded = Some(unfolded),
            Action::SwapSides => self.swap_sides(),
            Action::PickLanguage(language) => self.pick_language(language),
            Action::Answered { request, result } => self.receive_answer(&request, *result),
            Action::EditTable(edit) => self.edit_table(edit),
            Action::Undo => {
                if let Some(BeforeEdit { table, sides }) = self.undo_stack.pop() {
                    self.draft.sides = sides;
                    self.set_edited_table(table);
                }
            }
            Action::ToggleSection(name) => self.toggle_section(&name),
            Action::Name(name) => {
                self.is_name_typed = !name.is_empty();
                self.change_draft().name = name;
            }
            Action::ShowMeanings(shown) => self.change_draft().meanings_shown = shown,
            Action::Picture(picture) => self.change_draft().picture = picture,
            Action::Homework(rules) => self.change_draft().homework = rules,
            Action::ShowLink => self.show(Purpose::Share),
            Action::SetHomework => self.show(Purpose::SetHomework),
            Action::Edit(opening) => self.open_saved_list(*opening),
            Action::Saved { id, draft } => self.note_saved(id, &draft),
            Action::BringBack(index) => {
                if index < self.set_aside.len() {
                    let draft = self.set_aside.remove(index);
                    self.set_unsaved_draft_aside();
                    self.open_draft(draft);
                }
            }
            Action::Discard(index) => {
                if index < self.set_aside.len() {
                    self.set_aside.remove(index);
                }
            }
            Action::Clear => {
                self.open_draft(ListDraft::default());
                self.show(Purpose::Edit);
            }
        }
    }
}

impl SavedReducer for State {
    type Saved = Drafts;

    fn saved(&self) -> Option<Drafts> {
        let is_blank = self.draft.is_empty() && self.draft.id.is_none();
        let is_worth_keeping = !is_blank && self.draft.work != Work::Saved;
        if !is_worth_keeping && self.set_aside.is_empty() {
            return None;
        }
        let current = if is_worth_keeping { self.draft.clone() } else { ListDraft::default() };
        Some(Drafts { current, set_aside: self.set_aside.clone() })
    }
}
