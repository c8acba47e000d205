//! The opening book: the large positions after at most two guesses, one for each class of equals.
//!
//! A line of a book is a history, its best guess and that guess's total, separated by tabs.
//! `cargo run --release --example build_book` writes the books from what this module exports.

mod naming;

use std::collections::BTreeMap;

use self::naming::Naming;
use super::position::Position;
use super::search::Among;
use super::{Coach, HistoryError};
use crate::engine::bulls_cows::{Code, Length, Rules, Score, Turn, Zero};

/// The most guesses in a position of the book.
const DEPTH: usize = 2;

/// The fewest secrets in a position of the book. Smaller ones are solved within a frame.
const LARGE: usize = 120;

/// The book for one set of rules.
pub(super) struct Book {
    rules: Rules,
    text: &'static str,
}

impl Book {
    pub fn of(rules: Rules) -> Self {
        let text = match (rules.length, rules.zero) {
            (Length::Three, Zero::Anywhere) => include_str!("../../../assets/book/3-anywhere.tsv"),
            (Length::Three, Zero::NotFirst) => include_str!("../../../assets/book/3-not-first.tsv"),
            (Length::Three, Zero::Never) => include_str!("../../../assets/book/3-never.tsv"),
            (Length::Four, Zero::Anywhere) => include_str!("../../../assets/book/4-anywhere.tsv"),
            (Length::Four, Zero::NotFirst) => include_str!("../../../assets/book/4-not-first.tsv"),
            (Length::Four, Zero::Never) => include_str!("../../../assets/book/4-never.tsv"),
        };
        Self { rules, text }
    }

    pub fn empty(rules: Rules) -> Self {
        Self { rules, text: "" }
    }

    /// The best guess after `turns`, and its total.
    pub fn find(&self, turns: &[Turn]) -> Option<(Code, u16)> {
        if turns.len() > DEPTH {
            return None;
        }
        let naming = Naming::standard(self.rules, turns);
        let start = history(&naming.turns) + "\t";
        let (guess, total) =
            self.text.lines().find_map(|line| line.strip_prefix(&start))?.split_once('\t')?;
        Some((naming.undo(self.rules.parse(guess).ok()?), total.parse().ok()?))
    }

    /// Whether a guess in `position` can lead to a position of the book.
    pub fn may_have_parts(&self, position: &Position) -> bool {
        !self.text.is_empty() && position.telling.len() <= DEPTH && position.secrets.len() >= LARGE
    }
}

fn history(turns: &[Turn]) -> String {
    turns.iter().map(|turn| format!("{}:{}", turn.guess, turn.score)).collect::<Vec<_>>().join(" ")
}

/// Each kind of code, with the name of its book's file in `assets/book`.
pub fn shelves() -> impl Iterator<Item = (Rules, String)> {
    let zeros = [(Zero::Anywhere, "anywhere"), (Zero::Never, "never"), (Zero::NotFirst, "not-first")];
    [Length::Three, Length::Four].into_iter().flat_map(move |length| {
        zeros.map(|(zero, name)| {
            (Rules { length, zero, ..Rules::default() }, format!("{}-{name}.tsv", length.digits()))
        })
    })
}

/// The histories that the book for `rules` holds, in its order.
pub fn openings(rules: Rules) -> Vec<Vec<Turn>> {
    let mut found = BTreeMap::from([(String::new(), Position::start(rules))]);
    for depth in 0..DEPTH {
        let parents: Vec<_> = found.values().filter(|parent| parent.turns.len() == depth).cloned().collect();
        for child in parents.iter().flat_map(large_children) {
            found.entry(history(&Naming::standard(rules, &child.turns).turns)).or_insert(child);
        }
    }
    found.into_values().map(|position| Naming::standard(rules, &position.turns).turns).collect()
}

/// Every way on from `parent`, up to symmetry, that tells something and leaves a large position.
fn large_children(parent: &Position) -> Vec<Position> {
    let (mut classes, mut children) = (BTreeMap::new(), Vec::new());
    for guess in parent.rules.codes() {
        // No earlier turn has a winning verdict, so the new guess is never mistaken for one of them.
        let turns = [&parent.turns[..], &[Turn { guess, score: Score::of(guess, guess) }]].concat();
        classes.entry(history(&Naming::standard(parent.rules, &turns).turns)).or_insert(guess);
    }
    for guess in classes.into_values() {
        for score in (0..4).flat_map(|bulls| (0..=4).map(move |cows| Score { bulls, cows })) {
            let turn = Turn { guess, score };
            let left = parent.secrets.iter().filter(|&&secret| turn.allows(secret)).count();
            if (LARGE..parent.secrets.len()).contains(&left) {
                let mut child = parent.clone();
                children.extend(child.play(turn).map(|()| child));
            }
        }
    }
    children
}

/// The line for one of the [`openings`], as `coach` finds it.
///
/// # Errors
///
/// If `turns` are not a position.
pub fn line(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> Result<String, HistoryError> {
    let best = coach.search(rules).best(&Position::open(rules, turns)?, Among::All, &mut |_| {});
    Ok(format!("{}\t{}\t{}", history(turns), best.guess, best.total))
}
