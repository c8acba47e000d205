//! A review in a few figures: the guesses with luck taken out, and what each kind of turn cost.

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
    pub guesses: usize,
    /// What the coach needs on average under these rules.
    pub par: f64,
    /// What these choices need on average, which is par and all the costs. A game that was not won counts
    /// as if the coach had finished it.
    pub luckless_guesses: f64,
    /// In the order of [`TurnKind::ALL`].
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
        Self {
            guesses: review.turns.len(),
            par: review.par(),
            luckless_guesses: review.par() + review.cost(),
            costs,
            exact: review.exact(),
        }
    }

    pub fn cost_of(&self, kind: TurnKind) -> f64 {
        self.costs[kind as usize]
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
    fn the_costs_by_kind_are_what_lies_between_par_and_the_luckless_guesses() {
        let summary = Summary::of(&review(Rules::default(), "1234 5678 5678 8765 5678 1234"));
        assert_eq!(summary.cost_of(TurnKind::RepeatedGuess), 2.0);
        assert_eq!(summary.cost_of(TurnKind::ToldNothing), 1.0);
        let costs: f64 = summary.costs.iter().sum();
        assert!((summary.par + costs - summary.luckless_guesses).abs() < 1e-9);
    }
}
