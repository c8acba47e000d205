//! Someone's finished game, as a link tells it to whoever set the secret.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::Game;
use guesswork::engine::hangman::{Letter, Move, Word};

use super::round::Round;
use super::secret::Secret;
use crate::links::codes::{read_code, write_codes};
use crate::links::compact_text::take;

/// A game with more moves goes without them. No limit on turns allows so many.
const MAX_MOVES: usize = 200;
/// A game with no more moves than this must fit in a short link.
const SHORT_GAME: usize = 12;

/// A tally is two bytes: these two bits, and the cost in the rest.
const FOUND: u16 = 0x8000;
const HELPED: u16 = 0x4000;
const MAX_COST: u16 = 0x3fff;

/// A key is its place in the alphabet, and these follow the last of any.
const WRONG_WORD: u8 = 0xfe;
const RIGHT_WORD: u8 = 0xff;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub tally: Tally,
    /// `None` where the link had no room for it, or its receiver has it already.
    pub board: Option<Board>,
}

/// All that decides a duel's round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub found: bool,
    pub helped: bool,
    /// Guesses in Bulls and Cows, and misses in Hangman.
    pub cost: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Number(Game),
    Word { word: Word, tries: Vec<Try> },
}

/// A move in Hangman. A wrong word's letters stay behind, since a few would fill a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Try {
    Key(Letter),
    WrongWord,
    RightWord,
}

impl Attempt {
    /// `None` until `round` has ended.
    pub fn of(round: &Round) -> Option<Self> {
        let tally = Tally {
            found: round.outcome()? == Outcome::Won,
            helped: round.meta().helped,
            cost: round.cost().min(MAX_COST.into()) as u16,
        };
        let board = Board::of(round);
        Some(Self { tally, board: if board.move_count() <= MAX_MOVES { Some(board) } else { None } })
    }

    pub fn is_short(&self) -> bool {
        self.board.as_ref().is_none_or(|board| board.move_count() <= SHORT_GAME)
    }
}

impl Tally {
    pub fn write(self, bytes: &mut Vec<u8>) {
        let found = if self.found { FOUND } else { 0 };
        let helped = if self.helped { HELPED } else { 0 };
        bytes.extend((found | helped | self.cost).to_be_bytes());
    }

    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let bits = u16::from_be_bytes(take(bytes)?);
        Some(Self { found: bits & FOUND != 0, helped: bits & HELPED != 0, cost: bits & MAX_COST })
    }
}

impl Board {
    fn of(round: &Round) -> Self {
        match round {
            Round::BullsCows(round) => Self::Number(round.game.clone()),
            Round::Hangman(round) => {
                let game = &round.game;
                let as_try = |made: &Move| match made {
                    Move::Letter(letter) => Try::Key(*letter),
                    Move::Word(_) if game.is_miss(made) => Try::WrongWord,
                    Move::Word(_) => Try::RightWord,
                };
                Self::Word { word: game.word().clone(), tries: game.moves().iter().map(as_try).collect() }
            }
        }
    }

    fn move_count(&self) -> usize {
        match self {
            Self::Number(game) => game.guesses().len(),
            Self::Word { tries, .. } => tries.len(),
        }
    }

    /// How many there are, and then each. The secret is not among them.
    pub fn write_moves(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.move_count() as u8);
        match self {
            Self::Number(game) => write_codes(bytes, game.guesses()),
            Self::Word { word, tries } => bytes.extend(tries.iter().map(|tried| tried.byte(word))),
        }
    }

    pub fn read_moves(secret: Secret, bytes: &mut &[u8]) -> Option<Self> {
        let [count] = take(bytes)?;
        match secret {
            Secret::Number(mut game) => {
                for _ in 0..count {
                    game.guess(read_code(game.rules(), bytes)?).ok()?;
                }
                // A game that stops short was given up.
                game.give_up();
                Some(Self::Number(game))
            }
            Secret::Word(entry) => {
                let tries = (0..count).map(|_| Try::read(&entry.word, bytes)).collect::<Option<_>>()?;
                Some(Self::Word { word: entry.word, tries })
            }
        }
    }
}

impl Try {
    fn byte(self, word: &Word) -> u8 {
        match self {
            Self::Key(letter) => word.alphabet().keys().take_while(|&key| key != letter).count() as u8,
            Self::WrongWord => WRONG_WORD,
            Self::RightWord => RIGHT_WORD,
        }
    }

    fn read(word: &Word, bytes: &mut &[u8]) -> Option<Self> {
        match take(bytes)? {
            [WRONG_WORD] => Some(Self::WrongWord),
            [RIGHT_WORD] => Some(Self::RightWord),
            [place] => word.alphabet().keys().nth(place.into()).map(Self::Key),
        }
    }
}
