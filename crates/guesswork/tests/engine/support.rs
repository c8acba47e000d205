//! Short ways to write codes, letters and games.

use guesswork::engine::bulls_cows::{Code, Game, Length, Rules, Zero};
use guesswork::engine::hangman::{self, Letter, Word};

pub fn code(text: &str) -> Code {
    Code::try_from(text.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap()
}

pub fn letter(typed: char) -> Letter {
    typed.try_into().unwrap()
}

pub fn rules(length: Length, zero: Zero) -> Rules {
    Rules { length, zero, ..Rules::default() }
}

/// Each set of codes that the options allow, with its size.
pub fn variants() -> [(Rules, usize); 6] {
    [
        (rules(Length::Four, Zero::Anywhere), 10 * 9 * 8 * 7),
        (rules(Length::Four, Zero::NotFirst), 9 * 9 * 8 * 7),
        (rules(Length::Four, Zero::Never), 9 * 8 * 7 * 6),
        (rules(Length::Three, Zero::Anywhere), 10 * 9 * 8),
        (rules(Length::Three, Zero::NotFirst), 9 * 9 * 8),
        (rules(Length::Three, Zero::Never), 9 * 8 * 7),
    ]
}

pub fn number_game(secret: &str, guesses: &[&str]) -> Game {
    let mut game = Game::new(Rules::default(), code(secret)).unwrap();
    for guess in guesses {
        game.guess(code(guess)).unwrap();
    }
    game
}

/// `cat`, or with a tag, `es:gato`.
pub fn tagged_word(tagged: &str) -> Word {
    Word::from_tagged(tagged).unwrap()
}

pub fn word_game(word: &str, letters: &str) -> hangman::Game {
    let mut game = hangman::Game::new(tagged_word(word));
    for typed in letters.chars() {
        game.guess(game.word().alphabet().guessed_by(typed).unwrap()).unwrap();
    }
    game
}

/// What a Hangman board shows, such as `E _ E _`.
pub fn spelled(game: &hangman::Game) -> String {
    game.shown().map(|cell| cell.symbol().to_string()).collect::<Vec<_>>().join(" ")
}
