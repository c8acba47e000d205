//! Every set of rules: five places, repeats and fewer digits, against definitions that share no code with the engine.

use std::collections::{BTreeMap, BTreeSet};

use guesswork::engine::bulls_cows::{
    Code, CodeError, Game, Highest, Length, Rules, Score, Turn, TurnLimit, Zero,
};
use guesswork::engine::{Outcome, Seeded};

use crate::support::code;

/// The turn limit plays no part in codes and verdicts.
fn kinds_of_code() -> impl Iterator<Item = Rules> {
    Rules::all().into_iter().filter(|rules| rules.limit == TurnLimit::Ten)
}

/// As on the table: take away the bulls, and then pair off what is left, one peg at a time.
fn by_pairing_off(secret: Code, guess: Code) -> Score {
    let mut hidden = [None; 5];
    let mut guessed = [None; 5];
    let mut score = Score::default();
    for (place, (&one, &other)) in secret.digits().iter().zip(guess.digits()).enumerate() {
        if one == other {
            score.bulls += 1;
        } else {
            hidden[place] = Some(one);
            guessed[place] = Some(other);
        }
    }
    for peg in guessed.into_iter().flatten() {
        if let Some(partner) = hidden.iter_mut().find(|hidden| **hidden == Some(peg)) {
            *partner = None;
            score.cows += 1;
        }
    }
    score
}

#[test]
fn a_repeated_digit_counts_as_often_as_the_code_with_fewer_has_it() {
    for (secret, guess, verdict) in [
        ("1122", "1213", "1B2C"),
        ("1234", "1111", "1B0C"),
        ("11222", "22111", "0B4C"),
        ("121", "112", "1B2C"),
    ] {
        assert_eq!(Score::of(code(secret), code(guess)).to_string(), verdict);
    }
}

/// Whether each new digit of `code` is the lowest not yet used, so that it stands for all its renamings.
fn is_first_of_its_pattern(code: &Code) -> bool {
    let mut unused = 0;
    code.digits().iter().all(|&digit| {
        unused += u8::from(digit == unused);
        digit < unused
    })
}

#[test]
fn every_secret_scores_as_pairing_off_has_it_against_every_pattern_of_guess() {
    // The Bell numbers count the patterns.
    for (length, patterns) in [(Length::Three, 5), (Length::Four, 15), (Length::Five, 52)] {
        let rules = Rules { length, repeats: true, ..Rules::default() };
        let guesses: Vec<Code> = rules.codes().filter(is_first_of_its_pattern).collect();
        assert_eq!(guesses.len(), patterns);
        for secret in rules.codes() {
            for &guess in &guesses {
                assert_eq!(Score::of(secret, guess), by_pairing_off(secret, guess), "{secret} {guess}");
            }
        }
    }
}

#[test]
fn all_pairs_of_colours_score_as_pairing_off_has_it() {
    for secret in Rules::COLOURS.codes() {
        for guess in Rules::COLOURS.codes() {
            assert_eq!(Score::of(secret, guess), by_pairing_off(secret, guess), "{secret} {guess}");
        }
    }
}

#[test]
fn the_rules_on_offer_have_their_known_numbers_of_codes() {
    // For three, four and five places: without repeats, and with them.
    for (zero, highest, different, repeating) in [
        (Zero::Anywhere, Highest::Nine, [720, 5040, 30_240], [1000, 10_000, 100_000]),
        (Zero::NotFirst, Highest::Nine, [648, 4536, 27_216], [900, 9000, 90_000]),
        (Zero::Never, Highest::Nine, [504, 3024, 15_120], [729, 6561, 59_049]),
        (Zero::Never, Highest::Eight, [336, 1680, 6720], [512, 4096, 32_768]),
        (Zero::Never, Highest::Six, [120, 360, 720], [216, 1296, 7776]),
    ] {
        let counts = |repeats| {
            Length::ALL
                .map(|length| Rules { length, zero, highest, repeats, ..Rules::default() }.codes().count())
        };
        assert_eq!(counts(false), different, "{zero:?} {highest:?}");
        assert_eq!(counts(true), repeating, "{zero:?} {highest:?}");
    }
}

