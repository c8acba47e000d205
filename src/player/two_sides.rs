//! Bulls and Cows with two sides: against a friend or the computer, or with the computer guessing.

use super::memo::Memo;
use crate::engine::bulls_cows::{Code, Duel, Game, Rules, Score, Side, Standing, Turn, TurnLimit};
use crate::solver::Strength;

/// The computer as the second player of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub strength: Strength,
    /// Makes its choices repeatable, so that a reload does not change them.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelSession {
    pub duel: Duel,
    /// `None` when two people play.
    pub computer: Option<Computer>,
    /// Each side's own, the first player's first.
    pub memos: [Memo; 2],
}

/// How far a duel has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelStage {
    /// The first of two people has set this game for the second. Its rules are the duel's.
    OneSecretSet(Game),
    Begun(DuelSession),
}

/// Guesses at a secret that only the player knows, with the player's verdicts, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerGuessing {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    pub step: Step,
}

/// What comes after the last verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    /// The computer's guess awaits a verdict.
    #[default]
    Suggested,
    /// The player is typing a guess to use instead.
    Typing,
    /// The player's own guess awaits a verdict.
    Own(Code),
    /// The verdicts contradict each other, and the player has told the secret.
    Revealed(Code),
}

impl DuelSession {
    /// The side whose guess the keys would enter, until the duel is over.
    pub fn at_the_keys(&self) -> Option<Side> {
        let Standing::ToGuess(side) = self.duel.standing() else { return None };
        Some(if self.computer.is_some() { Side::First } else { side })
    }

    pub fn over(&self) -> bool {
        !matches!(self.duel.standing(), Standing::ToGuess(_))
    }
}

impl DuelStage {
    pub fn over(&self) -> bool {
        matches!(self, Self::Begun(session) if session.over())
    }
}

impl ComputerGuessing {
    /// A game on paper may go on for as long as it likes, so there is no turn limit.
    pub fn new(rules: Rules) -> Self {
        let rules = Rules { limit: TurnLimit::Unlimited, ..rules };
        Self { rules, turns: Vec::new(), step: Step::default() }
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

    /// Once the secret is revealed: the place of each wrong turn, and that turn as it should have been.
    pub fn wrong_verdicts(&self) -> Vec<(usize, Turn)> {
        let Step::Revealed(secret) = self.step else { return Vec::new() };
        let wrong = self.turns.iter().enumerate().filter(|(_, turn)| !turn.allows(secret));
        wrong
            .map(|(index, &Turn { guess, .. })| (index, Turn { guess, score: Score::of(secret, guess) }))
            .collect()
    }
}
