//! Whole strategies meet the known totals.

use std::collections::BTreeSet;

use guesswork::engine::bulls_cows::{Highest, Length, Rules, TurnLimit, Zero};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::{Coach, book};

use crate::games::{advice, random_turns, turn};

/// The largest games take seconds each, so only their books' totals are checked. `./dev bench coach` plays them.
const MOST_PLAYED: usize = 20_000;

struct Row {
    rules: Rules,
    total: u32,
    proven: bool,
}

fn rows() -> Vec<Row> {
    let row = |line: &str| {
        let cells: Vec<&str> = line.split('\t').collect();
        let [length, digits, repeats, _, total, standing, _] = cells[..] else { panic!("{line}") };
        let rules = Rules {
            length: Length::of(length.parse().unwrap()).unwrap(),
            zero: if digits.starts_with('0') { Zero::Anywhere } else { Zero::Never },
            highest: Highest::of(digits[2..].parse().unwrap()).unwrap(),
            repeats: repeats == "yes",
            limit: TurnLimit::Unlimited,
        };
        Row { rules, total: total.parse().unwrap(), proven: standing == "proven" }
    };
    let rows: Vec<Row> = include_str!("../fixtures/totals.tsv").lines().skip(1).map(row).collect();
    assert_eq!(rows.len(), 24);
    rows
}

#[test]
fn with_no_book_it_proves_each_published_optimum() {
    for Row { rules, total, .. } in rows().into_iter().filter(|row| row.proven) {
        let advice = advice(&mut Coach::without_book(), rules, &[]);
        assert_eq!((advice.total, advice.exact), (total, true), "{rules:?}");
    }
}

#[test]
fn it_proves_the_published_totals_for_four_of_seven_and_of_eight_with_repeats() {
    for (highest, total) in [(Highest::Seven, "\t11228\n"), (Highest::Eight, "\t20471\n")] {
        let line = book::line(&mut Coach::without_book(), Rules { highest, ..Rules::COLOURS }, &[]).unwrap();
        assert!(line.ends_with(total), "{line}");
    }
}

#[test]
fn each_strategy_takes_the_total_of_its_book_which_meets_the_row() {
    for Row { rules, total, .. } in rows() {
        let mut coach = Coach::new();
        let first = advice(&mut coach, rules, &[]);
        assert!(first.total <= total, "{rules:?} takes {}", first.total);
        assert_eq!(first.exact, book::is_provable(rules) || book::is_solved(rules), "{rules:?}");
        if first.left as usize <= MOST_PLAYED {
            let games = coach.strategy(rules);
            let secrets: BTreeSet<_> = games.iter().filter_map(|game| game.last().copied()).collect();
            assert!(games.len() == secrets.len() && secrets.into_iter().eq(rules.codes()), "{rules:?}");
            assert_eq!(games.concat().len(), first.total as usize, "{rules:?}");
        }
    }
}

#[test]
fn following_the_advice_plays_the_strategy() {
    let rules = Rules { length: Length::Five, limit: TurnLimit::Unlimited, ..Rules::COLOURS };
    let games = Coach::new().strategy(rules);
    let mut entropy = Seeded::new(5);
    for _ in 0..20 {
        let game = entropy.pick(&games).unwrap();
        let turns: Vec<_> = game.iter().map(|&guess| turn(game[game.len() - 1], guess)).collect();
        let mut coach = Coach::new();
        for played in 0..game.len() {
            assert_eq!(advice(&mut coach, rules, &turns[..played]).guess, game[played], "{game:?}");
        }
    }
}

#[test]
fn with_no_book_the_estimates_come_within_a_hundredth_of_the_row() {
    for Row { rules, total, .. } in rows().into_iter().filter(|row| !row.proven && row.total < 40_000) {
        let taken = Coach::without_book().strategy(rules).concat().len() as u32;
        assert!(taken < total + total / 100, "{rules:?} takes {taken}");
    }
}

#[test]
fn advice_is_exact_whatever_is_guessed_in_a_proven_game_and_once_the_set_is_small_in_any() {
    let mut entropy = Seeded::new(6);
    for Row { rules, proven, .. } in rows() {
        let turns = random_turns(rules, if proven { 300 } else { 80 }, &mut entropy);
        let mut coach = Coach::new();
        for played in if proven { 0 } else { turns.len() }..=turns.len() {
            assert!(advice(&mut coach, rules, &turns[..played]).exact, "{rules:?} {turns:?}");
        }
    }
}

#[test]
fn an_estimate_does_not_depend_on_what_was_asked_before() {
    let rules = Rules::HARD_COLOURS;
    let turns = random_turns(rules, 80, &mut Seeded::new(7));
    let mut seasoned = Coach::new();
    seasoned.review(rules, &turns, |_| {}).unwrap();
    for played in 0..turns.len() {
        let fresh = advice(&mut Coach::new(), rules, &turns[..played]);
        assert!(!fresh.exact);
        assert_eq!(advice(&mut seasoned, rules, &turns[..played]), fresh);
    }
}
