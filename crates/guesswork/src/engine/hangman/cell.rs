//! One place on a Hangman board.

/// What one slot of the word looks like to the player. Letters are capitals or jamo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The space between two words of a phrase.
    Gap,
    /// Punctuation, which is shown from the start.
    Mark(char),
    /// A letter that is still hidden.
    Blank,
    /// A letter that an earlier guess revealed.
    Found(char),
    /// A letter that the latest guess revealed.
    JustFound(char),
    /// A letter that is shown only because the game is lost.
    Missed(char),
}

/// One written character on the board, such as a Hangul syllable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// The character as the word has it. It is a secret while any of the cells is blank.
    pub written: char,
    /// Its slots, in the order in which they are typed.
    pub cells: Vec<Cell>,
}

impl Cell {
    /// The character to print: `/` for a gap and `_` for a blank.
    pub fn symbol(self) -> char {
        match self {
            Self::Gap => '/',
            Self::Blank => '_',
            Self::Mark(shown) | Self::Found(shown) | Self::JustFound(shown) | Self::Missed(shown) => shown,
        }
    }
}
