//! The totals are the least possible.

use std::collections::BTreeSet;

use guesswork::engine::bulls_cows::{Code, Length, Rules, Score, Turn, TurnLimit};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::{Coach, book};

use crate::games::{advice, every_rules, random_turns, secrets, total_of, turn, turns};

#[test]
fn every_solved_position_agrees() {
    let (rules, mut coach) = (Rules { limit: TurnLimit::Unlimited, ..Rules::default() }, Coach::new());
    let rows: Vec<&str> = include_str!("../fixtures/positions.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 216);
    for row in rows {
        let cells: Vec<&str> = row.split('\t').collect();
        let [history, left, best_total, best, other, other_total] = cells[..] else { panic!("{row}") };
        let turns = turns(rules, history);
        let mut price = |guess| total_of(&mut coach, rules, &turns, rules.parse(guess).unwrap()).to_string();
        assert_eq!(price(best), best_total, "{row}");
        if !other.is_empty() {
            assert_eq!(price(other), other_total, "{row}");
        }
        let advice = advice(&mut coach, rules, &turns);
        assert_eq!([advice.left, advice.total].map(|number| number.to_string()), [left, best_total], "{row}");
        assert_eq!(total_of(&mut coach, rules, &turns, advice.guess), advice.total, "{row}");
    }
}

/// The definition of a total, with no bounds. A subset of the secrets is one bit for each.
struct Exhaustive {
    /// Each different way in which some guess splits the secrets that it does not win.
    splits: BTreeSet<Vec<u32>>,
    totals: Vec<u32>,
}

fn split(secrets: &[Code], guess: Code) -> Vec<u32> {
    let mut by_score = [[0; 6]; 6];
    for (bit, &secret) in secrets.iter().enumerate().filter(|&(_, &secret)| secret != guess) {
        let Score { bulls, cows } = Score::of(secret, guess);
        by_score[usize::from(bulls)][usize::from(cows)] |= 1 << bit;
    }
    let mut parts: Vec<u32> = by_score.into_iter().flatten().filter(|&part| part != 0).collect();
    parts.sort_unstable();
    parts
}

impl Exhaustive {
    fn new(rules: Rules, secrets: &[Code]) -> Self {
        let splits = rules.codes().map(|guess| split(secrets, guess)).collect();
        Self { splits, totals: vec![0] }
    }

    /// Every subset in ascending order, so that its own subsets are known.
    fn solve(&mut self, all: u32) -> u32 {
        for set in 1..=all {
            let useful = self.splits.iter().filter(|parts| parts.iter().all(|part| part & set != set));
            let least = useful.map(|parts| self.price(set, parts)).min().unwrap();
            self.totals.push(least);
        }
        self.totals[all as usize]
    }

    fn price(&self, set: u32, parts: &[u32]) -> u32 {
        set.count_ones() + parts.iter().map(|part| self.totals[(part & set) as usize]).sum::<u32>()
    }
}

/// Checks the advice after `turns`, and the price of a random guess.
fn check(coach: &mut Coach, rules: Rules, turns: &[Turn], entropy: &mut Seeded) {
    let secrets = secrets(rules, turns);
    let (mut plain, all) = (Exhaustive::new(rules, &secrets), (1 << secrets.len()) - 1);
    let least = plain.solve(all);
    let price = |guess| plain.price(all, &split(&secrets, guess));

    let advice = advice(coach, rules, turns);
    assert_eq!((advice.total, price(advice.guess)), (least, least), "{rules:?} {turns:?}");
    assert_eq!(rules.check(advice.guess), Ok(advice.guess));
    assert_eq!(advice.can_win, secrets.iter().any(|&secret| price(secret) == least), "{turns:?}");
    let other = rules.draw(entropy);
    let priced = coach.price(rules, turns, other, |_| {}).unwrap();
    assert_eq!((priced.total, priced.exact), (price(other), true), "{rules:?} {turns:?} {other}");
}

#[test]
fn small_positions_agree_with_exhaustive_search_in_the_standard_game_and_its_kin() {
    let mut entropy = Seeded::new(1);
    for rules in every_rules() {
        let mut coach = Coach::new();
        for _ in 0..15 {
            let turns =
                random_turns(rules, if rules.length == Length::Three { 16 } else { 13 }, &mut entropy);
            check(&mut coach, rules, &turns, &mut entropy);
        }
    }
}

/// Guesses of possible secrets, until 5 to 10 are left. Those are alike, and so hard to tell apart.
fn consistent_turns(rules: Rules, entropy: &mut Seeded) -> Vec<Turn> {
    let codes: Vec<Code> = rules.codes().collect();
    loop {
        let secret = rules.draw(entropy);
        let (mut left, mut turns) = (codes.clone(), Vec::new());
        while left.len() > 10 {
            let turn = turn(secret, *entropy.pick(&left).unwrap());
            left.retain(|&code| turn.allows(code));
            turns.push(turn);
        }
        if left.len() >= 5 {
            return turns;
        }
    }
}

#[test]
fn small_positions_agree_with_exhaustive_search_under_every_kind_of_code() {
    let mut entropy = Seeded::new(2);
    for rules in book::kinds().map(|rules| Rules { limit: TurnLimit::Unlimited, ..rules }) {
        let mut coach = Coach::new();
        for _ in 0..if rules.length == Length::Five { 2 } else { 5 } {
            let turns = consistent_turns(rules, &mut entropy);
            check(&mut coach, rules, &turns, &mut entropy);
        }
    }
}
