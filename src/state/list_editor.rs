//! The state of the list that a teacher is making.

use std::collections::HashSet;
use std::rc::Rc;

use super::{Reducer, SavedReducer};
use crate::engine::hangman::Entry;
use crate::formats::list_message::Request;
use crate::formats::message::encode;
use crate::formats::word_list::{MAX_BYTES, MAX_NAME, SharedList, WordList, to_text};
use crate::player::list_draft::ListDraft;
use crate::player::settings::Picture;

/// The most bytes of text that are kept. A longer draft could take the room that games in progress need.
pub const MAX_DRAFT: usize = 500_000;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub draft: ListDraft,
    pub meanings_shown: bool,
    pub picture: Picture,
    pub source: Source,
    /// Whether the draft holds anything that no saved list does.
    pub unsaved: bool,
    /// The saved list that the draft began as.
    pub original: Option<Rc<SharedList>>,
    /// Whether the link and the code are on show.
    pub shared: bool,
}

/// Where the entries come from.
#[derive(Clone, Default, PartialEq)]
pub enum Source {
    #[default]
    Nothing,
    /// The worker's request for the draft's text.
    Text(Rc<[u8]>),
    /// A file has been picked, and its bytes are on their way.
    Opening,
    /// The worker's request for a file, and the file's name without its ending.
    File(Rc<[u8]>, String),
    TooLarge,
    Unreadable,
}

#[derive(Clone)]
pub enum Action {
    Type(String),
    Source(Source),
    /// A file has given entries, which replace the draft.
    Opened(ListDraft),
    Edit(Rc<SharedList>),
    Name(String),
    ShowMeanings(bool),
    Picture(Picture),
    Share,
    /// This list has been saved from this draft, which may have been typed over since.
    Saved {
        list: Rc<SharedList>,
        draft: ListDraft,
    },
    Clear,
}

impl Source {
    fn of_text(text: &str) -> Self {
        match text.trim() {
            "" => Self::Nothing,
            _ if text.len() > MAX_BYTES => Self::TooLarge,
            _ => Self::Text(encode(&Request::ReadText(text.to_owned())).into()),
        }
    }

    pub fn of_file(name: &str, bytes: Vec<u8>) -> Self {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        Self::File(encode(&Request::ReadFile(bytes)).into(), stem.to_owned())
    }
}

impl State {
    pub fn new(draft: ListDraft) -> Self {
        Self { source: Source::of_text(&draft.text), draft, unsaved: true, ..Self::default() }
    }

    pub fn list(&self, entries: &[Entry]) -> SharedList {
        let name = self.draft.name.trim().chars().filter(|character| !character.is_control());
        let list = WordList { name: name.take(MAX_NAME).collect(), entries: entries.to_vec() };
        SharedList { id: None, list, meanings_shown: self.meanings_shown, picture: self.picture }
    }

    /// The id of the saved list that `list` is an edit of. Next week's words, pasted over this
    /// week's, are no edit, and must not replace them.
    pub fn replaced_by(&self, list: &SharedList) -> Option<String> {
        let original = self.original.as_ref()?;
        let words: HashSet<&str> = list.list.entries.iter().map(|entry| entry.word.as_str()).collect();
        let kept = original.list.entries.iter().filter(|entry| words.contains(entry.word.as_str())).count();
        (kept * 2 >= original.list.entries.len()).then(|| original.identity())
    }

    /// Whether opening another list would lose something.
    pub fn at_risk(&self) -> bool {
        self.unsaved && !self.draft.text.trim().is_empty()
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Type(text) => {
                (self.source, self.shared, self.unsaved) = (Source::of_text(&text), false, true);
                self.draft.text = text;
                // Emptying the text starts another list, which must not be saved over the last one.
                self.original.take_if(|_| self.source == Source::Nothing);
            }
            Action::Source(source) => (self.source, self.shared) = (source, false),
            Action::Opened(draft) => (self.draft, self.unsaved, self.original) = (draft, true, None),
            Action::Edit(saved) => {
                let draft = ListDraft { name: saved.list.name.clone(), text: to_text(&saved.list.entries) };
                *self =
                    Self { meanings_shown: saved.meanings_shown, picture: saved.picture, ..Self::new(draft) };
                (self.original, self.unsaved) = (Some(saved), false);
            }
            Action::Name(name) => (self.draft.name, self.unsaved) = (name, true),
            Action::ShowMeanings(shown) => (self.meanings_shown, self.unsaved) = (shown, true),
            Action::Picture(picture) => (self.picture, self.unsaved) = (picture, true),
            Action::Share => self.shared = true,
            Action::Saved { list, draft } if draft == self.draft => {
                (self.original, self.unsaved) = (Some(list), false)
            }
            Action::Saved { list, .. } => self.original = self.original.take().map(|_| list),
            Action::Clear => *self = Self::default(),
        }
    }
}

impl SavedReducer for State {
    type Saved = ListDraft;

    fn saved(&self) -> Option<ListDraft> {
        (self.at_risk() && self.draft.text.len() <= MAX_DRAFT).then(|| self.draft.clone())
    }

    fn follows_other_tabs(&self) -> bool {
        !self.at_risk() || self.draft.text.len() <= MAX_DRAFT
    }
}
