//! A coach with no browser or clock in it. Its advice is exactly optimal, or in the largest games says that it
//! is an estimate.
//!
//! A *total* is a number of further guesses, this one and the winning one included, summed over
//! the secrets that are still possible. Divided by their number, it is the expected length of the
//! rest of the game. The best guess is the one with the least total.
//!
//! ```
//! use guesswork::engine::bulls_cows::{Rules, Score, Turn};
//! use guesswork::solver::Coach;
//!
//! let rules = Rules::default();
//! let turns = [Turn { guess: rules.parse("0123")?, score: Score { bulls: 3, cows: 0 } }];
//! let advice = Coach::new().advise(rules, &turns, |_estimate| {})?;
//! assert_eq!((advice.left, advice.total, advice.exact), (24, 73, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
#[doc(hidden)]
pub mod book;
mod coach;
mod fact;
pub mod hangman;
mod openings;
mod opponent;
mod own_game;
mod position;
mod price;
mod proof;
pub mod puzzle;
mod review;
mod search;
mod strategy;

pub use advice::Advice;
pub use coach::Coach;
pub use fact::{Deduction, Fact};
pub use opponent::{Move, Strength};
pub use own_game::Target;
pub use position::HistoryError;
pub use price::Price;
pub use review::{Review, TurnReview};
