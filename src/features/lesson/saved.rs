//! How the day's lesson is saved.

use guesswork::engine::hangman::Word;
use guesswork_storage::{Saved, Slot, Store};
use serde::{Deserialize, Serialize};

use super::plan::{Lesson, Source, WORDS};
use crate::games::round::Round;
use crate::saved_form::{SavedForm, is_plain_id};
use crate::words::pack::{TOPICS, shelf_named};

impl Saved for Lesson {
    const KIND: &'static str = "lesson";

    fn is_valid(&self) -> bool {
        is_plain_id(&self.id)
            && self.words_begun.max(self.earlier_words) <= self.turns.len()
            && self.words_to_come <= WORDS
            && (self.moved_on || !self.turns.is_empty())
            && self.turns.iter().all(|turn| turn.spelt.chars().count() <= 2 * Word::MAX_LENGTH)
    }

    fn gives_way_to(&self, arriving: &Self) -> bool {
        let has_an_answer = |lesson: &Self| lesson.turns.iter().any(|turn| turn.recall.is_some());
        !has_an_answer(self) && has_an_answer(arriving) && arriving.date >= self.date
    }

    fn has_board_under_way(store: &Store, _id: &str) -> bool {
        store.read(&lesson_word_slot()).is_some_and(|word| word.under_way())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SourceForm {
    Unchosen,
    Shelf(String),
    Topic { shelf: String, topic: String },
    List(String),
}

impl SavedForm for Source {
    type Form = SourceForm;

    fn to_form(&self) -> SourceForm {
        match self {
            Self::Shelf(shelf) => SourceForm::Shelf((*shelf).to_owned()),
            Self::Unchosen => SourceForm::Unchosen,
            Self::Topic { shelf, topic } => {
                SourceForm::Topic { shelf: (*shelf).to_owned(), topic: (*topic).to_owned() }
            }
            Self::List(id) => SourceForm::List(id.clone()),
        }
    }

    fn from_form(form: SourceForm) -> Option<Self> {
        match form {
            SourceForm::Unchosen => Some(Self::Unchosen),
            SourceForm::Shelf(shelf) => Some(Self::Shelf(shelf_named(&shelf)?)),
            SourceForm::Topic { shelf, topic } => {
                let topic = TOPICS.into_iter().find(|&known| known == topic)?;
                Some(Self::Topic { shelf: shelf_named(&shelf)?, topic })
            }
            SourceForm::List(id) => Some(Self::List(id)),
        }
    }
}

/// A first attempt is recorded as the lesson is saved.
pub fn lesson_slot() -> Slot<Lesson> {
    Slot::only().on_save(|store, lesson: &Lesson| {
        if let Some(latest) = &lesson.latest {
            store.save(latest);
            store.ask_to_persist();
        }
    })
}

/// A lesson's step is no game, so it is no part of the history.
pub fn lesson_word_slot() -> Slot<Round> {
    Slot::new("lesson-word")
}
