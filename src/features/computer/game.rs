//! A game in which the computer guesses, and the player gives the verdicts.

use guesswork::engine::bulls_cows::{Code, Rules, Score, Turn, TurnLimit};
use guesswork_storage::Saved;
use serde::{Deserialize, Serialize};

use crate::saved_form;

/// Guesses at a secret that only the player knows, with the player's verdicts, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComputerGuessing {
    #[serde(with = "saved_form")]
    pub rules: Rules,
    #[serde(with = "saved_form")]
    pub turns: Vec<Turn>,
    pub step: Step,
}

/// What comes after the last verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// The computer's guess awaits a verdict.
    #[default]
    Suggested,
    /// The player is typing a guess to use instead.
    Typing,
    /// The player's own guess awaits a verdict.
    Own(#[serde(with = "saved_form")] Code),
    /// The verdicts contradict each other, and the player has told the secret.
    Revealed(#[serde(with = "saved_form")] Code),
}

/// A verdict that does not fit the revealed secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongVerdict {
    /// Among the game's turns.
    pub index: usize,
    /// The turn as it should have been.
    pub corrected: Turn,
}

impl ComputerGuessing {
    /// A game on paper may go on for as long as it likes, so there is no turn limit.
    pub fn new(rules: Rules) -> Self {
        let rules = Rules { limit: TurnLimit::Unlimited, ..rules };
        Self { rules, turns: Vec::new(), step: Step::default() }
    }

    pub fn has_usual_rules(&self) -> bool {
        self.rules == Self::new(Rules::default()).rules
    }

    pub fn begun(&self) -> bool {
        !self.turns.is_empty() || self.step != Step::Suggested
    }

    /// Whether the last guess won, and no verdict before it says otherwise.
    pub fn found(&self) -> bool {
        let turns = &self.turns;
        turns.last().is_some_and(|last| last.wins() && turns.iter().all(|turn| turn.allows(last.guess)))
    }

    pub fn over(&self) -> bool {
        self.found() || matches!(self.step, Step::Revealed(_))
    }

    /// How many secrets fit every verdict.
    pub fn secrets_left(&self) -> usize {
        self.rules.secrets_after(&self.turns).count()
    }

    /// There are none until the secret is revealed.
    pub fn wrong_verdicts(&self) -> Vec<WrongVerdict> {
        let Step::Revealed(secret) = self.step else { return Vec::new() };
        let mut wrong = Vec::new();
        for (index, turn) in self.turns.iter().enumerate() {
            if !turn.allows(secret) {
                let corrected = Turn { guess: turn.guess, score: Score::of(secret, turn.guess) };
                wrong.push(WrongVerdict { index, corrected });
            }
        }
        wrong
    }

    /// Puts the wrong verdicts right, so that the game can go on, and gives those that it has changed.
    pub fn mend(&mut self) -> Vec<WrongVerdict> {
        let mut mended = self.wrong_verdicts();
        for wrong in &mended {
            self.turns[wrong.index] = wrong.corrected;
        }
        // A guess that was the secret all along ends the game there.
        if let Some(won) = self.turns.iter().position(|turn| turn.wins()) {
            self.turns.truncate(won + 1);
            mended.retain(|wrong| wrong.index <= won);
        }
        self.step = Step::Suggested;
        mended
    }
}

impl Saved for ComputerGuessing {
    const KIND: &'static str = "computer-guessing";

    fn is_valid(&self) -> bool {
        let mut codes: Vec<Code> = self.turns.iter().map(|turn| turn.guess).collect();
        if let Step::Own(code) | Step::Revealed(code) = self.step {
            codes.push(code);
        }
        codes.into_iter().all(|code| self.rules.check(code).is_ok())
    }
}
