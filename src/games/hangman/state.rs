//! The state of the Hangman board.

use std::rc::Rc;

use guesswork::engine::Seeded;
use guesswork::engine::hangman::hangul::Syllable;
use guesswork::engine::hangman::{Entry, Game, Letter, LetterError, Word, WordError};
use guesswork_storage::{Reducer, SavedReducer};

use crate::games::round::{Asked, HangmanRound, Moment, Origin, Round};

#[derive(Clone, Debug)]
pub struct State {
    pub round: HangmanRound,
    /// Why the last thing entered was not a move.
    pub refusal: Option<Refusal>,
    /// The hint that made the last move, if one did.
    pub hint: Option<Hint>,
    /// Whether the field for the whole word is open.
    pub risking: bool,
    /// Counts things entered on this page, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Letter,
    /// The initial consonants (초성) of a Korean word.
    Initials,
}

/// None of these costs anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Malformed(LetterError),
    AlreadyTried(Letter),
    Word(WordRefusal),
    /// A hint would have won the game.
    LastLetter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordRefusal {
    Malformed(WordError),
    /// It was meant for the keys.
    OneLetter,
    AlreadyRisked,
}

/// Something that the player has entered, well formed or not.
#[derive(Clone, Debug)]
pub enum Guess {
    Letter(Result<Letter, LetterError>),
    Word(Result<Word, WordError>),
    /// The Enter key, with no field open.
    BareEnter,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The pack and the seed are for a devious opponent.
    Enter {
        guess: Guess,
        pack: Rc<[Word]>,
        seed: u64,
        now: Moment,
    },
    OpenRisk,
    CloseRisk,
    AskMeaning(Moment),
    AskClue(Moment),
    /// What the packs have for a word that came with no meaning.
    LookedUp(Entry),
    /// Reveals a letter, or at first a Korean word's initial consonants.
    Hint(Moment),
    GiveUp(Moment),
    /// The history has this ending for a round.
    Recorded(Round),
}

/// Whether the packs may supply `round`'s meaning. A teacher who gave none, or a friend who gave a clue,
/// may have another sense in mind than theirs.
pub fn lacks_meaning(round: &HangmanRound) -> bool {
    let has_own_sense = match round.meta.origin {
        Origin::List => true,
        Origin::Challenge => !round.clue.is_empty(),
        _ => false,
    };
    round.meaning.is_empty() && !has_own_sense
}

/// Whether `round`'s word is looked up before its meaning is wanted. A devious one never is, since it would
/// stop moving.
pub fn is_looked_up_early(round: &HangmanRound) -> bool {
    match round.meta.origin {
        // A review may ask for its word by the clue.
        Origin::Practice => true,
        // The first move does not wait for the file, and then the ending need not.
        Origin::Free => !round.game.moves().is_empty(),
        _ => false,
    }
}

impl State {
    pub fn new(round: HangmanRound) -> Self {
        Self { round, refusal: None, hint: None, risking: false, entered: 0 }
    }

    /// Whether the word may still be swapped. A meaning or a clue would be contradicted by that.
    pub fn word_can_move(&self) -> bool {
        let round = &self.round;
        round.meta.origin == Origin::Devious && round.meaning.is_empty() && round.clue.is_empty()
    }

    fn fill_in(&mut self, known: Entry) {
        let round = &mut self.round;
        // A devious word may have moved since it was looked up.
        if lacks_meaning(round) && known.word.identity() == round.game.word().identity() {
            round.meaning = known.meaning;
            if round.clue.is_empty() && round.meta.origin != Origin::Challenge {
                round.clue = known.clue;
            }
        }
    }

    /// Help counts once it is on the board, which for a word that has to be looked up may be never.
    fn count_help(&mut self) {
        let round = &mut self.round;
        let has_meaning = round.asked.meaning && !round.meaning.is_empty();
        let has_clue = round.asked.clue && !round.clue.is_empty();
        round.meta.helped |= has_meaning || has_clue;
    }

    /// Whether the status answers a letter or a word. Many people follow one with Enter, out of habit.
    fn shows_an_answer(&self) -> bool {
        self.entered > 0 && !matches!(self.refusal, Some(Refusal::Malformed(_)))
    }

    fn enter(&mut self, guess: Guess, pack: &[Word], seed: u64, now: Moment) {
        // With no words to choose among, a devious opponent is an honest one.
        let pack = if self.word_can_move() { pack } else { &[] };
        let entropy = &mut Seeded::new(seed);
        let played = match guess {
            Guess::BareEnter if self.shows_an_answer() => return,
            Guess::BareEnter => Err(Refusal::Malformed(LetterError::Empty)),
            Guess::Letter(Ok(letter)) => self.try_letter(letter, pack, entropy, now),
            Guess::Letter(Err(error)) => Err(Refusal::Malformed(error)),
            Guess::Word(_) if !self.round.allows_risk() => return,
            Guess::Word(word) => self.risk(word, pack, entropy).map_err(Refusal::Word),
        };
        self.hint = None;
        self.answer(played, now);
    }

