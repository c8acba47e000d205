//! The coach's figures in a child's terms: stars for a choice, a word for luck, and the reason.

use guesswork::solver::{Price, TurnReview};

use super::split::Split;

/// A choice that cost less than this many guesses is nearly as good as the best, to a person.
pub const NOTICEABLE_COST: f64 = 0.1;

/// Luck of less than this many guesses, either way, is not worth a word.
const NOTICEABLE_LUCK: f64 = 0.5;

/// How good a choice was, whatever verdict came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    Wasted,
    Weak,
    Good,
    Best,
}

impl Rating {
    pub const MOST_STARS: usize = 3;

    /// The rating of a guess at this price, in the position that `judged` was played in.
    pub fn of(price: Price, judged: &TurnReview) -> Self {
        if judged.last_turn {
            return if price.can_win { Self::Best } else { Self::Wasted };
        }
        let cost = judged.cost_of(price);
        if cost == 0.0 {
            Self::Best
        } else if cost < NOTICEABLE_COST {
            Self::Good
        } else if cost < 1.0 {
            Self::Weak
        } else {
            Self::Wasted
        }
    }

    pub fn stars(self) -> usize {
        match self {
            Self::Wasted => 0,
            Self::Weak => 1,
            Self::Good => 2,
            Self::Best => Self::MOST_STARS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Bad,
    Even,
    Good,
}

impl Luck {
    pub fn of(added_guesses: f64) -> Self {
        if added_guesses <= -NOTICEABLE_LUCK {
            Self::Good
        } else if added_guesses >= NOTICEABLE_LUCK {
            Self::Bad
        } else {
            Self::Even
        }
    }
}

/// Why the coach's guess is better than another, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    FoundTheOnlySecret,
    MissedTheOnlySecret,
    CanWinOnLastTurn,
    CannotWinOnLastTurn,
    AsGood,
    /// The estimates cannot tell it from the coach's guess.
    SeemsAsGood,
    TellsNothing,
    SmallerWorstCase,
    CoachCanWin,
    MoreGroups,
    EvenerGroups,
    /// Nothing in the groups' sizes shows it: the difference lies in the guesses after them.
    EasierGroups,
}

impl Reason {
    /// The plainest thing that is true of the two splits.
    pub fn of(split: &Split, price: Price, coachs: &Split, judged: &TurnReview) -> Self {
        if judged.left == 1 {
            if split.can_win() { Self::FoundTheOnlySecret } else { Self::MissedTheOnlySecret }
        } else if judged.last_turn {
            if split.can_win() { Self::CanWinOnLastTurn } else { Self::CannotWinOnLastTurn }
        } else if judged.cost_of(price) == 0.0 {
            if judged.exact && price.exact { Self::AsGood } else { Self::SeemsAsGood }
        } else if split.groups() == 1 {
            Self::TellsNothing
        } else if coachs.largest() < split.largest() {
            Self::SmallerWorstCase
        } else if coachs.can_win() && !split.can_win() {
            Self::CoachCanWin
        } else if coachs.groups() > split.groups() {
            Self::MoreGroups
        } else if coachs.total_left() < split.total_left() {
            Self::EvenerGroups
        } else {
            Self::EasierGroups
        }
    }
}
