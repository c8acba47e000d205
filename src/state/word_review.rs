//! The word book during a review, kept up to date without reading the history again.

use super::Reducer;
use crate::engine::Date;
use crate::player::round::{Origin, Round};
use crate::player::word_book::WordBook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub book: WordBook,
    /// The ids of the reviews that the book has taken in.
    reviewed: Vec<String>,
}

impl State {
    /// From rounds in the order in which they ended.
    pub fn new(history: &[Round], today: Date) -> Self {
        let reviews = history.iter().filter(|round| round.meta().origin == Origin::Practice);
        Self {
            book: WordBook::of(history, today),
            reviewed: reviews.map(|round| round.id().to_owned()).collect(),
        }
    }

    /// Whether `round` has ended, and the book has yet to take it in.
    pub fn is_news(&self, round: &Round) -> bool {
        round.outcome().is_some() && !self.reviewed.iter().any(|id| id == round.id())
    }
}

impl Reducer for State {
    /// A round of the review, and today's date.
    type Action = (Round, Date);

    fn apply(&mut self, (round, today): (Round, Date)) {
        if self.is_news(&round) {
            self.book.add(&round, today);
            self.reviewed.push(round.id().to_owned());
        }
    }
}
