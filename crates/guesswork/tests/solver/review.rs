//! A review's figures, and how they add up.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Length, Rules, Turn};
use guesswork::solver::{Coach, HistoryError, Target};

use crate::advice::{WASTED, nine_turns};
use crate::games::{
    advice, consistent_game, every_rules, offered_rules, random_turns, review, secrets, turns,
};

#[test]
fn a_turn_is_judged_by_the_solved_totals() {
    let rules = Rules::default();
    let review = review(&mut Coach::new(), rules, &turns(rules, "0238:0B0C 3098:1B0C"));
    let [first, second] = review.turns[..] else { panic!("{review:?}") };
    assert_eq!((first.left, first.left_after, first.total, first.best_total), (5040, 360, 26_274, 26_274));
    assert_eq!((first.best_guess, first.cost()), (first.turn.guess, 0.0));
    assert_eq!((second.left, second.left_after, second.best_total, second.total_after), (360, 60, 1446, 196));
    assert!(second.cost() > 0.0 && second.best_guess != second.turn.guess && !second.could_win);
}

#[test]
fn a_win_at_once_is_all_luck() {
    let rules = Rules::default();
    let review = review(&mut Coach::new(), rules, &turns(rules, "0123:4B0C"));
    assert_eq!((review.cost(), review.still_needed()), (0.0, 0.0));
    assert!((review.luck() + 4.2131).abs() < 1e-4 && (review.par() - 5.2131).abs() < 1e-4);
}

#[test]
fn a_repeated_guess_costs_one_whole_guess_and_has_no_luck() {
    let rules = Rules::default();
    let repeat = review(&mut Coach::new(), rules, &turns(rules, "0123:0B1C 0123:0B1C")).turns[1];
    assert_eq!((repeat.total, repeat.best_total, repeat.cost()), (6495 + 1440, 6495, 1.0));
    assert!(repeat.luck().abs() < 1e-9);
}

#[test]
fn guesses_taken_are_par_plus_cost_plus_luck() {
    let mut entropy = Seeded::new(6);
    for rules in offered_rules() {
        let mut coach = Coach::new();
        for game in [consistent_game(rules, &mut entropy), random_turns(rules, 3, &mut entropy)] {
            let review = review(&mut coach, rules, &game);
            let taken = game.len() as f64 + review.still_needed();
            assert!((review.par() + review.cost() + review.luck() - taken).abs() < 1e-9, "{review:?}");
            for (played, turn) in review.turns.iter().enumerate() {
                assert_eq!(turn.left as usize, secrets(rules, &game[..played]).len());
                assert!(turn.settled && turn.cost() >= 0.0 && (turn.exact || turn.left > 20), "{turn:?}");
            }
        }
    }
}

#[test]
fn on_the_last_turn_a_guess_that_can_win_costs_nothing() {
    let (rules, mut coach) = (Rules::default(), Coach::new());
    let mut last = |turn| review(&mut coach, rules, &turns(rules, &(nine_turns() + turn))).turns[9];
    let hopeful = last("0124:3B0C");
    assert!(hopeful.total > 73 && hopeful.best_total == 73);
    assert_eq!((hopeful.cost(), hopeful.best_guess), (0.0, hopeful.turn.guess));
    let hopeless = last("6789:0B0C");
    assert!(hopeless.cost() > 0.0 && turns(rules, "0123:3B0C")[0].allows(hopeless.best_guess));
}

#[test]
fn a_slow_review_marks_its_estimates() {
    let (rules, mut estimates) = (Rules::default(), Vec::new());
    let game = turns(rules, &format!("{WASTED} 4567:0B2C"));
    let last = Coach::new().review(rules, &game, |estimate| estimates.push(estimate)).unwrap();
    assert_eq!((last.turns[3].best_total, last.turns[3].total, last.exact()), (4136, 4224, true));
    assert!(!estimates.is_empty());
    for estimate in estimates {
        assert!(!estimate.exact() && estimate.turns.len() == 4);
        for (early, last) in estimate.turns.iter().zip(&last.turns) {
            assert!(early.cost() >= 0.0 && (!early.exact || early == last), "{early:?} is not {last:?}");
        }
    }
}

