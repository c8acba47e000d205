//! The score for a player's choices, with luck left out. More is better.
//!
//! It is the guesses that perfect play needs on average, as a percentage of those that the choices would.

use guesswork::engine::bulls_cows::{Length, Rules, Zero};
use guesswork::solver::Review;

pub const PERFECT: u32 = 100;

/// For a game of at least one guess.
pub fn of_game(review: &Review) -> u32 {
    percentage(review.par(), review.par() + review.cost())
}

/// For games that took `guesses` each on average, once their luck is taken out.
pub fn of_luckless_guesses(rules: Rules, guesses: f64) -> u32 {
    percentage(par(rules), guesses)
}

fn percentage(par: f64, guesses: f64) -> u32 {
    ((par / guesses * 100.0).round() as u32).min(PERFECT)
}

/// The least total over the number of secrets, so that a score can be shown without starting the coach.
fn par(rules: Rules) -> f64 {
    match (rules.length, rules.zero) {
        (Length::Four, Zero::Anywhere) => 26_274.0 / 5040.0,
        (Length::Four, Zero::NotFirst) => 23_283.0 / 4536.0,
        (Length::Four, Zero::Never) => 14_914.0 / 3024.0,
        (Length::Three, Zero::Anywhere) => 3575.0 / 720.0,
        (Length::Three, Zero::NotFirst) => 3151.0 / 648.0,
        (Length::Three, Zero::Never) => 2337.0 / 504.0,
        (Length::Five, _) => 172_058.0 / 30_240.0,
    }
}

#[cfg(test)]
mod tests {
    use guesswork::solver::{Coach, book};

    use super::*;
    use crate::games::round::Origin;
    use crate::test_rounds::{meta, number_round};

    #[test]
    fn par_is_the_coachs_own_under_every_kind_of_code() {
        for (rules, _) in book::shelves() {
            let advice = Coach::new().advise(rules, &[], drop).unwrap();
            assert_eq!(par(rules), f64::from(advice.total) / f64::from(advice.left));
        }
    }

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
        let score = |guesses| of_luckless_guesses(Rules::default(), guesses);
        assert_eq!([0.02, 5.22, 6.22, 11.0].map(score), [100, 100, 84, 47]);
    }
}
