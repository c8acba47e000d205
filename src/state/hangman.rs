//! The state of the Hangman board.

use std::rc::Rc;

use super::HINT_STEPS;
use crate::engine::Seeded;
use crate::engine::hangman::{Entry, GuessError, Letter, LetterError, Word};
use crate::player::round::{HangmanRound, Origin};

#[derive(Clone)]
pub struct State {
    pub round: HangmanRound,
    /// Why the last thing entered was not a guess.
    pub refusal: Option<Refusal>,
    pub hint_step: u8,
    pub meaning_asked: bool,
    pub clue_asked: bool,
    /// Counts things entered, so that the same message twice is announced twice.
    pub entered: usize,
    /// Counts changes made here since the round was loaded; each is saved.
    pub edits: usize,
}

#[derive(Clone, Copy)]
pub enum Refusal {
    Malformed(LetterError),
    AlreadyTried(Letter),
}

#[derive(Clone)]
pub enum Action {
    /// A new round, or this one as another tab has left it.
    Load(HangmanRound),
    /// The pack and the seed are for a devious opponent.
    Enter {
        guess: Result<Letter, LetterError>,
        pack: Rc<[Word]>,
        seed: u64,
    },
    AskMeaning,
    AskClue,
    /// The packs have been searched for a word that came with no meaning.
    Explain(Entry),
    Hint,
    CloseHint,
    GiveUp,
}

impl State {
    pub fn new(round: HangmanRound) -> Self {
        Self {
            round,
            refusal: None,
            hint_step: 0,
            meaning_asked: false,
            clue_asked: false,
            entered: 0,
            edits: 0,
        }
    }

    /// Whether the word may still be swapped. A meaning or a clue would be contradicted by that.
    pub fn word_can_move(&self) -> bool {
        self.round.ticket.origin == Origin::Devious && self.round.meaning.is_empty()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Load(round) if round != self.round => *self = Self::new(round),
            Action::Load(_) => {}
            Action::Explain(entry) => self.explain(entry),
            _ if self.round.game.outcome().is_some() => {}
            Action::Enter { guess, pack, seed } => {
                self.entered += 1;
                self.refusal = match guess {
                    Ok(letter) => {
                        self.guess(letter, &pack, seed).err().map(|_| Refusal::AlreadyTried(letter))
                    }
                    Err(error) => Some(Refusal::Malformed(error)),
                };
            }
            Action::AskMeaning => self.help().meaning_asked = true,
            Action::AskClue => self.help().clue_asked = true,
            Action::Hint => self.help().hint_step = HINT_STEPS.min(self.hint_step + 1),
            Action::CloseHint => self.hint_step = 0,
            Action::GiveUp => {
                (self.refusal, self.hint_step) = (None, 0);
                self.round.game.give_up();
                self.edits += 1;
            }
        }
    }

    fn explain(&mut self, entry: Entry) {
        self.round.meaning = entry.meaning;
        if self.round.clue.is_empty() && self.round.ticket.origin != Origin::Challenge {
            self.round.clue = entry.clue;
        }
        self.edits += 1;
    }

    fn help(&mut self) -> &mut Self {
        self.round.ticket.helped = true;
        self.edits += 1;
        self
    }

    fn guess(&mut self, letter: Letter, pack: &[Word], seed: u64) -> Result<(), GuessError> {
        if self.word_can_move() {
            self.round.game.guess_against_devious(letter, pack, &mut Seeded::new(seed))?;
        } else {
            self.round.game.guess(letter)?;
        }
        self.hint_step = 0;
        self.edits += 1;
        Ok(())
    }
}

reducer!(State, Action);
