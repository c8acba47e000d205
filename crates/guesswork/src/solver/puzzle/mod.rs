//! Deduction puzzles: a few verdicts that exactly one secret fits, and the reasoning that finds it.
//!
//! ```
//! use guesswork::solver::puzzle::{Grade, Puzzle};
//!
//! let puzzle = Puzzle::numbered(Grade::new(2).unwrap(), 17);
//! assert_eq!(puzzle.rules().secrets_after(puzzle.turns()).collect::<Vec<_>>(), [puzzle.secret()]);
//!
//! let explanation = puzzle.explain();
//! assert_eq!(explanation.grade.number(), 2);
//! for step in &explanation.steps {
//!     println!("{:?} gives {:?}", step.reason, step.facts);
//! }
//! ```

mod count;
mod explain;
mod generate;
mod knowledge;
mod reasoner;
mod secrets;

pub use count::Count;
pub use explain::{Explanation, Grade, Reason, Step};

use self::secrets::Space;
use crate::engine::bulls_cows::{Code, Rules, Turn};
use crate::engine::{Date, daily};

/// Verdicts that one secret fits, and of which none can be spared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    turns: Vec<Turn>,
    secret: Code,
}

impl Puzzle {
    /// Puzzle `number` of a grade, under the default rules. It is the same in every release.
    pub fn numbered(grade: Grade, number: u32) -> Self {
        generate::numbered(grade, number)
    }

    /// The puzzle of `date`, the same for everyone, in every release. Its grade is [`Grade::of_day`].
    pub fn daily(date: Date) -> Self {
        // Far beyond the numbers that a player works through.
        const FIRST_NUMBER: u32 = 1 << 31;
        let number = FIRST_NUMBER.wrapping_add_signed(date.days_since(daily::FIRST_DAY));
        Self::numbered(Grade::of_day(date), number)
    }

    /// The puzzle that `turns` make once the spare ones are removed, the earliest first.
    /// `None` unless they are legal, none wins, and exactly one secret fits them.
    pub fn from_turns(rules: Rules, turns: &[Turn]) -> Option<Self> {
        let is_fair = |turn: &Turn| rules.check(turn.guess).is_ok() && !turn.wins();
        if !turns.iter().all(is_fair) {
            return None;
        }
        Space::new(rules).puzzle(turns)
    }

    /// The puzzle in a game whose player had one secret left, and guessed something else.
    pub fn missed_in(rules: Rules, turns: &[Turn]) -> Option<Self> {
        // Only a win can follow the first such position without being a miss, and it ends the game.
        let before_last_miss = turns.iter().rposition(|turn| !turn.wins())?;
        let mut secrets: Vec<Code> = rules.secrets_after(&turns[..1]).collect();
        let known = turns[..before_last_miss].iter().position(|turn| {
            secrets.retain(|&secret| turn.allows(secret));
            secrets.len() == 1
        })?;
        Self::from_turns(rules, &turns[..=known])
    }

    /// The rules that its secret keeps to.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses and their verdicts.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The one answer.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The place of the first turn whose verdict rules `answer` out, or `None` for the secret.
    pub fn contradicted_by(&self, answer: Code) -> Option<usize> {
        self.turns.iter().position(|turn| !turn.allows(answer))
    }

    /// A way to the secret in short steps, each the easiest that was at hand, and the grade of the hardest.
    pub fn explain(&self) -> Explanation {
        explain::explain(self)
    }
}
