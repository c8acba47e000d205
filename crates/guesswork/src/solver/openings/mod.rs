//! The opening book: positions that are too large to work out quickly, one for each class of equals.
//!
//! A line of a book is a history, its guess and that guess's total, separated by tabs. A `~` marks a
//! total that is not proven to be the least.

mod naming;
mod shelf;

use std::borrow::Cow;

pub use self::naming::Naming;
use super::position::Position;
use super::search::{Choice, is_provable, most_proven};
use crate::engine::bulls_cows::{Rules, Turn};

/// Under provable rules, the most guesses in a position of the book.
pub const DEPTH: usize = 2;

/// The fewest secrets in a position of the book. Smaller ones are proven in a few frames.
pub fn fewest_secrets(rules: Rules) -> usize {
    if is_provable(rules) { 120 } else { most_proven(rules) + 1 }
}

/// The book for one kind of code.
pub struct Book {
    rules: Rules,
    text: Cow<'static, str>,
}

impl Book {
    /// The book that is compiled in, which is empty if there is none.
    pub fn of(rules: Rules) -> Self {
        Self { rules, text: shelf::text(rules).into() }
    }

    pub fn from_text(rules: Rules, text: &str) -> Self {
        Self { rules, text: text.to_owned().into() }
    }

    pub fn empty(rules: Rules) -> Self {
        Self { rules, text: "".into() }
    }

    pub fn choice(&self, position: &Position) -> Option<Choice> {
        if self.is_worth_opening(position) { self.find(&position.telling) } else { None }
    }

    /// The guess to play after `turns`. A line that cannot be read counts as missing.
    pub fn find(&self, turns: &[Turn]) -> Option<Choice> {
        if is_provable(self.rules) && turns.len() > DEPTH {
            return None;
        }
        let naming = Naming::standard(self.rules, turns);
        let start = history(&naming.turns) + "\t";
        let (guess, total) =
            self.text.lines().find_map(|line| line.strip_prefix(&start))?.split_once('\t')?;
        let guess = naming.undo(self.rules.parse(guess).ok()?);
        let exact = !total.starts_with('~');
        Some(Choice { guess, total: total.trim_start_matches('~').parse().ok()?, exact, error: 0 })
    }

    /// Whether a guess in `position` can lead to a position of the book.
    pub fn may_have_parts(&self, position: &Position) -> bool {
        self.is_worth_opening(position) && position.telling.len() <= DEPTH
    }

    fn is_worth_opening(&self, position: &Position) -> bool {
        !self.text.is_empty() && position.secrets.len() >= fewest_secrets(self.rules)
    }
}

/// The line of a book that gives `choice` after `turns`.
pub fn line(turns: &[Turn], choice: Choice) -> String {
    let mark = if choice.exact { "" } else { "~" };
    format!("{}\t{}\t{mark}{}\n", history(turns), choice.guess, choice.total)
}

/// `turns` as a line of the book spells them.
pub fn history(turns: &[Turn]) -> String {
    turns.iter().map(|turn| format!("{}:{}", turn.guess, turn.score)).collect::<Vec<_>>().join(" ")
}
