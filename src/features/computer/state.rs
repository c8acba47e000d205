//! The state of a game in which the computer guesses and the player gives the verdicts.

use guesswork::engine::bulls_cows::{Code, CodeError, Rules, Turn};
use guesswork_storage::{Reducer, SavedReducer};

use super::game::{ComputerGuessing, Step, WrongVerdict};

#[derive(Clone, Debug)]
pub struct State {
    pub game: ComputerGuessing,
    pub refusal: Option<CodeError>,
    /// The verdicts that the last action put right.
    pub mended: Vec<WrongVerdict>,
    /// Counts actions, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// They can be changed until the first verdict.
    Rules(Rules),
    Verdict(Turn),
    /// Takes back the last thing entered. Once the secret has shown which verdicts were wrong, it mends those.
    Undo,
    /// Takes back the secret, which may have been mistyped, and leaves the verdicts as they are.
    RetypeSecret,
    /// The field has been edited, which ends any refusal.
    Edit,
    TypeGuess,
    OwnGuess(Result<Code, CodeError>),
    Reveal(Result<Code, CodeError>),
    Restart,
    /// The player has come from another screen. An end screen outlives a reload, but not such a trip.
    Arrive,
}

impl State {
    pub fn new(game: ComputerGuessing) -> Self {
        Self { game, refusal: None, mended: Vec::new(), entered: 0 }
    }

    /// Just after mending every verdict is known to be right, so a second tap must not take one.
    pub fn can_undo(&self) -> bool {
        self.game.begun() && self.mended.is_empty()
    }

    fn undo(&mut self) {
        let mut mended = Vec::new();
        match self.game.step {
            Step::Suggested => {
                self.game.turns.pop();
            }
            Step::Typing | Step::Own(_) => {}
            Step::Revealed(_) => mended = self.game.mend(),
        }
        self.enter(Ok(Step::Suggested));
        self.mended = mended;
    }

    fn restart(&mut self) {
        *self = Self::new(ComputerGuessing::new(self.game.rules));
    }

    /// Goes on to `step`, or stays and says why the code that it needed was refused.
    fn enter(&mut self, step: Result<Step, CodeError>) {
        self.entered += 1;
        self.mended.clear();
        self.refusal = step.err();
        if let Ok(step) = step {
            self.game.step = step;
        }
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Rules(rules) => {
                let fresh = ComputerGuessing::new(rules);
                if self.game.turns.is_empty() && fresh.rules != self.game.rules {
                    *self = Self::new(fresh);
                }
            }
            Action::Verdict(turn) => {
                self.game.turns.push(turn);
                self.enter(Ok(Step::Suggested));
            }
            Action::Undo => {
                if self.can_undo() {
                    self.undo();
                }
            }
            Action::RetypeSecret => self.enter(Ok(Step::Suggested)),
            Action::Edit => self.refusal = None,
            Action::TypeGuess => self.enter(Ok(Step::Typing)),
            Action::OwnGuess(guess) => self.enter(guess.map(Step::Own)),
            Action::Reveal(secret) => self.enter(secret.map(Step::Revealed)),
            Action::Restart => self.restart(),
            Action::Arrive => {
                if self.game.over() {
                    self.restart();
                }
            }
        }
    }
}

impl SavedReducer for State {
    type Saved = ComputerGuessing;

    fn saved(&self) -> Option<ComputerGuessing> {
        if self.game.begun() { Some(self.game.clone()) } else { None }
    }
}
