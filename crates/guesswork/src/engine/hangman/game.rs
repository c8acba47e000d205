//! One game of Hangman.

use super::alphabet::slots_of;
use super::{Block, Cell, Letter, Word};
use crate::engine::devious::largest_class;
use crate::engine::{Entropy, Outcome};

/// The number of misses that ends a game.
pub const CHANCES: usize = 9;

/// The word and the moves made so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    word: Word,
    /// The word's [cells](Word::cells), which every move looks at.
    slots: Vec<(char, Option<Letter>)>,
    moves: Vec<Move>,
    /// The letters among `moves`.
    tried: Vec<Letter>,
    given_up: bool,
}

/// One thing that the player has tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A letter, by [`Game::guess`].
    Letter(Letter),
    /// The whole word, by [`Game::risk`].
    Word(Word),
}

/// Why a letter was refused. It costs no chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    /// The game has ended.
    Over,
    /// The letter has been tried before.
    AlreadyTried(Letter),
}

/// Why a whole word was refused. It costs no chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RiskError {
    /// The game has ended.
    Over,
    /// The word has been risked before.
    AlreadyRisked,
}

impl Game {
    /// A game with no letters tried.
    pub fn new(word: Word) -> Self {
        Self { slots: word.cells().collect(), word, moves: Vec::new(), tried: Vec::new(), given_up: false }
    }

    /// The word to find.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The letters tried, oldest first.
    pub fn tried(&self) -> &[Letter] {
        &self.tried
    }

    /// The letters tried and the words risked, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The words risked, oldest first. Only the last can be right.
    pub fn risked(&self) -> impl Iterator<Item = &Word> {
        self.moves.iter().filter_map(|made| match made {
            Move::Letter(_) => None,
            Move::Word(word) => Some(word),
        })
    }

    /// Whether the word has `letter`.
    pub fn hits(&self, letter: Letter) -> bool {
        self.count(letter) > 0
    }

    fn count(&self, letter: Letter) -> usize {
        self.slots.iter().filter(|&&(_, hidden)| hidden == Some(letter)).count()
    }

    /// Whether `made` is a letter that the word lacks, or another word.
    pub fn is_miss(&self, made: &Move) -> bool {
        match made {
            Move::Letter(letter) => !self.hits(*letter),
            Move::Word(word) => !word.is_spelt_like(&self.word),
        }
    }

    /// How many of the moves were misses.
    pub fn misses(&self) -> usize {
        self.moves.iter().filter(|made| self.is_miss(made)).count()
    }

    /// How many more misses end the game.
    pub fn chances(&self) -> usize {
        CHANCES - self.misses()
    }

