//! The score for a player's choices, with luck left out. More is better.
//!
//! It is the guesses that perfect play needs on average, as a percentage of those that the choices would.

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::Review;

use super::par;

pub const PERFECT: u32 = 100;

/// For a game of at least one guess.
pub fn of_game(review: &Review) -> u32 {
    percentage(review.par(), review.par() + review.cost())
}

/// For games that took `guesses` each on average, once their luck is taken out.
/// `None` for rules that the page does not offer.
pub fn of_luckless_guesses(rules: Rules, guesses: f64) -> Option<u32> {
    Some(percentage(par::of(rules)?, guesses))
}

fn percentage(par: f64, guesses: f64) -> u32 {
    ((par / guesses * 100.0).round() as u32).min(PERFECT)
}

#[cfg(test)]
mod tests {
    use guesswork::solver::Coach;

    use super::*;
    use crate::games::round::Origin;
    use crate::test_rounds::{meta, number_round};

    #[test]
    fn each_wasted_guess_lowers_the_score_and_luck_leaves_it_alone() {
        let score = |moves| {
            let game = number_round(meta("a", Origin::Free), Rules::default(), moves).game;
            of_game(&Coach::new().review(game.rules(), &game.turns().collect::<Vec<_>>(), drop).unwrap())
        };
        // 5.21 / 6.21 and 5.21 / 7.21.
        let games = ["1234 1234", "1234 5678!", "1234 5678 5678!", "1234 5678 5678 5678!"];
        assert_eq!(games.map(score), [100, 100, 84, 72]);
    }

    #[test]
    fn fewer_luckless_guesses_score_more_and_never_above_perfect() {
        let score = |guesses| of_luckless_guesses(Rules::default(), guesses).unwrap();
        assert_eq!([0.02, 5.22, 6.22, 11.0].map(score), [100, 100, 84, 47]);
    }
}