#[test]
fn the_listed_codes_are_just_those_that_the_rules_accept_in_ascending_order() {
    for length in Length::ALL {
        let width = length.digits();
        let numbers = 0..10_u32.pow(width as u32);
        let any: Vec<Code> = numbers.map(|number| code(&format!("{number:0width$}"))).collect();
        for rules in kinds_of_code().filter(|rules| rules.length == length) {
            assert!(rules.codes().eq(any.iter().filter_map(|&code| rules.check(code).ok())), "{rules:?}");
        }
    }
}

#[test]
fn the_listed_verdicts_are_just_those_that_occur() {
    for rules in kinds_of_code() {
        let guess = rules.parse(&"12345"[..rules.length.digits()]).unwrap();
        let occurring: BTreeSet<Score> = rules.codes().map(|secret| Score::of(secret, guess)).collect();
        assert!(rules.scores().eq(occurring), "{rules:?}");
    }
}

#[test]
fn the_secrets_left_are_those_that_a_trial_of_every_code_finds() {
    let mut entropy = Seeded::new(1);
    for rules in kinds_of_code() {
        let secret = rules.draw(&mut entropy);
        let mut left: Vec<Code> = rules.codes().collect();
        let mut turns = Vec::new();
        for _ in 0..5 {
            let guess = rules.draw(&mut entropy);
            let score = by_pairing_off(secret, guess);
            turns.push(Turn { guess, score });
            left.retain(|&code| by_pairing_off(code, guess) == score);
            assert!(rules.secrets_after(&turns).eq(left.iter().copied()), "{rules:?} {turns:?}");
        }
    }
}

#[test]
fn a_verdict_that_cannot_occur_leaves_no_secret() {
    for (bulls, cows) in [(3, 1), (0, 5), (5, 0), (255, 255)] {
        let turn = Turn { guess: code("1123"), score: Score { bulls, cows } };
        assert_eq!(Rules::COLOURS.secrets_after(&[turn]).next(), None, "{bulls} {cows}");
    }
}

#[test]
fn a_devious_verdict_leaves_the_most_secrets_and_is_the_lowest_that_does() {
    let mut entropy = Seeded::new(2);
    for rules in kinds_of_code() {
        let mut game = Game::draw(rules, &mut entropy);
        let mut left: Vec<Code> = rules.codes().collect();
        while left.len() > 1 && game.outcome().is_none() {
            let guess = game.secret();
            let mut classes: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
            for secret in left.into_iter().filter(|&secret| secret != guess) {
                classes.entry(by_pairing_off(secret, guess)).or_default().push(secret);
            }
            let (score, largest) = classes.into_iter().rev().max_by_key(|(_, class)| class.len()).unwrap();
            assert_eq!(game.guess_against_devious(guess, &mut entropy), Ok(score), "{rules:?}");
            assert!(largest.contains(&game.secret()));
            left = largest;
        }
    }
}

#[test]
fn b5_a_digit_out_of_range_is_named_after_the_other_causes() {
    let different = Rules { repeats: false, ..Rules::COLOURS };
    let out_of_range = |digit| CodeError::OutOfRange { digit, lowest: 1, highest: 6 };
    for (rules, text, error) in [
        (different, "77a", CodeError::NotADigit('a')),
        (different, "777", CodeError::WrongLength { expected: 4, found: 3 }),
        (different, "7112", CodeError::Repeated(1)),
        (Rules::COLOURS, "1178", out_of_range(7)),
        (Rules::COLOURS, "1017", out_of_range(0)),
        (Rules::HARD_COLOURS, "1122", CodeError::WrongLength { expected: 5, found: 4 }),
        (Rules { repeats: true, zero: Zero::NotFirst, ..Rules::default() }, "0011", CodeError::LeadingZero),
    ] {
        assert_eq!(rules.parse(text), Err(error), "{text}");
    }
}

#[test]
fn hard_colours_are_won_or_lost_on_the_twelfth_turn() {
    for (last, outcome) in [("88118", Outcome::Won), ("11111", Outcome::Lost)] {
        let mut game = Game::new(Rules::HARD_COLOURS, code("88118")).unwrap();
        for _ in 0..11 {
            game.guess(code("11111")).unwrap();
        }
        assert_eq!(game.outcome(), None);
        game.guess(code(last)).unwrap();
        assert_eq!(game.outcome(), Some(outcome));
    }
}
