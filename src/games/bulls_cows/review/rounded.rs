//! A review's figures as they are shown, rounded so that they still add up.

use guesswork::solver::{Review, TurnReview};

use crate::i18n::Hundredths;

/// The guesses that choice and luck added.
#[derive(Clone, Copy)]
pub struct Rounded {
    pub cost: Hundredths,
    pub luck: Hundredths,
}

impl Rounded {
    /// Luck is what the other figures leave over once they are rounded.
    pub fn of_turn(judged: &TurnReview) -> Self {
        let Hundredths(cost) = Hundredths::of(judged.cost());
        let Hundredths(before) = Hundredths::of(judged.needed_before());
        let Hundredths(after) = Hundredths::of(judged.needed_after());
        Self { cost: Hundredths(cost), luck: Hundredths(100 + after - before - cost) }
    }

    pub fn of_game(review: &Review) -> Self {
        let mut sum = Self { cost: Hundredths(0), luck: Hundredths(0) };
        for turn in review.turns.iter().map(Self::of_turn) {
            sum.cost.0 += turn.cost.0;
            sum.luck.0 += turn.luck.0;
        }
        sum
    }
}
