//! The committed books hold what the search finds.

use guesswork::engine::bulls_cows::Rules;
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::{Coach, book};

use crate::games::{advice, every_rules, random_turns, total_of, turns};

fn lines(path: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("{}/assets/book/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().map(String::from).collect()
}

#[test]
fn each_provable_book_has_every_opening_and_a_sample_is_found_again() {
    let mut entropy = Seeded::new(2);
    for (rules, path) in book::paths().filter(|&(rules, _)| book::is_provable(rules)) {
        let (lines, openings) = (lines(&path), book::openings(rules));
        assert_eq!(lines.len(), openings.len(), "{path}");
        let mut coach = Coach::without_book();
        for _ in 0..4 {
            let line = book::line(&mut coach, rules, entropy.pick(&openings).unwrap()).unwrap();
            assert!(lines.iter().any(|other| other == line.trim_end()), "{path} lacks {line}");
        }
    }
}

#[test]
fn a_sample_of_each_larger_book_is_found_again() {
    let mut entropy = Seeded::new(3);
    for (rules, path) in book::paths().filter(|&(rules, _)| !book::is_provable(rules)) {
        let lines = lines(&path);
        let cells = lines.iter().map(|line| line.split('\t').collect::<Vec<_>>());
        // Only the coach's own strategy goes past the first turn, and a low total is quick to find.
        let is_quick = |cells: &Vec<&str>| cells[2].trim_start_matches('~').parse::<u32>().unwrap() < 600;
        let quick: Vec<_> = cells.filter(|cells| cells[0].contains(' ') && is_quick(cells)).collect();
        let mut coach = Coach::without_book();
        for _ in 0..2 {
            let cells = entropy.pick(&quick).unwrap();
            let guess = book::guess(&mut coach, rules, &turns(rules, cells[0])).unwrap();
            assert_eq!(guess.to_string(), cells[1], "{path} {cells:?}");
        }
    }
}

#[test]
fn a_whole_book_is_built_again_on_any_number_of_threads() {
    let built = book::build(Rules::COLOURS, 3, &|| {});
    assert!(built.lines().eq(lines("fetched/4-of-1-6-repeats.tsv")));
}

#[test]
fn a_book_that_is_opened_serves_as_the_one_compiled_in() {
    let rules = Rules::HARD_COLOURS;
    let mut coach = Coach::without_book();
    coach.open_book(rules, &lines(&format!("fetched/{}", book::file_name(rules).unwrap())).join("\n"));
    assert_eq!(advice(&mut coach, rules, &[]), advice(&mut Coach::new(), rules, &[]));
    coach.open_book(rules, "<!doctype html>\n\t99999\t1");
    assert_eq!(advice(&mut coach, rules, &[]), advice(&mut Coach::without_book(), rules, &[]));
}

#[test]
fn the_book_serves_openings_under_any_names() {
    let mut entropy = Seeded::new(3);
    for rules in every_rules() {
        let (mut with_book, mut without) = (Coach::new(), Coach::without_book());
        for _ in 0..8 {
            let turns = random_turns(rules, 330, &mut entropy);
            let (read, found) = (advice(&mut with_book, rules, &turns), advice(&mut without, rules, &turns));
            assert_eq!((read.total, read.can_win), (found.total, found.can_win), "{rules:?} {turns:?}");
            assert_eq!(
                total_of(&mut with_book, rules, &turns, read.guess),
                found.total,
                "{rules:?} {turns:?}"
            );
        }
    }
}

#[test]
fn no_first_or_second_guess_waits_for_a_search() {
    let mut entropy = Seeded::new(4);
    for rules in every_rules() {
        let turns = random_turns(rules, 1, &mut entropy);
        for played in 0..=turns.len().min(2) {
            let turns = &turns[..played];
            Coach::new().advise(rules, turns, |_| panic!("an estimate after {turns:?}")).unwrap();
            Coach::new().review(rules, turns, |_| panic!("an estimate of {turns:?}")).unwrap();
        }
    }
}
