//! The book of a game that is too large to prove while a player waits: the coach's own strategy down to where proofs are quick,
//! and a second guess to follow each other first guess.

use std::collections::{BTreeMap, BTreeSet};

use super::{Team, large_parts, standard};
use crate::engine::bulls_cows::{Code, Length, Rules, Turn};
use crate::solver::openings::{fewest_secrets, history, line};
use crate::solver::position::Position;
use crate::solver::search::{Choice, Round, Search};
use crate::solver::{Coach, HistoryError};

/// A game of up to this many codes can afford a wider search.
const SMALL_GAME: usize = 16_000;

/// The contest for a position that the coach's own first guess does not lead to.
const LIGHT: [Round; 1] = [Round { guesses: 8, width: 1 }];

/// A position of the coach's own strategy.
struct Study {
    turns: Vec<Turn>,
    guess: Code,
    /// The guess's total, but for its large parts.
    proven: u32,
    large_parts: Vec<Vec<Turn>>,
}

pub(super) fn lines(rules: Rules, team: &mut Team<'_>) -> Vec<String> {
    let mut studies = BTreeMap::new();
    let mut wave = vec![Vec::new()];
    while !wave.is_empty() {
        let done = team.share(&wave, |coach, turns| Study::of(coach, rules, turns));
        wave = done.iter().flat_map(|study| study.large_parts.clone()).collect();
        studies.extend(done.into_iter().map(|study| (history(&study.turns), study)));
    }
    let own_line = |study: &Study| {
        let choice =
            Choice { guess: study.guess, total: study.total(&studies), exact: is_solved(rules), error: 0 };
        line(&study.turns, choice)
    };
    let mut lines: Vec<String> = studies.values().map(own_line).collect();
    let mut others = first_turns(rules);
    others.retain(|turns| !studies.contains_key(&history(turns)));
    lines.extend(team.share(&others, |coach, turns| light_line(coach, rules, turns)));
    lines
}

/// Whether a book for unprovable `rules` proves the coach's own strategy all the same, given a minute.
pub fn is_solved(rules: Rules) -> bool {
    let most_digits_in_five_places = if rules.repeats { 6 } else { 8 };
    rules.length != Length::Five || rules.digits().len() <= most_digits_in_five_places
}

/// The guess for `turns` in the coach's own strategy, as `coach` finds it.
///
/// # Errors
///
/// If `turns` are not a position.
pub fn guess(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> Result<Code, HistoryError> {
    Ok(choose(coach.search(rules), &Position::open(rules, turns)?))
}

fn choose(search: &mut Search, position: &Position) -> Code {
    if is_solved(position.rules) {
        return search.proven(position).guess;
    }
    // A large position costs more to play out, and gains less for each secret, so it gets a narrower search.
    let scale = if search.codes() <= SMALL_GAME { 4 } else { 1 };
    let round = |guesses, width: usize| Round { guesses, width: width * scale };
    let rounds = match position.left() {
        _ if position.turns.is_empty() => [Round { guesses: 4, width: 1 }, Round { guesses: 2, width: 3 }],
        ..400 => [round(500, 2), round(40, 20)],
        400..3000 => [round(200, 2), round(20, 12)],
        _ => [round(40, 1), round(6, 5)],
    };
    search.study(position, &rounds)
}

impl Study {
    fn of(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> Self {
        let position = Position::open(rules, turns).expect("the strategy leads to positions");
        let search = coach.search(rules);
        let guess = choose(search, &position);
        let mut study =
            Self { turns: turns.to_vec(), guess, proven: position.left(), large_parts: Vec::new() };
        for part in position.after_miss(guess) {
            if part.secrets.len() >= fewest_secrets(rules) {
                study.large_parts.push(standard(&part));
            } else {
                study.proven += search.proven(&part).total;
            }
        }
        study
    }

    fn total(&self, studies: &BTreeMap<String, Self>) -> u32 {
        self.proven
            + self.large_parts.iter().map(|turns| studies[&history(turns)].total(studies)).sum::<u32>()
    }
}

/// Every first turn, up to symmetry, that leaves a large position.
fn first_turns(rules: Rules) -> Vec<Vec<Turn>> {
    let start = Position::start(rules);
    let mut shapes = BTreeSet::new();
    let mut guesses = start.secrets.clone();
    guesses.retain(|&guess| shapes.insert(shape(guess)));
    guesses.into_iter().flat_map(|guess| large_parts(&start, guess)).map(|part| standard(&part)).collect()
}

/// How often `code` has each of its digits, which is all that tells first guesses apart.
fn shape(code: Code) -> [u8; 10] {
    let mut copies = [0; 10];
    for &digit in code.digits() {
        copies[usize::from(digit)] += 1;
    }
    copies.sort_unstable();
    copies
}

fn light_line(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> String {
    let position = Position::open(rules, turns).expect("a first turn leaves a position");
    let search = coach.search(rules);
    let guess = search.study(&position, &LIGHT);
    line(turns, Choice::estimate(guess, search.played_out(&position, guess)))
}
