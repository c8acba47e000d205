//! The state of a game in which the computer guesses and the player gives the verdicts.

use crate::engine::bulls_cows::{Code, CodeError, Rules, Score, Turn, TurnLimit};
use crate::player::contest::Inquiry;

#[derive(Clone)]
pub struct State {
    pub inquiry: Inquiry,
    pub step: Step,
    pub refusal: Option<CodeError>,
    /// Counts actions, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// The computer's guess awaits a verdict.
    Suggested,
    /// The player is typing a guess to use instead.
    Typing,
    /// The player's own guess awaits a verdict.
    Own(Code),
    /// The verdicts contradict each other, and the player has told the secret.
    Revealed(Code),
}

#[derive(Clone)]
pub enum Action {
    /// The game as another tab has left it.
    Load(Inquiry),
    Verdict(Turn),
    Undo,
    TypeGuess,
    OwnGuess(Result<Code, CodeError>),
    Reveal(Result<Code, CodeError>),
    Restart(Rules),
}

impl State {
    pub fn new(inquiry: Inquiry) -> Self {
        Self { inquiry, step: Step::Suggested, refusal: None, entered: 0 }
    }

    /// A game on paper may go on for as long as it likes, so there is no turn limit.
    pub fn start(rules: Rules) -> Self {
        Self::new(Inquiry { rules: Rules { limit: TurnLimit::Unlimited, ..rules }, turns: Vec::new() })
    }

    fn apply(&mut self, action: Action) {
        let step = match action {
            Action::Load(inquiry) if inquiry == self.inquiry => return,
            Action::Load(inquiry) => return *self = Self::new(inquiry),
            Action::Verdict(turn) => {
                self.inquiry.turns.push(turn);
                Ok(Step::Suggested)
            }
            Action::Undo => {
                if !matches!(self.step, Step::Typing | Step::Own(_)) {
                    self.inquiry.turns.pop();
                }
                Ok(Step::Suggested)
            }
            Action::TypeGuess => Ok(Step::Typing),
            Action::OwnGuess(guess) => guess.map(Step::Own),
            Action::Reveal(secret) => secret.map(Step::Revealed),
            Action::Restart(rules) => return *self = Self::start(rules),
        };
        (self.step, self.refusal) = (step.unwrap_or(self.step), step.err());
        self.entered += 1;
    }

    /// Whether the last guess won, and no verdict before it says otherwise.
    pub fn found(&self) -> bool {
        let turns = &self.inquiry.turns;
        turns.last().is_some_and(|last| last.wins() && turns.iter().all(|turn| turn.allows(last.guess)))
    }

    /// Once the secret is revealed: the place of each wrong turn, and that turn as it should have been.
    pub fn wrong_verdicts(&self) -> Vec<(usize, Turn)> {
        let Step::Revealed(secret) = self.step else { return Vec::new() };
        let wrong = self.inquiry.turns.iter().enumerate().filter(|(_, turn)| !turn.allows(secret));
        wrong
            .map(|(index, &Turn { guess, .. })| (index, Turn { guess, score: Score::of(secret, guess) }))
            .collect()
    }
}

reducer!(State, Action);
