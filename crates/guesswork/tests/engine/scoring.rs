//! Verdicts, against a second scorer and against known totals.

use std::collections::BTreeMap;

use guesswork::engine::bulls_cows::{Code, Length, Rules, Score, Zero};

use crate::support::{code, number_game, rules};

/// Compares every place with every place.
fn naive(secret: &[u8], guess: &[u8]) -> Score {
    let mut score = Score { bulls: 0, cows: 0 };
    for (here, hidden) in secret.iter().enumerate() {
        for (there, guessed) in guess.iter().enumerate() {
            score.bulls += u8::from(hidden == guessed && here == there);
            score.cows += u8::from(hidden == guessed && here != there);
        }
    }
    score
}

#[test]
fn b3_all_pairs_of_codes_score_as_a_naive_scorer_has_it() {
    for (length, count) in [(Length::Four, 5040), (Length::Three, 720)] {
        let codes: Vec<Code> = rules(length, Zero::Anywhere).codes().collect();
        assert_eq!(codes.len(), count);
        for &secret in &codes {
            for &guess in &codes {
                assert_eq!(
                    Score::of(secret, guess),
                    naive(secret.digits(), guess.digits()),
                    "{secret} {guess}"
                );
            }
        }
    }
}

fn class_sizes(rules: Rules, guess: Code) -> BTreeMap<Score, usize> {
    let mut sizes = BTreeMap::new();
    rules.codes().for_each(|secret| *sizes.entry(Score::of(secret, guess)).or_default() += 1);
    sizes
}

#[test]
fn a_first_guess_gives_the_known_class_sizes() {
    let sizes: Vec<usize> = class_sizes(Rules::default(), code("0123")).into_values().collect();
    assert_eq!(sizes, [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]);
}

#[test]
fn the_secrets_left_are_those_that_fit_every_verdict() {
    let turns: Vec<_> = number_game("1243", &["1234", "2134"]).turns().collect();
    assert_eq!(Rules::default().secrets_after(&turns[..1]).count(), 6);
    assert_eq!(Rules::default().secrets_after(&turns).collect::<Vec<_>>(), [code("1243")]);
}
