//! The traits that each released type implements. The compiler checks them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use guesswork::engine::bulls_cows::{
    self, Code, CodeError, Duel, Length, Notation, Rules, Score, Side, Standing, Turn, TurnLimit, Zero,
};
use guesswork::engine::hangman::{self, Entry, Letter, LetterError, Word, WordError};
use guesswork::engine::{Date, DateError, Entropy, Outcome, Seeded};
use guesswork::solver::hangman::{Board, LetterAdvice, LetterReview, PackError};
use guesswork::solver::{Advice, Coach, Deduction, Fact, HistoryError, Move, Review, Strength, TurnReview};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has the bounds in brackets, and the traits that the compiler gives by itself.
macro_rules! implement {
    ([$($bounds:tt)+] $($type:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
            $(check::<$type>();)+
        };
    };
}

implement! { [Copy + Debug + Eq] Outcome, Side, Standing }
implement! { [Clone + Debug + Eq] bulls_cows::Game, Duel, hangman::Game }
implement! { [Copy + Debug + Eq + Serialize + DeserializeOwned]
    Code, Length, Notation, Rules, Score, Turn, TurnLimit, Zero, Letter, WordError,
    Move, Strength, TurnReview, LetterReview, PackError
}
implement! { [Clone + Debug + Eq + Serialize + DeserializeOwned]
    Entry, Word, Advice, Deduction, Fact, HistoryError, Review, Board, LetterAdvice
}
implement! { [Copy + Eq + Error]
    DateError, CodeError, bulls_cows::GuessError, hangman::GuessError, LetterError, WordError, PackError
}
implement! { [Error] HistoryError }
implement! { [Copy + Debug + Ord + Hash] Date, Code, Length, Score, Letter }
implement! { [Default] Length, Notation, Rules, Score, TurnLimit, Zero, Coach }
implement! { [Display] Date, Code, Score, Letter, Word }
implement! { [Clone + Debug + Entropy] Seeded }

implement! { [FromStr<Err = DateError>] Date }
implement! { [TryFrom<Vec<u8>, Error = CodeError>] Code }
implement! { [From<Code>] Vec<u8> }
implement! { [FromStr<Err = LetterError> + TryFrom<char, Error = LetterError>] Letter }
implement! { [From<Letter>] char }
implement! { [FromStr<Err = WordError> + TryFrom<String, Error = WordError>] Word }
implement! { [From<Word>] String, Entry }