    /// Tries a letter, and tells how many slots it revealed.
    ///
    /// # Errors
    ///
    /// If the game has ended, or the letter has been tried.
    pub fn guess(&mut self, letter: Letter) -> Result<usize, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        if self.tried.contains(&letter) {
            return Err(GuessError::AlreadyTried(letter));
        }
        self.moves.push(Move::Letter(letter));
        self.tried.push(letter);
        Ok(self.count(letter))
    }

    /// Tries a letter against a devious opponent, who first swaps the word for whichever of `pack`
    /// leaves the most words possible. Nothing that the player has seen changes.
    ///
    /// # Errors
    ///
    /// As for [`guess`](Self::guess).
    pub fn guess_against_devious<'a>(
        &mut self,
        letter: Letter,
        pack: impl IntoIterator<Item = &'a Word>,
        entropy: &mut impl Entropy,
    ) -> Result<usize, GuessError> {
        let before = self.clone();
        self.guess(letter)?;
        let possible = pack.into_iter().filter(|word| before.could_be(word));
        if let Some(&word) = entropy.pick(&largest_class(possible, |word| revealed_slots(word, letter))) {
            self.swap_word(word);
        }
        Ok(self.count(letter))
    }

    /// Risks the whole word, and tells whether it was right. A right word wins at no cost, and any other is
    /// one miss. It need only be [spelt like](Word::is_spelt_like) the secret.
    ///
    /// # Errors
    ///
    /// If the game has ended, or the word has been risked.
    pub fn risk(&mut self, word: &Word) -> Result<bool, RiskError> {
        if self.outcome().is_some() {
            return Err(RiskError::Over);
        }
        if self.risked().any(|earlier| earlier.is_spelt_like(word)) {
            return Err(RiskError::AlreadyRisked);
        }
        self.moves.push(Move::Word(word.clone()));
        Ok(self.is_named())
    }

    /// Risks the whole word against a devious opponent, who admits it only when no other word of `pack`
    /// fits all that the player has seen.
    ///
    /// # Errors
    ///
    /// As for [`risk`](Self::risk).
    pub fn risk_against_devious<'a>(
        &mut self,
        word: &Word,
        pack: impl IntoIterator<Item = &'a Word>,
        entropy: &mut impl Entropy,
    ) -> Result<bool, RiskError> {
        let is_escape = |other: &&Word| self.could_be(other) && !other.is_spelt_like(word);
        let escapes: Vec<&Word> = pack.into_iter().filter(is_escape).collect();
        if self.risk(word)?
            && let Some(&escape) = entropy.pick(&escapes)
        {
            self.swap_word(escape);
        }
        Ok(self.is_named())
    }

    fn swap_word(&mut self, word: &Word) {
        self.slots = word.cells().collect();
        self.word = word.clone();
    }

    /// Whether the right word has been risked.
    fn is_named(&self) -> bool {
        matches!(self.moves.last(), Some(Move::Word(word)) if word.is_spelt_like(&self.word))
    }

    /// Whether `word` fits everything that the player has seen.
    pub fn could_be(&self, word: &Word) -> bool {
        let gets_same_answer = |risked: &Word| risked.is_spelt_like(word) == risked.is_spelt_like(&self.word);
        word.language() == self.word.language()
            && word.uncovered_by(&self.tried).eq(self.word.uncovered_by(&self.tried))
            && word.shapes() == self.word.shapes()
            && self.risked().all(gets_same_answer)
    }

    /// What the player has uncovered in each slot: a letter, mark or space, or `None` for a blank.
    pub fn seen(&self) -> impl Iterator<Item = Option<char>> {
        let named = self.is_named();
        self.slots.iter().map(move |&(written, letter)| match letter {
            Some(letter) if !named && !self.tried.contains(&letter) => None,
            _ => Some(written),
        })
    }

    /// What the board shows, a cell for each slot. After a loss that is the whole word.
    pub fn shown(&self) -> impl Iterator<Item = Cell> {
        let lost = self.outcome() == Some(Outcome::Lost);
        let named = self.is_named();
        self.slots.iter().map(move |&(written, letter)| match letter {
            None if written == ' ' => Cell::Gap,
            None => Cell::Mark(written),
            Some(letter) if self.moves.last() == Some(&Move::Letter(letter)) => Cell::JustFound(written),
            Some(letter) if self.tried.contains(&letter) => Cell::Found(written),
            Some(_) if named => Cell::JustFound(written),
            Some(_) if lost => Cell::Missed(written),
            Some(_) => Cell::Blank,
        })
    }

    /// The cells of [`shown`](Self::shown), grouped by written character.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        let mut cells = self.shown();
        self.word.as_str().chars().map(move |written| Block {
            written,
            cells: cells.by_ref().take(slots_of(written).len()).collect(),
        })
    }

    /// Ends the game as a loss, unless it has already ended.
    pub fn give_up(&mut self) {
        self.given_up |= self.outcome().is_none();
    }

    /// Whether it ended by [`give_up`](Self::give_up).
    pub fn given_up(&self) -> bool {
        self.given_up
    }

    /// How it ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.seen().all(|cell| cell.is_some()) {
            Some(Outcome::Won)
        } else if self.given_up || self.chances() == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }
}

/// The slots that `letter` reveals, from the last. A miss sorts before any other answer.
fn revealed_slots(word: &Word, letter: Letter) -> Vec<usize> {
    let mut slots = Vec::new();
    for (slot, (_, hidden)) in word.cells().enumerate() {
        if hidden == Some(letter) {
            slots.insert(0, slot);
        }
    }
    slots
}

debug_as_error!(GuessError);
debug_as_error!(RiskError);
