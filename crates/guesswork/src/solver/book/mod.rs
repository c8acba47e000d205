//! Works out the opening books, which `cargo run --release --example build_book` writes.

mod proven;
mod studied;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub use self::proven::{line, openings};
pub use self::studied::{guess, is_solved};
use super::Coach;
use super::openings::{Naming, fewest_secrets};
use super::position::Position;
use super::search;
use crate::engine::bulls_cows::{Code, Highest, Length, Rules, Turn, Zero};

/// Whether the coach's last word under `rules` is always exact.
pub fn is_provable(rules: Rules) -> bool {
    search::is_provable(rules)
}

/// Every kind of code: the rules, but for their turn limit.
pub fn kinds() -> impl Iterator<Item = Rules> {
    let mut kinds = Vec::new();
    for repeats in [false, true] {
        for highest in Highest::ALL.into_iter().rev() {
            for length in [Length::Three, Length::Four, Length::Five] {
                let zeros = [Zero::Anywhere, Zero::Never, Zero::NotFirst];
                kinds.extend(zeros.map(|zero| Rules { length, zero, highest, repeats, ..Rules::default() }));
            }
        }
    }
    kinds.into_iter()
}

/// Each kind of code whose book is always compiled in, with the name of its file in `assets/book`.
pub fn shelves() -> impl Iterator<Item = (Rules, String)> {
    kinds().filter(|&rules| is_compiled_in(rules)).map(|rules| {
        let zero = match rules.zero {
            Zero::Anywhere => "anywhere",
            Zero::NotFirst => "not-first",
            Zero::Never => "never",
        };
        (rules, format!("{}-{zero}.tsv", rules.length.digits()))
    })
}

/// Each kind of code that has a book, with the path of its file in `assets/book`.
pub fn paths() -> impl Iterator<Item = (Rules, String)> {
    shelves().chain(kinds().filter_map(|rules| Some((rules, format!("fetched/{}", file_name(rules)?)))))
}

fn is_compiled_in(rules: Rules) -> bool {
    rules.highest == Highest::Nine && !rules.repeats && rules.length != Length::Five
}

/// The file in `assets/book/fetched` that [`Coach::open_book`] wants for `rules` in a browser.
/// There is none where the book is compiled in, or where the rules have no book.
pub fn file_name(rules: Rules) -> Option<String> {
    let has_book = match rules.zero {
        Zero::Anywhere => rules.highest == Highest::Nine,
        Zero::NotFirst => rules.highest == Highest::Nine && rules.length == Length::Three,
        Zero::Never => rules.highest != Highest::Seven,
    };
    if !has_book || is_compiled_in(rules) {
        return None;
    }
    let length = rules.length.digits();
    let (lowest, highest) = rules.digits().into_inner();
    let zero = if rules.zero == Zero::NotFirst { "-not-first" } else { "" };
    let repeats = if rules.repeats { "-repeats" } else { "" };
    Some(format!("{length}-of-{lowest}-{highest}{zero}{repeats}.tsv"))
}

/// The text of the book for `rules`, found with no book. It is the same on any number of `threads`.
/// `on_line` is called as each position is done.
pub fn build(rules: Rules, threads: usize, on_line: &(dyn Fn() + Sync)) -> String {
    let mut team = Team { coaches: (0..threads.max(1)).map(|_| Coach::without_book()).collect(), on_line };
    let mut lines =
        if is_provable(rules) { proven::lines(rules, &mut team) } else { studied::lines(rules, &mut team) };
    lines.sort();
    lines.concat()
}

/// A coach for each thread.
struct Team<'a> {
    coaches: Vec<Coach>,
    on_line: &'a (dyn Fn() + Sync),
}

impl Team<'_> {
    /// What `job` makes of each of `histories`, in no order.
    fn share<T: Send>(
        &mut self,
        histories: &[Vec<Turn>],
        job: impl Fn(&mut Coach, &[Turn]) -> T + Sync,
    ) -> Vec<T> {
        let taken = AtomicUsize::new(0);
        let on_line = self.on_line;
        let work = |coach: &mut Coach| {
            let mut results = Vec::new();
            while let Some(turns) = histories.get(taken.fetch_add(1, Ordering::Relaxed)) {
                results.push(job(coach, turns));
                on_line();
            }
            results
        };
        thread::scope(|scope| {
            let workers: Vec<_> = self.coaches.iter_mut().map(|coach| scope.spawn(|| work(coach))).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("the search does not panic")).collect()
        })
    }
}

/// The turns of `position` as a book has them.
fn standard(position: &Position) -> Vec<Turn> {
    Naming::standard(position.rules, &position.turns).turns
}

/// The positions after `guess` that are large enough for the book, if it tells something.
fn large_parts(position: &Position, guess: Code) -> Vec<Position> {
    let sizes = fewest_secrets(position.rules)..position.secrets.len();
    let mut parts = position.after_miss(guess);
    parts.retain(|part| sizes.contains(&part.secrets.len()));
    parts
}