    fn try_letter(
        &mut self,
        letter: Letter,
        pack: &[Word],
        entropy: &mut Seeded,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.begin_if_untouched(now);
        match self.round.game.guess_against_devious(letter, pack, entropy) {
            Ok(_) => Ok(()),
            Err(_) => Err(Refusal::AlreadyTried(letter)),
        }
    }

    fn risk(
        &mut self,
        word: Result<Word, WordError>,
        pack: &[Word],
        entropy: &mut Seeded,
    ) -> Result<(), WordRefusal> {
        let word = word.map_err(WordRefusal::Malformed)?;
        let game = &mut self.round.game;
        if word.letters().count() == 1 && game.word().letters().count() > 1 {
            return Err(WordRefusal::OneLetter);
        }
        match game.risk_against_devious(&word, pack, entropy) {
            Ok(_) => Ok(()),
            Err(_) => Err(WordRefusal::AlreadyRisked),
        }
    }

    fn give_hint(&mut self, now: Moment) -> Result<(), Refusal> {
        let mut letters = initials_to_reveal(&self.round.game);
        let hint = if letters.is_empty() { Hint::Letter } else { Hint::Initials };
        if hint == Hint::Letter {
            letters.push(letter_to_reveal(&self.round.game).ok_or(Refusal::LastLetter)?);
        }
        for letter in letters {
            // With no pack, so that a devious word cannot dodge it.
            self.try_letter(letter, &[], &mut Seeded::new(0), now)?;
        }
        self.round.meta.helped = true;
        self.hint = Some(hint);
        Ok(())
    }

    fn begin_if_untouched(&mut self, now: Moment) {
        if Round::Hangman(self.round.clone()).untouched() {
            self.round.meta.begin_on(now.date);
        }
    }

    /// What follows any attempt at a move.
    fn answer(&mut self, played: Result<(), Refusal>, now: Moment) {
        self.entered += 1;
        self.refusal = played.err();
        // A refused word stays in its field, to be corrected.
        self.risking = matches!(self.refusal, Some(Refusal::Word(_)));
        if self.round.game.outcome().is_some() {
            self.round.meta.ended = Some(now);
            // An ended round shows everything, so what was asked for no longer matters.
            self.round.asked = Asked::default();
        }
    }

    /// The ending in the history stands, if this board has another.
    fn follow_history(&mut self, recorded: Round) {
        if Round::Hangman(self.round.clone()).clashes_with(&recorded)
            && let Round::Hangman(recorded) = recorded
        {
            *self = Self::new(recorded);
        }
    }
}

/// The keys of a Korean word's hidden initial consonants, unless nothing else is hidden.
fn initials_to_reveal(game: &Game) -> Vec<Letter> {
    let word = game.word();
    let is_hidden = |letter: &Letter| !game.tried().contains(letter);
    let mut keys = Vec::new();
    for syllable in word.as_str().chars().filter_map(Syllable::of) {
        if let Ok(key) = word.alphabet().guessed_by(syllable.initial)
            && is_hidden(&key)
            && !keys.contains(&key)
        {
            keys.push(key);
        }
    }
    let would_win = word.letters().filter(is_hidden).all(|letter| keys.contains(&letter));
    if would_win { Vec::new() } else { keys }
}

/// The first hidden letter, unless it is the only one: the player makes the winning move.
fn letter_to_reveal(game: &Game) -> Option<Letter> {
    let mut hidden = game.word().letters().filter(|letter| !game.tried().contains(letter));
    let first = hidden.next()?;
    if hidden.all(|letter| letter == first) { None } else { Some(first) }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Recorded(recorded) => self.follow_history(recorded),
            Action::LookedUp(entry) => {
                self.fill_in(entry);
                self.count_help();
            }
            // Nothing else changes a game that is over.
            _ if self.round.game.outcome().is_some() => {}
            Action::Enter { guess, pack, seed, now } => self.enter(guess, &pack, seed, now),
            Action::OpenRisk => {
                self.risking = true;
                self.refusal = None;
            }
            Action::CloseRisk => {
                self.risking = false;
                self.refusal = None;
            }
            Action::AskMeaning(now) => {
                self.begin_if_untouched(now);
                self.round.asked.meaning = true;
                self.count_help();
            }
            Action::AskClue(now) => {
                self.begin_if_untouched(now);
                self.round.asked.clue = true;
                self.count_help();
            }
            Action::Hint(now) => {
                let played = self.give_hint(now);
                self.answer(played, now);
            }
            Action::GiveUp(now) => {
                self.round.game.give_up();
                self.answer(Ok(()), now);
            }
        }
    }
}

impl SavedReducer for State {
    type Saved = Round;

    fn saved(&self) -> Option<Round> {
        Some(Round::Hangman(self.round.clone()))
    }
}
