//! A review in a few figures: par, and what each kind of turn cost.

use guesswork::engine::bulls_cows::Code;
use guesswork::solver::Review;

/// Why a turn cost something. A turn is of the first kind that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnKind {
    /// The same guess had been played before.
    RepeatedGuess,
    /// It could not win, though one secret was left or it was the last turn.
    MissedWin,
    /// It could get only one verdict.
    ToldNothing,
    /// It was the first guess.
    WeakOpening,
    /// An earlier verdict had ruled it out, and had not ruled out the coach's guess.
    IgnoredVerdict,
    /// It split the secrets less well than the coach's guess.
    UnevenSplit,
}

impl TurnKind {
    pub const ALL: [Self; 6] = [
        Self::RepeatedGuess,
        Self::MissedWin,
        Self::ToldNothing,
        Self::WeakOpening,
        Self::IgnoredVerdict,
        Self::UnevenSplit,
    ];

    /// The kind of the turn at `place`, from 0, or `None` if it cost nothing.
    pub fn of(review: &Review, place: usize) -> Option<Self> {
        let judged = &review.turns[place];
        if judged.cost() == 0.0 {
            return None;
        }
        let guess = judged.turn.guess;
        let earlier = &review.turns[..place];
        let could_win = |guess: Code| earlier.iter().all(|earlier| earlier.turn.allows(guess));
        Some(if earlier.iter().any(|earlier| earlier.turn.guess == guess) {
            Self::RepeatedGuess
        } else if judged.left == 1 || judged.last_turn {
            Self::MissedWin
        } else if judged.left_after == judged.left {
            Self::ToldNothing
        } else if place == 0 {
            Self::WeakOpening
        } else if !judged.could_win && could_win(judged.best_guess) {
            Self::IgnoredVerdict
        } else {
            Self::UnevenSplit
        })
    }
}

/// For a game of at least one guess. All figures are in guesses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// What the coach needs on average under these rules.
    pub par: f64,
    /// In the order of [`TurnKind::ALL`]. With par they add up to what these choices need on average.
    pub costs: [f64; TurnKind::ALL.len()],
    /// Whether no figure is an estimate.
    pub exact: bool,
}

impl Summary {
    pub fn of(review: &Review) -> Self {
        let mut costs = [0.0; TurnKind::ALL.len()];
        for (place, judged) in review.turns.iter().enumerate() {
            if let Some(kind) = TurnKind::of(review, place) {
                costs[kind as usize] += judged.cost();
            }
        }
        Self { par: review.par(), costs, exact: review.exact() }
    }
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Rules;
    use guesswork::solver::Coach;

    use super::*;
    use crate::games::round::Origin;
    use crate::test_rounds::{meta, number_round};

    fn review(rules: Rules, moves: &str) -> Review {
        let game = number_round(meta("a", Origin::Free), rules, moves).game;
        Coach::new().review(rules, &game.turns().collect::<Vec<_>>(), drop).unwrap()
    }

    fn kind_of_last(rules: Rules, moves: &str) -> Option<TurnKind> {
        let review = review(rules, moves);
        TurnKind::of(&review, review.turns.len() - 1)
    }

    #[test]
    fn a_costly_turn_is_of_the_first_kind_that_fits() {
        let kind = |moves| kind_of_last(Rules::default(), moves);
        assert_eq!(kind("1234 5678"), None);
        assert_eq!(kind("1234 5678 5678"), Some(TurnKind::RepeatedGuess));
        assert_eq!(kind("1234 1230 1235 5678 1239 1243"), Some(TurnKind::MissedWin));
        assert_eq!(kind("1234 5678 8765"), Some(TurnKind::ToldNothing));
        assert_eq!(kind("1234 1230 1235 5678 4567"), Some(TurnKind::IgnoredVerdict));
        assert_eq!(kind("7365 0123 4567 8901"), Some(TurnKind::UnevenSplit));
    }

    #[test]
    fn the_costs_by_kind_add_up_to_the_reviews() {
        let review = review(Rules::default(), "1234 5678 5678 8765 5678 1234");
        let Summary { costs, .. } = Summary::of(&review);
        assert_eq!(costs[TurnKind::RepeatedGuess as usize], 2.0);
        assert_eq!(costs[TurnKind::ToldNothing as usize], 1.0);
        assert!((costs.iter().sum::<f64>() - review.cost()).abs() < 1e-9);
    }
}
