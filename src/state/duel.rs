//! The state of a duel, from setting the secrets to its end.

use std::collections::VecDeque;

use crate::engine::bulls_cows::{Code, CodeError, Duel, Game, Rules, Side, Standing};
use crate::player::contest::{Computer, Contest};

#[derive(Clone, Default)]
pub struct State {
    /// `None` until both secrets are set.
    pub contest: Option<Contest>,
    /// The game that the first player has set for the second. Its rules are the duel's.
    pub first_set: Option<Game>,
    /// Guesses made while the computer was still thinking.
    early_guesses: VecDeque<Code>,
    pub refusal: Option<CodeError>,
    /// Counts things entered, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone)]
pub enum Action {
    /// The duel as it was saved, perhaps by another tab.
    Load(Contest),
    /// With a computer, its secret comes along, and the duel starts at once.
    SetSecret {
        rules: Rules,
        secret: Result<Code, CodeError>,
        computer: Option<(Computer, Code)>,
    },
    Guess(Side, Result<Code, CodeError>),
    Restart,
}

impl State {
    pub fn new(contest: Option<Contest>) -> Self {
        Self { contest, ..Self::default() }
    }

    fn apply(&mut self, action: Action) {
        self.refusal = match action {
            Action::Load(contest) if self.contest.as_ref() == Some(&contest) => return,
            Action::Load(contest) => return *self = Self::new(Some(contest)),
            Action::SetSecret { rules, secret, computer } => self.set_secret(rules, secret, computer).err(),
            Action::Guess(side, guess) => guess.map(|guess| self.guess(side, guess)).err(),
            Action::Restart => return *self = Self::default(),
        };
        self.entered += 1;
    }

    fn set_secret(
        &mut self,
        rules: Rules,
        secret: Result<Code, CodeError>,
        computer: Option<(Computer, Code)>,
    ) -> Result<(), CodeError> {
        let game = Game::new(rules, secret?)?;
        let duel = match (computer, self.first_set.take()) {
            (Some((_, secret)), _) => Duel::new(Game::new(rules, secret)?, game),
            (None, Some(first_set)) => Duel::new(game, first_set),
            (None, None) => {
                self.first_set = Some(game);
                return Ok(());
            }
        };
        self.contest = Some(Contest { duel, computer: computer.map(|(computer, _)| computer) });
        Ok(())
    }

    fn guess(&mut self, side: Side, guess: Code) {
        let Some(Contest { duel, .. }) = &mut self.contest else { return };
        if duel.standing() == Standing::ToGuess(side) {
            // A guess is refused only when the duel is over, and then it no longer matters.
            let _ = duel.guess(guess);
            let _ = self.early_guesses.pop_front().map(|early| duel.guess(early));
        } else if side == Side::First {
            self.early_guesses.push_back(guess);
        }
    }
}

reducer!(State, Action);
