//! The order of a lesson's turns: due words, new ones, those that the player says they know, and second tries.

use guesswork::engine::hangman::{Entry, Word};

use super::plan::{Lesson, Purpose, Turn, WORDS};
use crate::features::vocabulary::book::{Card, WordBook};
use crate::features::vocabulary::event::Step;

/// How many new words are met before the first of them is asked. It is then recalled, and not just echoed.
const MET_AHEAD: usize = 3;

pub enum NextTurn {
    /// The first turn of a word.
    Fresh(Turn),
    /// The turn at this place among those that wait.
    Waiting(usize),
}

impl Lesson {
    /// `None` at the end. Words are dealt one at a time, so that the lesson follows the word book.
    pub fn next_turn(&self, book: &WordBook, supply: &[Entry]) -> Option<NextTurn> {
        let met = self.waiting.iter().filter(|turn| turn.purpose == Purpose::Learn).count();
        if met < MET_AHEAD
            && let Some(turn) = self.next_fresh(self.fresh_turns(book, supply), met)
        {
            return Some(NextTurn::Fresh(turn));
        }
        let just_shown = self.turns.last();
        let order = |&place: &usize| {
            let turn = &self.waiting[place];
            let was_just_shown = just_shown.is_some_and(|shown| shown.is_of(&turn.entry.word));
            (was_just_shown, turn.purpose)
        };
        (0..self.waiting.len()).min_by_key(order).map(NextTurn::Waiting)
    }

    /// Drops the words that the player has since removed or marked known, and counts those that are to come.
    pub fn follow(&mut self, book: &WordBook, supply: &[Entry]) {
        let waited = self.waiting.len();
        self.waiting.retain(|turn| !book.is_set_aside(&turn.entry.word));
        let mut dropped = waited - self.waiting.len();
        if self.unanswered().is_some_and(|turn| book.is_set_aside(&turn.entry.word)) {
            self.moved_on = true;
            dropped += 1;
        }
        self.words_begun = self.words_begun.saturating_sub(dropped);
        self.words_to_come = self.fresh_turns(book, supply).len();
    }

    /// How many words asking for more would bring.
    pub fn more_words(&self, book: &WordBook, supply: &[Entry]) -> usize {
        WORDS.min(self.due_cards(book).count() + self.new_words(book, supply).take(WORDS).count())
    }

    pub fn due_cards<'a>(&self, book: &'a WordBook) -> impl Iterator<Item = &'a Card> {
        let is_wanted = |card: &&Card| {
            let word = &card.entry.word;
            // The book may not have heard yet of a word that has just been answered.
            !self.is_under_way(word) && (!self.has_answered(word) || card.is_due_again(self.date))
        };
        book.queue(self.date).into_iter().filter(is_wanted)
    }

    fn new_words<'a>(&self, book: &WordBook, supply: &'a [Entry]) -> impl Iterator<Item = &'a Entry> {
        let is_new = |word: &Word| book.is_new(word) && !self.is_under_way(word) && !self.has_answered(word);
        supply.iter().filter(move |entry| is_new(&entry.word))
    }

    /// The first turn of each word that there is still room for, the due ones first.
    fn fresh_turns(&self, book: &WordBook, supply: &[Entry]) -> Vec<Turn> {
        let from_list = self.source.list_id().is_some();
        let due = self.due_cards(book).map(|card| review(card, if from_list { supply } else { &[] }));
        let meeting = |entry: &Entry| Turn {
            purpose: Purpose::Meet,
            ..Turn::new(entry.clone(), from_list, Step::FromMeaning)
        };
        let room = (self.earlier_words + WORDS).saturating_sub(self.words_begun);
        due.chain(self.new_words(book, supply).map(meeting)).take(room).collect()
    }

    /// The first of `fresh`, with two exceptions.
    fn next_fresh(&self, mut fresh: Vec<Turn>, met: usize) -> Option<Turn> {
        // A lone new word is met before the last due one, so that something comes between.
        if let [due, new] = &fresh[..]
            && due.purpose == Purpose::Review
            && new.purpose == Purpose::Meet
            && met == 0
        {
            return fresh.pop();
        }
        // The due words of one language stay together, so that the keys do not change at every word.
        let language = self.turns.last().map(Turn::language);
        let follows_on = |turn: &Turn| turn.purpose == Purpose::Review && Some(turn.language()) == language;
        let place = fresh.iter().position(follows_on).unwrap_or(0);
        fresh.into_iter().nth(place)
    }

    fn is_under_way(&self, word: &Word) -> bool {
        self.waiting.iter().chain(self.unanswered()).any(|turn| turn.is_of(word))
    }

    fn has_answered(&self, word: &Word) -> bool {
        self.turns.iter().any(|turn| turn.recall.is_some() && turn.is_of(word))
    }
}

/// The `list` that is being learnt says which sense is meant.
fn review(card: &Card, list: &[Entry]) -> Turn {
    let turn = Turn::of_card(card);
    match list.iter().find(|entry| entry.word == card.entry.word && !entry.meaning.is_empty()) {
        Some(listed) => Turn { entry: listed.clone(), from_list: true, ..turn },
        None => turn,
    }
}
