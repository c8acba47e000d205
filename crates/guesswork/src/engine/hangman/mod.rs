//! Hangman: find a word letter by letter, or by risking it whole, before the ninth miss.
//!
//! ```
//! use guesswork::engine::hangman::{Cell, Game};
//!
//! let mut game = Game::new("eyes".parse()?);
//! assert_eq!(game.guess("e".parse()?)?, 2);
//! assert_eq!(game.guess("a".parse()?)?, 0);
//! assert_eq!(game.shown().map(Cell::symbol).collect::<String>(), "E_E_");
//! assert_eq!(game.chances(), 8);
//! assert!(!game.risk(&"ewes".parse()?)?);
//! assert!(game.risk(&"EYES".parse()?)?);
//! assert_eq!(game.misses(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A word in another [`Language`] is guessed on that language's [`Alphabet`]:
//!
//! ```
//! use guesswork::engine::hangman::{Cell, Game, Language, Word};
//!
//! let mut game = Game::new(Word::new("토끼", Language::Korean)?);
//! assert_eq!(game.guess(Language::Korean.alphabet().letter("ㄱ")?)?, 2);
//! assert_eq!(game.shown().map(Cell::symbol).collect::<String>(), "__ㄱㄱ_");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod cell;
mod characters;
mod entry;
mod game;
pub mod hangul;
mod language;
mod letter;
mod word;

pub use alphabet::Alphabet;
pub use cell::{Block, Cell};
pub use characters::Script;
pub use entry::Entry;
pub use game::{CHANCES, Game, GuessError, Move, RiskError};
pub use language::Language;
pub use letter::{Letter, LetterError};
pub use word::{Word, WordError};
