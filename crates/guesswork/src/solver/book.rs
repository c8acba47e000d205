//! Works out the lines of the opening book, which `cargo run --release --example build_book` writes.

use std::collections::BTreeMap;

use super::openings::{DEPTH, LARGE, Naming, history};
use super::position::Position;
use super::search::Among;
use super::{Coach, HistoryError};
use crate::engine::bulls_cows::{Length, Rules, Score, Turn, Zero};

/// Each kind of code, with the name of its book's file in `assets/book`.
pub fn shelves() -> impl Iterator<Item = (Rules, String)> {
    let zeros = [(Zero::Anywhere, "anywhere"), (Zero::Never, "never"), (Zero::NotFirst, "not-first")];
    [Length::Three, Length::Four].into_iter().flat_map(move |length| {
        zeros.map(|(zero, name)| {
            (Rules { length, zero, ..Rules::default() }, format!("{}-{name}.tsv", length.digits()))
        })
    })
}

/// The file in `assets/book/fetched` that [`Coach::open_book`] wants for `rules` in a browser.
/// There is none where the book is compiled in, or where the rules have no book.
pub fn file_name(rules: Rules) -> Option<String> {
    let (lowest, highest) = rules.digits().into_inner();
    let has_book = matches!((lowest, highest), (_, 9) | (1, 6 | 8));
    let is_compiled_in = highest == 9 && !rules.repeats && rules.length != Length::Five;
    let zero = if rules.zero == Zero::NotFirst { "-not-first" } else { "" };
    let repeats = if rules.repeats { "-repeats" } else { "" };
    let length = rules.length.digits();
    (has_book && !is_compiled_in).then(|| format!("{length}-of-{lowest}-{highest}{zero}{repeats}.tsv"))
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
    let mut classes = BTreeMap::new();
    let mut children = Vec::new();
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
