//! Bulls and Cows (숫자야구) and Hangman: the rules, a perfect coach, and the page that plays them.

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
pub mod player;

#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "web")]
mod i18n;
#[cfg(feature = "web")]
mod state;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;
