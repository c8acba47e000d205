//! The opening book: the large positions after at most two guesses, one for each class of equals.
//!
//! A line of a book is a history, its best guess and that guess's total, separated by tabs.

mod naming;

pub use self::naming::Naming;
use super::position::Position;
use crate::engine::bulls_cows::{Code, Length, Rules, Turn, Zero};

/// The most guesses in a position of the book.
pub const DEPTH: usize = 2;

/// The fewest secrets in a position of the book. Smaller ones are solved within a frame.
pub const LARGE: usize = 120;

/// The book for one set of rules.
pub struct Book {
    rules: Rules,
    text: String,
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
            (Length::Five, _) => "",
        };
        Self::from_text(rules, text)
    }

    pub fn from_text(rules: Rules, text: &str) -> Self {
        Self { rules, text: text.into() }
    }

    pub fn empty(rules: Rules) -> Self {
        Self::from_text(rules, "")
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

/// `turns` as a line of the book spells them.
pub fn history(turns: &[Turn]) -> String {
    turns.iter().map(|turn| format!("{}:{}", turn.guess, turn.score)).collect::<Vec<_>>().join(" ")
}
