//! The book of a provable game: every large position after at most two guesses, with its best guess.

use std::collections::BTreeMap;

use super::{Team, large_parts, standard};
use crate::engine::bulls_cows::{Code, Rules, Score, Turn};
use crate::solver::openings::{self, DEPTH, Naming, history};
use crate::solver::position::Position;
use crate::solver::{Coach, HistoryError};

pub(super) fn lines(rules: Rules, team: &mut Team<'_>) -> Vec<String> {
    team.share(&openings(rules), |coach, turns| line(coach, rules, turns).expect("an opening is a position"))
}

/// The histories that the book for provable `rules` holds, in its order.
pub fn openings(rules: Rules) -> Vec<Vec<Turn>> {
    let mut found = BTreeMap::from([(String::new(), Position::start(rules))]);
    for depth in 0..DEPTH {
        let parents: Vec<_> = found.values().filter(|parent| parent.turns.len() == depth).cloned().collect();
        for parent in &parents {
            for child in different_guesses(parent).into_iter().flat_map(|guess| large_parts(parent, guess)) {
                found.entry(history(&standard(&child))).or_insert(child);
            }
        }
    }
    found.values().map(standard).collect()
}

/// One guess for each class of those that a renaming of the history turns into each other.
fn different_guesses(position: &Position) -> Vec<Code> {
    let mut classes = BTreeMap::new();
    for guess in position.rules.codes() {
        // No earlier turn has a winning verdict, so the new guess is never mistaken for one of them.
        let turns = [&position.turns[..], &[Turn { guess, score: Score::of(guess, guess) }]].concat();
        classes.entry(history(&Naming::standard(position.rules, &turns).turns)).or_insert(guess);
    }
    classes.into_values().collect()
}

/// The line for `turns`, as `coach` proves it, however long that takes.
///
/// # Errors
///
/// If `turns` are not a position.
pub fn line(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> Result<String, HistoryError> {
    Ok(openings::line(turns, coach.search(rules).proven(&Position::open(rules, turns)?)))
}
