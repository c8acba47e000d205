//! The guesses that the coach needs on average, so that a score can be shown without starting it.

use guesswork::engine::bulls_cows::{Rules, TurnLimit};

use crate::links::rules_name::rules_name;

/// `cargo run --release --example par` writes it.
const TABLE: &str = include_str!("par.tsv");

/// `None` for rules that the page does not offer.
pub fn of(rules: Rules) -> Option<f64> {
    let start = line_start(rules);
    let thousandths: u16 = TABLE.lines().find_map(|line| line.strip_prefix(&start))?.parse().ok()?;
    Some(f64::from(thousandths) / 1000.0)
}

/// The table's line for `rules`, whose secrets take `guesses` on average.
pub fn line(rules: Rules, guesses: f64) -> String {
    format!("{}{}\n", line_start(rules), (guesses * 1000.0).round() as u16)
}

/// The turn limit does not change par.
fn line_start(rules: Rules) -> String {
    format!("{}\t", rules_name(Rules { limit: TurnLimit::Unlimited, ..rules }))
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Highest;
    use guesswork::solver::{Coach, book};

    use super::*;

    #[test]
    fn par_is_the_coachs_own_wherever_it_has_a_book() {
        for (rules, name) in book::paths() {
            let advice = Coach::new().advise(rules, &[], drop).unwrap();
            let line = line(rules, f64::from(advice.total) / f64::from(advice.left));
            assert!(TABLE.contains(&line), "{name}: run the example `par`");
        }
    }

    #[test]
    fn par_is_known_for_the_offered_rules_whatever_their_limit() {
        // 26,274 guesses for 5,040 secrets.
        for limit in TurnLimit::ALL {
            assert_eq!(of(Rules { limit, ..Rules::default() }), Some(5.213));
        }
        assert_eq!(of(Rules { highest: Highest::Seven, ..Rules::default() }), None);
    }
}
