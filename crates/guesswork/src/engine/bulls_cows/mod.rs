//! Bulls and Cows (숫자야구): find a secret code from the verdicts on your guesses.
//!
//! ```
//! use guesswork::engine::Outcome;
//! use guesswork::engine::bulls_cows::{Game, Rules};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.parse("1234")?)?;
//! assert_eq!(game.guess(rules.parse("0124")?)?.to_string(), "1B2C");
//! game.guess(rules.parse("1 2 3 4")?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod duel;
mod game;
mod length;
mod possible;
mod rules;
mod score;
mod turn;

pub use code::{Code, CodeError};
pub use duel::{Duel, Side, Standing};
pub use game::{Game, GuessError};
pub use length::Length;
pub use rules::{Highest, Rules, TurnLimit, Zero};
pub use score::Score;
pub use turn::Turn;
