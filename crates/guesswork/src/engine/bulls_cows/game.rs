//! One game of Bulls and Cows.

use super::{Code, CodeError, Rules, Score, Turn};
use crate::engine::{Entropy, Outcome};

/// The rules, the secret and the guesses so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    guesses: Vec<Code>,
    given_up: bool,
}

/// Why a guess was refused. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    /// The game has ended.
    Over,
    /// The rules of this game do not allow the code.
    Illegal(CodeError),
}

impl Game {
    /// A game with no guesses yet.
    ///
    /// # Errors
    ///
    /// If `rules` do not allow `secret`.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check(secret).map(|secret| Self::start(rules, secret))
    }

    /// A game whose secret is drawn uniformly.
    pub fn draw(rules: Rules, entropy: &mut impl Entropy) -> Self {
        Self::start(rules, rules.draw(entropy))
    }

    fn start(rules: Rules, secret: Code) -> Self {
        Self { rules, secret, guesses: Vec::new(), given_up: false }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to find.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The guesses, oldest first.
    pub fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    /// The guesses with their verdicts, oldest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> + ExactSizeIterator {
        self.guesses.iter().map(|&guess| Turn { guess, score: Score::of(self.secret, guess) })
    }

    /// Takes a turn. Repeating an earlier guess is allowed, and counts.
    ///
    /// # Errors
    ///
    /// If the game has ended, or its rules do not allow `guess`.
    pub fn guess(&mut self, guess: Code) -> Result<Score, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.guesses.push(self.rules.check(guess).map_err(GuessError::Illegal)?);
        Ok(Score::of(self.secret, guess))
    }

    /// Takes a turn against a devious opponent, who first moves the secret to wherever the guess
    /// leaves the most secrets possible. No earlier verdict changes.
    ///
    /// # Errors
    ///
    /// As for [`guess`](Self::guess).
    pub fn guess_against_devious(
        &mut self,
        guess: Code,
        entropy: &mut impl Entropy,
    ) -> Result<Score, GuessError> {
        let earlier: Vec<Turn> = self.turns().collect();
        self.guess(guess)?;
        if let Some(secret) = dodge(self.rules, earlier, guess, entropy) {
            self.secret = secret;
        }
        Ok(Score::of(self.secret, guess))
    }

    /// Ends the game as a loss, unless it has already ended.
    pub fn give_up(&mut self) {
        self.given_up |= self.outcome().is_none();
    }

    /// Whether it ended by [`give_up`](Self::give_up).
    pub fn given_up(&self) -> bool {
        self.given_up
    }

    /// How it ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.guesses.last() == Some(&self.secret) {
            Some(Outcome::Won)
        } else if self.given_up || Some(self.guesses.len()) == self.rules.limit.turns() {
            Some(Outcome::Lost)
        } else {
            None
        }
    }
}

/// A secret that fits `turns`, drawn from those of the losing verdict on `guess` that leaves the most.
/// Of equal verdicts it takes the lowest, which helps least. `None` if only `guess` itself fits.
fn dodge(rules: Rules, mut turns: Vec<Turn>, guess: Code, entropy: &mut impl Entropy) -> Option<Code> {
    let mut worst = None;
    let mut most_left = 0;
    for turn in rules.scores().map(|score| Turn { guess, score }).filter(|turn| !turn.wins()) {
        turns.push(turn);
        let left = rules.secrets_after(&turns).count();
        turns.pop();
        if left > most_left {
            worst = Some(turn);
            most_left = left;
        }
    }
    turns.push(worst?);
    rules.secrets_after(&turns).nth(entropy.below(most_left as u32) as usize)
}

debug_as_error!(GuessError);
