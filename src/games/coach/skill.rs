//! The score for a player's choices, with luck left out. More is better.
//!
//! It is the guesses that perfect play needs on average, as a percentage of those that the choices would.

use guesswork::engine::bulls_cows::{Highest, Rules, Zero};
use guesswork::solver::Review;

pub const PERFECT: u32 = 100;

/// For a game of at least one guess.
pub fn of_game(review: &Review) -> u32 {
    percentage(review.par(), review.par() + review.cost())
}

/// For games that took `guesses` each on average, once their luck is taken out.
/// `None` for rules that the page does not offer.
pub fn of_luckless_guesses(rules: Rules, guesses: f64) -> Option<u32> {
    Some(percentage(par(rules)?, guesses))
}

fn percentage(par: f64, guesses: f64) -> u32 {
    ((par / guesses * 100.0).round() as u32).min(PERFECT)
}

/// The guesses that the coach needs on average, so that a score can be shown without starting it.
/// `None` for rules that the page does not offer.
pub fn par(rules: Rules) -> Option<f64> {
    // In thousandths, for three, four and five places.
    let by_length: [u16; 3] = match (rules.zero, rules.highest, rules.repeats) {
        (Zero::Anywhere, Highest::Nine, false) => [4965, 5213, 5678],
        (Zero::Anywhere, Highest::Nine, true) => [5242, 5563, 6037],
        (Zero::NotFirst, Highest::Nine, false) => [4863, 5133, 5571],
        (Zero::NotFirst, Highest::Nine, true) => [5137, 5470, 5985],
        (Zero::Never, Highest::Nine, false) => [4637, 4932, 5417],
        (Zero::Never, Highest::Nine, true) => [4933, 5284, 5747],
        (Zero::Never, Highest::Eight, false) => [4313, 4653, 5126],
        (Zero::Never, Highest::Eight, true) => [4607, 4998, 5443],
        (Zero::Never, Highest::Six, false) => [3633, 4017, 4769],
        (Zero::Never, Highest::Six, true) => [3954, 4340, 4722],
        _ => return None,
    };
    Some(f64::from(by_length[rules.length.digits() - 3]) / 1000.0)
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Length;
    use guesswork::solver::Coach;

    use super::*;
    use crate::games::round::Origin;
    use crate::test_rounds::{meta, number_round};

    #[test]
    fn par_is_the_coachs_own_under_every_kind_of_code() {
        let mut wrong = Vec::new();
        for rules in every_kind_of_code() {
            let Some(par) = par(rules) else { continue };
            let advice = Coach::new().advise(rules, &[], drop).unwrap();
            let coachs = f64::from(advice.total) / f64::from(advice.left);
            // An estimate moves a little with the search. This much is one point of the score.
            if (par - coachs).abs() > if advice.exact { 0.000_51 } else { 0.06 } {
                wrong.push((rules, coachs));
            }
        }
        assert_eq!(wrong, []);
    }

    fn every_kind_of_code() -> Vec<Rules> {
        let mut kinds = Vec::new();
        for length in [Length::Three, Length::Four, Length::Five] {
            for zero in Zero::ALL {
                for highest in Highest::ALL {
                    let rules = Rules { length, zero, highest, ..Rules::default() };
                    kinds.extend([rules, Rules { repeats: true, ..rules }]);
                }
            }
        }
        kinds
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
        let score = |guesses| of_luckless_guesses(Rules::default(), guesses).unwrap();
        assert_eq!([0.02, 5.22, 6.22, 11.0].map(score), [100, 100, 84, 47]);
    }
}
