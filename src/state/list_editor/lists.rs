//! The lists that a draft makes: of all its rows, or of some sections.

use std::collections::BTreeSet;
use std::slice;

use super::State;
use crate::engine::hangman::Entry;
use crate::formats::word_list::{MAX_NAME, SharedList, WordList};
use crate::import::{extract, sections};
use crate::player::list_draft::{ListDraft, Work};

impl State {
    /// It has the id of `original`, the saved list that the draft began as, if it is still an edit of that.
    /// Other words under another name are next week's list, pasted over this week's.
    pub fn list(&self, entries: &[Entry], original: Option<&SharedList>) -> SharedList {
        let shared = self.named(&self.draft.name, entries.to_vec());
        let is_edit = |original: &&SharedList| {
            let keeps_name = !shared.list.name.is_empty() && shared.list.name == original.list.name;
            keeps_name || {
                let words: BTreeSet<&str> = entries.iter().map(|entry| entry.word.as_str()).collect();
                original.list.entries.iter().any(|entry| words.contains(entry.word.as_str()))
            }
        };
        SharedList { id: original.filter(is_edit).map(SharedList::identity), ..shared }
    }

    /// A list for each section that is taken and has words.
    pub fn section_lists(&self) -> Vec<SharedList> {
        let Some(table) = &self.table else { return Vec::new() };
        let names = sections(table).into_iter().map(|section| section.name);
        let taken = names.filter(|name| self.draft.taken.is_empty() || self.draft.taken.contains(name));
        let list = |name: String| {
            // The section's name is what tells them apart, so the book's gives way.
            let stem: String =
                self.stem().chars().take(MAX_NAME.saturating_sub(name.chars().count() + 1)).collect();
            self.named(&format!("{stem} {name}"), extract(table, slice::from_ref(&name)).entries)
        };
        taken.map(list).filter(|shared| !shared.list.entries.is_empty()).collect()
    }

    fn named(&self, name: &str, entries: Vec<Entry>) -> SharedList {
        let name = name.trim().chars().filter(|character| !character.is_control()).take(MAX_NAME).collect();
        let ListDraft { meanings_shown, picture, .. } = self.draft;
        SharedList { id: None, list: WordList { name, entries }, meanings_shown, picture }
    }

    /// The name, without the sections that were put after it.
    fn stem(&self) -> &str {
        self.draft.name.strip_suffix(&span(&self.draft.taken)).unwrap_or(&self.draft.name).trim_end()
    }

    /// Other sections are another list, with a name of its own.
    pub(super) fn toggle(&mut self, name: &str) {
        let all =
            self.table.as_deref().map(sections).unwrap_or_default().into_iter().map(|section| section.name);
        let taken: Vec<String> =
            all.filter(|other| self.draft.taken.contains(other) != (other == name)).collect();
        let had_suffix = !self.draft.taken.is_empty() && self.stem() != self.draft.name;
        if !self.named || had_suffix {
            (self.draft.name, self.named) =
                (format!("{} {}", self.stem(), span(&taken)).trim().to_owned(), false);
        }
        let draft = &mut self.draft;
        (draft.taken, draft.id, draft.work, self.shared) = (taken, None, draft.work.max(Work::Opened), false);
    }
}

/// `Day 3`, `Day 3, Day 4` or `Day 3 … Day 9`.
fn span(sections: &[String]) -> String {
    match sections {
        [first, _, .., last] => format!("{first} … {last}"),
        few => few.join(", "),
    }
}
