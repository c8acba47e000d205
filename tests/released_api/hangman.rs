//! `engine::hangman`.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::{CHANCES, Entry, Game, GuessError, Letter, LetterError, Word, WordError};

use crate::{Zeros, items};

const _: GuessError = GuessError::Over;
const _: fn(Letter) -> GuessError = GuessError::AlreadyTried;
const _: [LetterError; 2] = [LetterError::Empty, LetterError::TooMany];
const _: fn(char) -> LetterError = LetterError::NotALetter;
const _: [WordError; 2] = [WordError::NoLetters, WordError::TooLong];
const _: fn(char) -> WordError = WordError::Unguessable;

const _: fn(Word, String, String) -> Entry = |word, meaning, clue| Entry { word, meaning, clue };
const _: fn(char) -> Option<Letter> = Letter::revealing;

const _: fn(&Word) -> &str = Word::as_str;
const _: fn(&Word) -> String = Word::capitals;
const _: fn(&Word, Letter) -> u64 = Word::places;

const _: fn(Word) -> Game = Game::new;
const _: fn(&Game) -> &Word = Game::word;
const _: fn(&Game) -> &[Letter] = Game::tried;
const _: fn(&Game, Letter) -> bool = Game::hits;
const _: [fn(&Game) -> usize; 2] = [Game::misses, Game::chances];
const _: fn(&mut Game, Letter) -> Result<usize, GuessError> = Game::guess;
const _: fn(&mut Game, Letter, &'static [Word], &mut Zeros) -> Result<usize, GuessError> =
    Game::guess_against_devious;
const _: fn(&Game, &Word) -> bool = Game::could_be;
const _: fn(&Game) -> String = Game::masked;
const _: fn(&mut Game) = Game::give_up;
const _: fn(&Game) -> bool = Game::given_up;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;

#[test]
fn the_limits_are_nine_chances_forty_characters_and_26_letters() {
    assert_eq!([CHANCES, Word::MAX_LENGTH, items::<Letter>(Letter::all()).len()], [9_usize, 40, 26]);
}

#[test]
fn a_game_is_played_against_any_collection_of_words() {
    let word: Word = "a b".parse().unwrap();
    let [a, b] = ['a', 'b'].map(Letter::revealing);
    assert_eq!(items::<(char, Option<Letter>)>(Word::cells(&word)), [('A', a), (' ', None), ('B', b)]);

    let mut game = Game::new(word.clone());
    assert_eq!(game.guess_against_devious(a.unwrap(), Some(&word), &mut Zeros), Ok(1));
    game.give_up();
    assert_eq!(items::<Option<char>>(Game::seen(&game)), [Some('A'), Some(' '), None]);
    assert_eq!(game.masked(), "A / _");
}
