//! The state of the Bulls and Cows board.

use super::HINT_STEPS;
use crate::engine::Seeded;
use crate::engine::bulls_cows::{Code, CodeError, Turn};
use crate::player::memo::Mark;
use crate::player::round::{BullsCowsRound, Origin};

#[derive(Clone)]
pub struct State {
    pub round: BullsCowsRound,
    /// Why the last thing entered was not a guess.
    pub refusal: Option<CodeError>,
    /// A whole guess that has been typed and not yet entered.
    pub draft: Option<Code>,
    pub hint_step: u8,
    /// Counts things entered, so that the same message twice is announced twice.
    pub entered: usize,
    /// Counts changes made here since the round was loaded; each is saved.
    pub edits: usize,
}

#[derive(Clone)]
pub enum Action {
    /// A new round, or this one as another tab has left it.
    Load(BullsCowsRound),
    Draft(Option<Code>),
    /// The seed is for a devious opponent.
    Enter {
        guess: Result<Code, CodeError>,
        seed: u64,
    },
    Mark(u8, Mark),
    Hint,
    CloseHint,
    GiveUp,
}

impl State {
    pub fn new(round: BullsCowsRound) -> Self {
        Self { round, refusal: None, draft: None, hint_step: 0, entered: 0, edits: 0 }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Load(round) if round != self.round => *self = Self::new(round),
            Action::Load(_) => {}
            _ if self.round.game.outcome().is_some() => {}
            Action::Draft(draft) => self.draft = draft,
            Action::Enter { guess, seed } => {
                self.entered += 1;
                self.refusal = guess.err();
                if let Ok(guess) = guess {
                    self.guess(guess, seed);
                }
            }
            Action::Mark(digit, mark) => self.edit().memo.toggle(digit, mark),
            Action::Hint => {
                self.hint_step = HINT_STEPS.min(self.hint_step + 1);
                self.edit().ticket.helped = true;
            }
            Action::CloseHint => self.hint_step = 0,
            Action::GiveUp => {
                (self.refusal, self.hint_step) = (None, 0);
                self.edit().game.give_up();
            }
        }
    }

    fn edit(&mut self) -> &mut BullsCowsRound {
        self.edits += 1;
        &mut self.round
    }

    fn guess(&mut self, guess: Code, seed: u64) {
        (self.draft, self.hint_step) = (None, 0);
        let round = self.edit();
        // It cannot be refused: the game is not over, and the field has checked it against the rules.
        let _ = match round.ticket.origin {
            Origin::Devious => round.game.guess_against_devious(guess, &mut Seeded::new(seed)),
            _ => round.game.guess(guess),
        };
    }

    /// The guess being typed, or else the latest, with the first earlier turn that rules it out and
    /// that turn's number.
    pub fn contradiction(&self) -> Option<(Code, usize, Turn)> {
        let game = &self.round.game;
        let (guess, earlier) = match self.draft {
            Some(draft) => (draft, game.guesses()),
            None => game.guesses().split_last().map(|(&last, earlier)| (last, earlier))?,
        };
        let (index, turn) =
            game.turns().take(earlier.len()).enumerate().find(|(_, turn)| !turn.allows(guess))?;
        Some((guess, index + 1, turn))
    }
}

reducer!(State, Action);
