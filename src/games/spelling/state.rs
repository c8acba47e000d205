//! The keystrokes of a word that is being spelt.

use guesswork::engine::hangman::{Language, Word, hangul};
use guesswork_storage::Reducer;

use super::writing::keystrokes;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    language: Language,
    /// The most keystrokes that are taken.
    room: usize,
    /// Not yet composed. A space ends a syllable.
    pub keystrokes: String,
    /// Whether the on-screen Shift is down. It holds for one keystroke.
    pub is_shifted: bool,
    pub notice: Option<Notice>,
    pub entered: usize,
}

/// Why what was entered has not been marked.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Empty,
    /// The prompt fits that word too.
    FitsToo,
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(char),
    Shift,
    Erase,
    Enter,
    /// Enter, with another word that the prompt fits too.
    EnterOther,
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Type(' ') => {
                if !self.keystrokes.is_empty() && !self.keystrokes.ends_with(' ') {
                    self.keystrokes.push(' ');
                }
            }
            Action::Type(typed) => self.type_letter(typed),
            Action::Shift => self.is_shifted = !self.is_shifted,
            Action::Erase => {
                // A space has no tile, so it is neither a step of its own nor left behind unseen.
                self.drop_last_space();
                self.keystrokes.pop();
                self.drop_last_space();
                self.clear_empty_notice();
            }
            Action::Enter => {
                self.entered += 1;
                // A second Enter must not push the hint away.
                if self.keystrokes.is_empty() && self.notice.is_none() {
                    self.notice = Some(Notice::Empty);
                }
            }
            Action::EnterOther => {
                self.entered += 1;
                self.keystrokes.clear();
                self.notice = Some(Notice::FitsToo);
            }
        }
    }
}

impl State {
    /// As if `text` had been typed for `word`.
    pub fn with_typed(word: &Word, text: &str) -> Self {
        let mut state = Self {
            language: word.language(),
            room: Word::MAX_LENGTH.max(2 * word.cells().count()),
            keystrokes: String::new(),
            is_shifted: false,
            notice: None,
            entered: 0,
        };
        for typed in text.chars() {
            state.apply(Action::Type(typed));
        }
        state
    }

    fn type_letter(&mut self, typed: char) {
        let typed = if self.is_shifted { hangul::shifted(typed) } else { typed };
        if self.keystrokes.chars().count() < self.room {
            self.keystrokes.extend(keystrokes(self.language, typed));
        }
        self.is_shifted = false;
        self.clear_empty_notice();
    }

    fn drop_last_space(&mut self) {
        if self.keystrokes.ends_with(' ') {
            self.keystrokes.pop();
        }
    }

    fn clear_empty_notice(&mut self) {
        if self.notice == Some(Notice::Empty) {
            self.notice = None;
        }
    }
}