#[test]
fn turns_after_a_win_are_refused() {
    let rules = Rules::default();
    let refused = Coach::new().review(rules, &turns(rules, "0123:4B0C 0123:4B0C"), |_| {});
    assert_eq!(refused, Err(HistoryError::Over));
}

#[test]
fn a_tried_guess_has_the_total_that_it_would_have_had_if_played() {
    let rules = Rules::default();
    let price = |history: &str, guess| {
        Coach::new().price(rules, &turns(rules, history), rules.parse(guess).unwrap(), drop).unwrap()
    };
    assert_eq!(price("", "9876").total, 26_274);
    assert_eq!(price("0123:0B1C", "0123").total, 6495 + 1440);
    let slow = price(WASTED, "4567");
    assert_eq!((slow.total, slow.exact), (4224, true));
}

#[test]
fn a_tried_guess_or_a_secret_that_breaks_the_rules_is_refused() {
    let rules = Rules { length: Length::Three, ..Rules::default() };
    let too_long = Rules::default().parse("1234").unwrap();
    let earlier = turns(rules, "012:0B1C");
    assert_eq!(Coach::new().price(rules, &earlier, too_long, drop), Err(HistoryError::IllegalGuess(1)));
    assert_eq!(Coach::new().own_game(rules, Target::Secret(too_long)), Err(HistoryError::IllegalGuess(0)));
}

#[test]
fn the_coachs_own_games_add_up_to_the_least_total() {
    let rules = Rules { length: Length::Three, ..Rules::default() };
    let mut coach = Coach::new();
    let mut total = 0;
    for secret in rules.codes() {
        let game = coach.own_game(rules, Target::Secret(secret)).unwrap();
        assert_eq!(game.last().unwrap().guess, secret);
        total += game.len();
    }
    assert_eq!(total, 3575);
}

#[test]
fn a_devious_secret_leaves_the_coach_the_largest_group_at_each_turn() {
    for rules in every_rules() {
        let mut coach = Coach::new();
        let game = coach.own_game(rules, Target::Devious).unwrap();
        assert!(game.last().unwrap().wins());
        for played in 0..game.len() - 1 {
            let largest = advice(&mut coach, rules, &game[..played]).largest_group;
            assert_eq!(secrets(rules, &game[..=played]).len(), largest as usize);
        }
    }
}

/// Rules under which the first turns are beyond proof.
fn large_rules() -> [Rules; 2] {
    [Rules::HARD_COLOURS, Rules { length: Length::Five, ..Rules::default() }]
}

#[test]
fn the_coachs_own_guesses_cost_nothing_though_they_are_estimates() {
    let mut entropy = Seeded::new(7);
    for rules in large_rules() {
        let game = Coach::new().own_game(rules, Target::Secret(rules.draw(&mut entropy))).unwrap();
        let review = review(&mut Coach::new(), rules, &game);
        assert!(review.settled() && !review.turns[0].exact && review.turns.last().unwrap().exact);
        assert_eq!(review.cost(), 0.0, "{review:?}");
    }
}

#[test]
fn an_estimate_still_charges_a_plainly_poor_guess_and_a_repeat_costs_just_one() {
    let rules = Rules::HARD_COLOURS;
    let game: Vec<Turn> = turns(rules, "11111:0B0C").repeat(3);
    let review = review(&mut Coach::new(), rules, &game);
    assert!(!review.exact() && review.turns[0].cost() > 0.3, "{review:?}");
    for repeat in &review.turns[1..] {
        assert_eq!(repeat.cost(), 1.0);
        assert!(repeat.luck().abs() < 1e-9);
    }
}
