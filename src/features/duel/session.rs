//! A duel as it is saved: Bulls and Cows with two sides, against a friend or the computer.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{Duel, Game, Rules, Side, Standing};
use guesswork::solver::Strength;
use serde::{Deserialize, Serialize};

use crate::games::memo::Memo;
use crate::saved_form;

/// The computer as the second player of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    #[serde(with = "saved_form")]
    pub strength: Strength,
    /// Makes its choices repeatable, so that a reload does not change them.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelSession {
    #[serde(with = "saved_form")]
    pub duel: Duel,
    /// `None` when two people play.
    pub computer: Option<Computer>,
    /// Each side's own, the first player's first.
    #[serde(with = "saved_form")]
    pub memos: [Memo; 2],
}

/// How far a duel has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DuelStage {
    /// The first of two people has set this game for the second. Its rules are the duel's.
    OneSecretSet(#[serde(with = "saved_form")] Game),
    Begun(DuelSession),
}

impl DuelSession {
    pub fn new(duel: Duel, computer: Option<Computer>) -> Self {
        Self { duel, computer, memos: Default::default() }
    }

    pub fn rules(&self) -> Rules {
        self.duel.game(Side::First).rules()
    }

    pub fn memo(&self, side: Side) -> Memo {
        self.memos[side as usize]
    }

    pub fn set_memo(&mut self, side: Side, memo: Memo) {
        self.memos[side as usize] = memo;
    }

    pub fn guesses_of(&self, side: Side) -> usize {
        self.duel.game(side).guesses().len()
    }

    /// The second side, if neither has guessed yet.
    pub fn last_to_guess(&self) -> Side {
        if self.guesses_of(Side::First) > self.guesses_of(Side::Second) { Side::First } else { Side::Second }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer.is_some() && self.duel.standing() == Standing::ToGuess(Side::Second)
    }

    /// How it ended for the people who played.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.duel.standing() {
            Standing::ToGuess(_) => None,
            Standing::Winner(Side::Second) if self.computer.is_some() => Some(Outcome::Lost),
            Standing::Winner(_) => Some(Outcome::Won),
            Standing::Draw => Some(Outcome::Lost),
        }
    }

    /// The side whose guess the keys would enter, until the duel is over.
    pub fn at_the_keys(&self) -> Option<Side> {
        let Standing::ToGuess(side) = self.duel.standing() else { return None };
        Some(if self.computer.is_some() { Side::First } else { side })
    }

    pub fn over(&self) -> bool {
        self.outcome().is_some()
    }
}

impl DuelStage {
    pub fn rules(&self) -> Rules {
        match self {
            Self::OneSecretSet(game) => game.rules(),
            Self::Begun(session) => session.rules(),
        }
    }

    pub fn over(&self) -> bool {
        matches!(self, Self::Begun(session) if session.over())
    }
}
