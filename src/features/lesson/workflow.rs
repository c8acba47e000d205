//! What a lesson does next, given what has been read so far.

use std::rc::Rc;

use guesswork::engine::hangman::Language;

use super::plan::{Lesson, Purpose, Turn};
use super::queue::NextTurn;
use super::supply::Supply;
use crate::features::vocabulary::book::WordBook;
use crate::games::round::HangmanRound;
use crate::words::pack::{self, GradedWord, Pack};

/// What turns are dealt from.
#[derive(Clone, PartialEq)]
pub struct Materials {
    pub book: Rc<WordBook>,
    pub supply: Rc<Supply>,
    /// The words of the pack files that have been fetched.
    pub packs: Rc<[GradedWord]>,
    /// Whether the other files that the next word needs have come, or have failed to.
    pub has_tried_all_packs: bool,
}

impl Materials {
    /// Whether a question must say which language it asks for: `bread` may be 빵 or `pan`. English alone goes unsaid.
    pub fn names_languages(&self) -> bool {
        let mut entries = self.book.cards().map(|card| &card.entry).chain(&self.supply.words);
        entries.any(|entry| entry.word.language() != Language::English)
    }
}

pub enum NextStep<'a> {
    Meet(&'a Turn),
    Guess { turn: &'a Turn, round: HangmanRound },
    Spell(&'a Turn),
    Deal(NextTurn),
    Summary,
    Wait,
}

pub fn next_step<'a>(lesson: &'a Lesson, materials: &Materials) -> NextStep<'a> {
    let Materials { book, supply, packs, has_tried_all_packs } = materials;
    if lesson.unanswered().is_some_and(|turn| book.is_set_aside(&turn.entry.word)) {
        return NextStep::Wait;
    }
    if let Some(turn) = lesson.current() {
        return match lesson.round() {
            Some(round) => NextStep::Guess { turn, round },
            None if turn.purpose == Purpose::Meet => NextStep::Meet(turn),
            None => NextStep::Spell(turn),
        };
    }
    match lesson.next_turn(book, &supply.words) {
        Some(NextTurn::Fresh(turn)) if needs_other_packs(&turn, packs) && !has_tried_all_packs => {
            NextStep::Wait
        }
        Some(NextTurn::Fresh(turn)) => NextStep::Deal(NextTurn::Fresh(turn.completed_from(packs))),
        Some(waiting) => NextStep::Deal(waiting),
        None => NextStep::Summary,
    }
}

/// Only a word from outside the lesson's own files needs the others of its language, for its example.
pub fn needs_other_packs(turn: &Turn, at_hand: &[GradedWord]) -> bool {
    turn.pack() != Pack::Classic
        && pack::find(at_hand, &turn.entry.word).is_none_or(|graded| graded.example.is_empty())
}
