//! The solver's front door.

use super::openings::Book;
use super::search::Search;
use crate::engine::bulls_cows::Rules;

/// Advises on, reviews and plays Bulls and Cows.
///
/// It remembers what it has worked out, so keep one for a whole game. Each method takes a closure
/// that hears improving estimates while a slow search runs, and returns its last answer. That is an
/// estimate too where a proof is out of reach, which happens only in the larger games.
#[derive(Default)]
pub struct Coach {
    search: Option<Search>,
    without_book: bool,
}

impl Coach {
    /// A coach that has worked nothing out yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A coach that proves everything afresh, as the book's builder and the benchmark must.
    #[doc(hidden)]
    pub fn without_book() -> Self {
        Self { search: None, without_book: true }
    }

    /// Gives the coach the text of the book that [`book::file_name`](super::book::file_name) names.
    /// Only a browser needs to: natively every book is compiled in. The book lasts until the coach is asked
    /// about another kind of code. With no book its advice is slower or a little weaker, and never wrong.
    pub fn open_book(&mut self, rules: Rules, text: &str) {
        self.search(rules).open_book(Book::from_text(rules, text));
    }

    /// Only one search is kept, so that memory is bounded however often the rules change.
    pub(super) fn search(&mut self, rules: Rules) -> &mut Search {
        self.search.take_if(|search| !search.is_for(rules));
        let book = if self.without_book { Book::empty } else { Book::of };
        self.search.get_or_insert_with(|| Search::new(rules, book(rules)))
    }
}
