//! Word lists that are still being written.

use std::collections::BTreeSet;
use std::rc::Rc;

use guesswork::engine::hangman::Language;
use guesswork_import::table::Table;
use guesswork_import::{Choices, PageLanguage};
use guesswork_storage::{Place, Saved};
use serde::{Deserialize, Serialize};

use crate::settings::{HomeworkRules, Picture};

/// The list in the editor, and those that a file has taken the place of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    pub current: ListDraft,
    pub set_aside: Vec<ListDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListDraft {
    /// The saved list that it is an edit of.
    pub id: Option<String>,
    pub name: String,
    pub meanings_shown: bool,
    pub picture: Picture,
    pub homework: HomeworkRules,
    pub content: Content,
    #[serde(default, skip_serializing_if = "Sides::is_default")]
    pub sides: Sides,
    /// The sections to use, or none for all of them.
    pub taken: Vec<String>,
    /// The meanings and clues that came from the packs, for the teacher to check.
    pub suggested: BTreeSet<String>,
    pub work: Work,
}

/// The words of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    /// As it was typed, with any lines that are not yet entries.
    Typed(Rc<str>),
    /// From a file or a saved list, or edited cell by cell.
    Table(Rc<Table>),
}

/// What decides which side of a text is its words, so that a reload reads it in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides {
    /// The page's language when the list was begun. A later change of that must not turn the list round.
    pub page: PageLanguage,
    pub is_swapped: bool,
    /// The words' language, unless it is left to the reader.
    pub language: Option<Language>,
    /// The language that the meanings had when they were last the words.
    pub meanings_language: Option<Language>,
}

/// How much would be lost with a draft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// It has just been saved.
    Saved,
    /// It is as a file or a saved list has it.
    Opened,
    #[default]
    Changed,
}

impl Default for Content {
    fn default() -> Self {
        Self::Typed("".into())
    }
}

impl Sides {
    pub fn begun_on(page: PageLanguage) -> Self {
        Self { page, ..Self::default() }
    }

    /// The choices that read a text with these sides, and leave all else to the reader.
    pub fn choices(self) -> Choices {
        Choices { page: self.page, swap: self.is_swapped, language: self.language, ..Choices::default() }
    }

    /// Whether the teacher has swapped the sides or picked a language.
    pub fn is_chosen(self) -> bool {
        self != Self::begun_on(self.page)
    }

    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl ListDraft {
    pub fn is_empty(&self) -> bool {
        matches!(&self.content, Content::Typed(text) if text.trim().is_empty())
    }

    /// Whether it holds something that is nowhere else.
    pub fn at_risk(&self) -> bool {
        self.work == Work::Changed && !self.is_empty()
    }
}

impl Saved for Drafts {
    const KIND: &'static str = "draft";
    const PLACE: Place = Place::EachTab;

    fn is_valid(&self) -> bool {
        self.set_aside.iter().chain([&self.current]).all(|draft| match &draft.content {
            Content::Typed(_) => true,
            Content::Table(table) => table.rows.iter().all(|row| row.cells.len() == table.roles.len()),
        })
    }
}
