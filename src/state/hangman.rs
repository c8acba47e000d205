//! The state of the Hangman board.

use std::rc::Rc;

use super::{HINT_STEPS, Reducer, SavedReducer};
use crate::engine::Seeded;
use crate::engine::hangman::{Entry, Letter, LetterError, Word};
use crate::player::round::{Asked, HangmanRound, Moment, Origin, Round};

#[derive(Clone, Debug)]
pub struct State {
    pub round: HangmanRound,
    /// Why the last thing entered was not a guess.
    pub refusal: Option<Refusal>,
    pub hint_step: u8,
    /// Counts things entered on this page, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Malformed(LetterError),
    AlreadyTried(Letter),
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The pack and the seed are for a devious opponent.
    Enter {
        guess: Result<Letter, LetterError>,
        pack: Rc<[Word]>,
        seed: u64,
        now: Moment,
    },
    AskMeaning,
    AskClue,
    /// The packs have been searched for a word that came with no meaning.
    Explain(Entry),
    Hint,
    CloseHint,
    GiveUp(Moment),
    /// The history has this ending for a round.
    Recorded(Round),
}

impl State {
    pub fn new(round: HangmanRound) -> Self {
        Self { round, refusal: None, hint_step: 0, entered: 0 }
    }

    /// Whether the word may still be swapped. A meaning or a clue would be contradicted by that.
    pub fn word_can_move(&self) -> bool {
        self.round.meta.origin == Origin::Devious && self.round.meaning.is_empty()
    }

    fn explain(&mut self, entry: Entry) {
        // A devious word may have moved since it was looked up.
        if entry.word.capitals() != self.round.game.word().capitals() {
            return;
        }
        self.round.meaning = entry.meaning;
        if self.round.clue.is_empty() && self.round.meta.origin != Origin::Challenge {
            self.round.clue = entry.clue;
        }
    }

    fn help(&mut self) -> &mut Self {
        self.round.meta.helped = true;
        self
    }

    fn guess(&mut self, letter: Letter, pack: &[Word], seed: u64) -> Result<(), Refusal> {
        let guessed = if self.word_can_move() {
            self.round.game.guess_against_devious(letter, pack, &mut Seeded::new(seed))
        } else {
            self.round.game.guess(letter)
        };
        guessed.map(|_| self.hint_step = 0).map_err(|_| Refusal::AlreadyTried(letter))
    }

    /// An ended round shows everything, so what was asked for no longer matters.
    fn note_ending(&mut self, now: Moment) {
        if self.round.game.outcome().is_some() {
            (self.round.meta.ended, self.round.asked) = (Some(now), Asked::default());
        }
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Recorded(recorded) => {
                let clashes = self.saved().is_some_and(|shown| shown.clashes_with(&recorded));
                if let (true, Round::Hangman(round)) = (clashes, recorded) {
                    *self = Self::new(round);
                }
            }
            Action::Explain(entry) => self.explain(entry),
            _ if self.round.game.outcome().is_some() => {}
            Action::Enter { guess, pack, seed, now } => {
                self.entered += 1;
                let letter = guess.map_err(Refusal::Malformed);
                self.refusal = letter.and_then(|letter| self.guess(letter, &pack, seed)).err();
                self.note_ending(now);
            }
            Action::AskMeaning => self.help().round.asked.meaning = true,
            Action::AskClue => self.help().round.asked.clue = true,
            Action::Hint => self.help().hint_step = HINT_STEPS.min(self.hint_step + 1),
            Action::CloseHint => self.hint_step = 0,
            Action::GiveUp(now) => {
                self.entered += 1;
                (self.refusal, self.hint_step) = (None, 0);
                self.round.game.give_up();
                self.note_ending(now);
            }
        }
    }
}

impl SavedReducer for State {
    type Saved = Round;

    fn saved(&self) -> Option<Round> {
        Some(Round::Hangman(self.round.clone()))
    }
}
