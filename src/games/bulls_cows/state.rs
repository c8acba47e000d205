//! The state of the Bulls and Cows board.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Code, CodeError, Turn};
use guesswork_storage::{Reducer, SavedReducer};

use crate::games::memo::Memo;
use crate::games::round::{BullsCowsRound, Moment, Origin, Round};

/// The step of a hint that says what follows from the verdicts.
pub const DEDUCTION_STEP: u8 = 2;

/// The steps of a hint: how many secrets are left, what follows, and the best guess.
pub const HINT_STEPS: u8 = 3;

#[derive(Clone, Debug)]
pub struct State {
    pub round: BullsCowsRound,
    /// Why the last thing entered was not a guess.
    pub refusal: Option<CodeError>,
    /// A whole guess that has been typed and not yet entered.
    pub draft: Option<Code>,
    /// How many times Hint has been pressed. It is 0 while the hint is closed.
    pub hint_step: u8,
    /// The places of the turns from which the coach's deduction follows.
    proof: Vec<usize>,
    /// Counts things entered on this page, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The field has been edited, which ends any refusal.
    Draft(Option<Code>),
    /// The seed is for a devious opponent.
    Enter {
        guess: Result<Code, CodeError>,
        seed: u64,
        now: Moment,
    },
    Memo(Memo),
    Hint,
    /// The hint's code has loaded. One that never shows is no help.
    HintShown,
    /// The coach has replied, with the places of the turns that prove its deduction.
    ProofArrived(Vec<usize>),
    CloseHint,
    GiveUp(Moment),
    /// The history has this ending for a round.
    Recorded(Box<Round>),
}

/// A guess that an earlier verdict rules out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contradiction {
    pub guess: Code,
    /// The first turn that rules it out.
    pub earlier: Turn,
    /// That turn's number, from 1.
    pub number: usize,
}

impl State {
    pub fn new(round: BullsCowsRound) -> Self {
        Self { round, refusal: None, draft: None, hint_step: 0, proof: Vec::new(), entered: 0 }
    }

    /// The places of the turns that the hint cites at its present step.
    pub fn cited(&self) -> &[usize] {
        if self.hint_step >= DEDUCTION_STEP { &self.proof } else { &[] }
    }

    /// What rules out the guess being typed, or else the latest guess.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let mut turns: Vec<Turn> = self.round.game.turns().collect();
        let guess = match self.draft {
            Some(draft) => draft,
            None => turns.pop()?.guess,
        };
        let place = turns.iter().position(|turn| !turn.allows(guess))?;
        Some(Contradiction { guess, earlier: turns[place], number: place + 1 })
    }

    fn guess(&mut self, guess: Code, seed: u64, now: Moment) {
        self.draft = None;
        self.hint_step = 0;
        self.proof.clear();
        if Round::BullsCows(self.round.clone()).untouched() {
            self.round.meta.begin_on(now.date);
        }
        let BullsCowsRound { meta, game, .. } = &mut self.round;
        // It cannot be refused: the game is not over, and the field has checked it against the rules.
        let _ = match meta.origin {
            Origin::Devious => game.guess_against_devious(guess, &mut Seeded::new(seed)),
            _ => game.guess(guess),
        };
        if game.outcome().is_some() {
            meta.ended = Some(now);
        }
    }

    /// The ending in the history stands, if this board has another.
    fn follow_history(&mut self, recorded: Round) {
        if Round::BullsCows(self.round.clone()).clashes_with(&recorded)
            && let Round::BullsCows(recorded) = recorded
        {
            *self = Self::new(recorded);
        }
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Recorded(recorded) => self.follow_history(*recorded),
            // Nothing else changes a game that is over.
            _ if self.round.game.outcome().is_some() => {}
            Action::Draft(draft) => {
                self.draft = draft;
                self.refusal = None;
            }
            Action::Enter { guess, seed, now } => {
                self.entered += 1;
                self.refusal = guess.err();
                if let Ok(guess) = guess {
                    self.guess(guess, seed, now);
                }
            }
            Action::Memo(memo) => self.round.memo = memo,
            Action::Hint => self.hint_step = HINT_STEPS.min(self.hint_step + 1),
            Action::HintShown => self.round.meta.helped = true,
            Action::ProofArrived(proof) => self.proof = proof,
            Action::CloseHint => self.hint_step = 0,
            Action::GiveUp(now) => {
                self.refusal = None;
                self.hint_step = 0;
                self.round.game.give_up();
                self.round.meta.ended = Some(now);
            }
        }
    }
}

impl SavedReducer for State {
    type Saved = Round;

    fn saved(&self) -> Option<Round> {
        Some(Round::BullsCows(self.round.clone()))
    }
}
