//! Bulls and Cows (숫자야구) and Hangman: the rules, a perfect coach, and the page that plays them.
//!
//! The library is [`engine`], the rules of both games, and [`solver`], the coach. Neither knows of a
//! browser, so use the crate with `default-features = false`. The other modules serve the page and
//! are no part of the public interface; `docs/architecture.md` maps them. The serde forms of public types
//! serve the page's own workers, and may change between releases.
//!
//! The coach playing one game:
//!
//! ```
//! use guesswork::engine::bulls_cows::{Game, Rules};
//! use guesswork::engine::{Outcome, Seeded};
//! use guesswork::solver::Coach;
//!
//! let mut game = Game::draw(Rules::default(), &mut Seeded::new(7));
//! let mut coach = Coach::new();
//! while game.outcome().is_none() {
//!     let turns: Vec<_> = game.turns().collect();
//!     let advice = coach.advise(game.rules(), &turns, |_estimate| {})?;
//!     println!("{} {}", advice.guess, game.guess(advice.guess)?);
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Makes an error enum a standard error. It displays as its variant, which is for programmers:
/// only `i18n` makes sentences.
macro_rules! debug_as_error {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(self, out)
            }
        }

        impl std::error::Error for $error {}
    };
}

pub mod engine;

pub mod solver;

#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod i18n;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod state;

#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod inside_worker;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod store;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;
