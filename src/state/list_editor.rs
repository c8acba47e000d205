//! The state of the list that a teacher is making.

use std::rc::Rc;

use crate::engine::hangman::Entry;
use crate::formats::list_message::Request;
use crate::formats::message::encode;
use crate::formats::save::list_id;
use crate::formats::word_list::{MAX_BYTES, MAX_NAME, SharedList, WordList, to_text};
use crate::player::settings::Picture;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub name: String,
    pub meanings_shown: bool,
    pub picture: Picture,
    pub source: Source,
    /// The saved list that saving replaces.
    pub replaces: Option<String>,
    /// Whether the link and the code are on show.
    pub shared: bool,
}

/// Where the entries come from.
#[derive(Clone, Default, PartialEq)]
pub enum Source {
    #[default]
    Nothing,
    /// The worker's request, for what is in the text area.
    Typed(Rc<[u8]>),
    /// The worker's request, for a file or a saved list. The text area follows its entries.
    Opened(Rc<[u8]>),
    TooLarge,
    Unreadable,
}

#[derive(Clone)]
pub enum Action {
    Type(String),
    /// A file's bytes, with its name.
    Open(String, Vec<u8>),
    Refuse(Source),
    Edit(SharedList),
    Name(String),
    ShowMeanings(bool),
    Picture(Picture),
    Share,
    Saved(String),
    Clear,
}

impl State {
    pub fn list(&self, entries: &[Entry]) -> SharedList {
        let name =
            self.name.trim().chars().filter(|character| !character.is_control()).take(MAX_NAME).collect();
        let list = WordList { name, entries: entries.to_vec() };
        SharedList { list, meanings_shown: self.meanings_shown, picture: self.picture }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Type(text) if text.len() > MAX_BYTES => self.read(Source::TooLarge),
            // Emptying the text starts another list, which must not be saved over the last one.
            Action::Type(text) if text.trim().is_empty() => {
                self.read(Source::Nothing);
                self.replaces = None;
            }
            Action::Type(text) => self.read(Source::Typed(encode(&Request::ReadText(text)).into())),
            Action::Open(file_name, bytes) => {
                self.read(Source::Opened(encode(&Request::ReadFile(bytes)).into()));
                self.name = file_name.rsplit_once('.').map_or(&*file_name, |(stem, _)| stem).to_owned();
                self.replaces = None;
            }
            Action::Refuse(source) => self.read(source),
            Action::Edit(saved) => {
                self.read(Source::Opened(encode(&Request::ReadText(to_text(&saved.list.entries))).into()));
                self.replaces = Some(list_id(&saved));
                (self.name, self.meanings_shown, self.picture) =
                    (saved.list.name, saved.meanings_shown, saved.picture);
            }
            Action::Name(name) => self.name = name,
            Action::ShowMeanings(shown) => self.meanings_shown = shown,
            Action::Picture(picture) => self.picture = picture,
            Action::Share => self.shared = true,
            Action::Saved(id) => self.replaces = Some(id),
            Action::Clear => *self = Self::default(),
        }
    }

    fn read(&mut self, source: Source) {
        (self.source, self.shared) = (source, false);
    }
}

reducer!(State, Action);
