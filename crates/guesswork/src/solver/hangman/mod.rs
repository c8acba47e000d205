//! The coach for Hangman. Everything it says is relative to a pack, whose words are equally likely.
//!
//! The best letter has the fewest *misses*: wrong letters still to come, this one included, summed
//! over the words that fit. The limit of nine plays no part in it.
//!
//! ```
//! use guesswork::engine::hangman::{Game, Word};
//! use guesswork::solver::hangman::{Board, advise};
//!
//! let pack: Vec<Word> = vec!["cat".parse()?, "cow".parse()?, "fish".parse()?];
//! let advice = advise(&pack, &Board::of(&Game::new("cow".parse()?)))?;
//! assert_eq!((advice.words.len(), char::from(advice.letter), advice.misses), (2, 'C', Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod search;

use serde::{Deserialize, Serialize};

pub use self::board::Board;
use self::search::Search;
use crate::engine::hangman::{Letter, Word};

/// Why the coach has nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackError {
    /// No word of the pack fits the board.
    OutsidePack,
    /// There is no blank left.
    Over,
}

debug_as_error!(PackError);

/// What the coach says before a letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LetterAdvice {
    /// The words that still fit, in the pack's order, each once. There is at least one.
    pub words: Vec<Word>,
    /// The best letter.
    pub letter: Letter,
    /// How many of the words have it.
    pub with_letter: u32,
    /// Its misses, if it is proven best. `None` when the proof would be slow, and the letter is
    /// simply the one that the most words have.
    pub misses: Option<u32>,
}

/// The advice for a player who sees `board`.
///
/// # Errors
///
/// If no word of `pack` fits, or there is no blank left.
pub fn advise(pack: &[Word], board: &Board) -> Result<LetterAdvice, PackError> {
    if !board.cells.contains(&None) {
        return Err(PackError::Over);
    }
    let words = board.fitting(pack);
    let untried = board.language.alphabet().keys().filter(|key| !board.tried.contains(key));
    let mut search = Search::new(&words, untried.collect());
    let commonest = search.commonest().ok_or(PackError::OutsidePack)?;
    let best = search.best();
    let letter = best.map_or(commonest, |(letter, _)| letter);
    Ok(LetterAdvice {
        letter,
        with_letter: search.count(letter),
        misses: best.map(|(_, misses)| misses),
        words: words.into_iter().cloned().collect(),
    })
}
