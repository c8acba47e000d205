//! `engine::bulls_cows`.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{
    Code, CodeError, Duel, Game, GuessError, Length, Notation, Rules, Score, Side, Standing, Turn, TurnLimit,
    Zero,
};

use crate::{Zeros, items};

const _: fn(Length) = |(Length::Three | Length::Four)| {};
const _: fn(Zero) = |(Zero::Anywhere | Zero::NotFirst | Zero::Never)| {};
const _: fn(TurnLimit) = |(TurnLimit::Ten | TurnLimit::Unlimited)| {};
const _: fn(Notation) = |(Notation::BullsCows | Notation::Baseball)| {};
const _: fn(Side) = |(Side::First | Side::Second)| {};
const _: fn(Standing) -> Option<Side> = |standing| match standing {
    Standing::ToGuess(side) | Standing::Winner(side) => Some(side),
    Standing::Draw => None,
};

const _: fn(char) -> CodeError = CodeError::NotADigit;
const _: fn(usize, usize) -> CodeError = |expected, found| CodeError::WrongLength { expected, found };
const _: fn(u8) -> CodeError = CodeError::Repeated;
const _: [CodeError; 2] = [CodeError::HasZero, CodeError::LeadingZero];
const _: GuessError = GuessError::Over;
const _: fn(CodeError) -> GuessError = GuessError::Illegal;

const _: fn(Length) -> usize = Length::digits;
const _: fn(TurnLimit) -> Option<usize> = TurnLimit::turns;
const _: fn(&Code) -> &[u8] = Code::digits;

const _: fn(Length, Zero, TurnLimit, Notation) -> Rules =
    |length, zero, limit, notation| Rules { length, zero, limit, notation };
const _: fn(Rules, &str) -> Result<Code, CodeError> = Rules::parse;
const _: fn(Rules, Code) -> Result<Code, CodeError> = Rules::check;
const _: fn(Rules, &mut Zeros) -> Code = Rules::draw;

const _: fn(u8, u8) -> Score = |bulls, cows| Score { bulls, cows };
const _: fn(Code, Code) -> Score = Score::of;

const _: fn(Code, Score) -> Turn = |guess, score| Turn { guess, score };
const _: fn(&Turn, Code) -> bool = Turn::allows;
const _: fn(&Turn) -> bool = Turn::wins;

const _: fn(Rules, Code) -> Result<Game, CodeError> = Game::new;
const _: fn(Rules, &mut Zeros) -> Game = Game::draw;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> Code = Game::secret;
const _: fn(&Game) -> &[Code] = Game::guesses;
const _: fn(&mut Game, Code) -> Result<Score, GuessError> = Game::guess;
const _: fn(&mut Game, Code, &mut Zeros) -> Result<Score, GuessError> = Game::guess_against_devious;
const _: fn(&mut Game) = Game::give_up;
const _: fn(&Game) -> bool = Game::given_up;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;

const _: fn(Game, Game) -> Duel = Duel::new;
const _: fn(&Duel, Side) -> &Game = Duel::game;
const _: fn(&Duel) -> Standing = Duel::standing;
const _: fn(&mut Duel, Code) -> Result<Score, GuessError> = Duel::guess;

#[test]
fn the_default_rules_have_5040_codes_and_14_verdicts() {
    assert_eq!(items::<Code>(Rules::codes(Rules::default())).len(), 5040);
    assert_eq!(items::<Score>(Length::scores(Length::default())).len(), 14);
}

#[test]
fn a_game_is_played_and_read_back_from_either_end() {
    let rules = Rules::default();
    let [secret, guess] = ["1234", "0124"].map(|text| rules.parse(text).unwrap());
    let mut game = Game::new(rules, secret).unwrap();
    assert_eq!(game.guess(guess).unwrap().to_string(), "1B2C");
    game.guess(secret).unwrap();

    assert_eq!(Game::turns(&game).len(), 2);
    let newest_first = items::<Turn>(Game::turns(&game).rev());
    assert!(newest_first[0].wins());
    assert_eq!(items::<Code>(Rules::secrets_after(rules, newest_first.as_slice())), [secret]);
}
