//! Short ways to write rounds.

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::{Game, Rules};
use guesswork::engine::hangman::{Entry, Word};

use crate::games::round::{BullsCowsRound, HangmanRound, Moment, Origin, Round, RoundMeta};

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub fn meta(id: &str, origin: Origin) -> RoundMeta {
    RoundMeta::new(id.to_owned(), origin)
}

pub fn ended(meta: RoundMeta, day: &str, epoch_millis: u64) -> RoundMeta {
    RoundMeta { ended: Some(Moment { date: date(day), epoch_millis }), ..meta }
}

/// `moves` is the secret and then each guess, with spaces between. A last `!` gives up.
pub fn number_round(meta: RoundMeta, rules: Rules, moves: &str) -> BullsCowsRound {
    let mut codes = moves.trim_end_matches('!').split(' ').map(|text| rules.parse(text).unwrap());
    let mut game = Game::new(rules, codes.next().unwrap()).unwrap();
    for guess in codes {
        game.guess(guess).unwrap();
    }
    if moves.ends_with('!') {
        game.give_up();
    }
    BullsCowsRound::new(meta, game)
}

pub fn number(meta: RoundMeta, rules: Rules, moves: &str) -> Round {
    Round::BullsCows(number_round(meta, rules, moves))
}

/// A word that is not English has its tag, as in `es:pan`.
pub fn entry(word: &str, meaning: &str, clue: &str) -> Entry {
    Entry { meaning: meaning.into(), clue: clue.into(), ..Word::from_tagged(word).unwrap().into() }
}

/// `moves` is the letters tried. A `!` gives up.
pub fn word_round(meta: RoundMeta, entry: Entry, moves: &str) -> HangmanRound {
    let mut round = HangmanRound::new(meta, entry);
    for typed in moves.chars() {
        match typed {
            '!' => round.game.give_up(),
            _ => drop(round.game.guess(typed.try_into().unwrap()).unwrap()),
        }
    }
    round
}

pub fn word(meta: RoundMeta, word: &str, moves: &str) -> Round {
    Round::Hangman(word_round(meta, entry(word, "", ""), moves))
}

pub fn after<S: guesswork_storage::Reducer>(mut state: S, actions: impl IntoIterator<Item = S::Action>) -> S {
    for action in actions {
        state.apply(action);
    }
    state
}

pub fn code(text: &str) -> guesswork::engine::bulls_cows::Code {
    Rules::default().parse(text).unwrap()
}
