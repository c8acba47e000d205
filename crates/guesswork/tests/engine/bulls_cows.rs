//! Bulls and Cows under the default rules. What the page shows of them is in the component tests.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{Code, CodeError, GuessError, Rules};

use crate::support::{code, number_game};

fn parse(text: &str) -> Result<Code, CodeError> {
    Rules::default().parse(text)
}

fn wrong_length(found: usize) -> CodeError {
    CodeError::WrongLength { expected: 4, found }
}

#[test]
fn b1_a_secret_is_four_different_digits_and_may_start_with_zero() {
    let all: Vec<String> = Rules::default().codes().map(|code| code.to_string()).collect();
    let different = |text: &String| text.chars().all(|digit| text.matches(digit).count() == 1);
    let expected: Vec<String> = (0..10_000).map(|number| format!("{number:04}")).filter(different).collect();
    assert_eq!((all.len(), all[0].as_str()), (5040, "0123"));
    assert_eq!(all, expected);
}

#[test]
fn b2_the_player_has_ten_turns() {
    let mut game = number_game("1234", &["5678"; 9]);
    assert_eq!(game.outcome(), None);
    game.guess(code("5678")).unwrap();
    assert_eq!(game.guess(code("1234")), Err(GuessError::Over));
    assert_eq!(game.guesses().len(), 10);
}

#[test]
fn b3_a_bull_is_in_its_place_and_a_cow_is_in_another() {
    for (guess, verdict) in [("0124", "1B2C"), ("5678", "0B0C"), ("4321", "0B4C"), ("1235", "3B0C")] {
        assert_eq!(number_game("1234", &[]).guess(code(guess)).unwrap().to_string(), verdict);
    }
}

#[test]
fn b4_each_counted_guess_keeps_its_verdict_oldest_first() {
    let game = number_game("1234", &["5678", "0124", "1234"]);
    let turns: Vec<_> =
        game.turns().map(|turn| format!("{} {} {}", turn.guess, turn.score, turn.wins())).collect();
    assert_eq!(turns, ["5678 0B0C false", "0124 1B2C false", "1234 4B0C true"]);
}

#[test]
fn b5_a_malformed_guess_gets_its_cause() {
    assert_eq!(parse("2211"), Err(CodeError::Repeated(2)));
    assert_eq!(parse("1231"), Err(CodeError::Repeated(1)));
    assert_eq!(parse("a1bc"), Err(CodeError::NotADigit('a')));
    assert_eq!(parse("209111"), Err(wrong_length(6)));
    assert_eq!(parse("123"), Err(wrong_length(3)));
    assert_eq!(parse(""), Err(wrong_length(0)));
    assert_eq!(parse(&"1".repeat(1_000_000)), Err(wrong_length(1_000_000)));
}

#[test]
fn b5_a_non_digit_is_named_first_then_the_length_then_a_repeat() {
    assert_eq!(parse("11111x"), Err(CodeError::NotADigit('x')));
    assert_eq!(parse("11111"), Err(wrong_length(5)));
    assert_eq!(parse("1111"), Err(CodeError::Repeated(1)));
}

#[test]
fn b5_a_non_digit_is_named_as_it_was_typed() {
    for typed in ['-', '+', '.', 'ａ', '일', '٣', '②', '😀'] {
        assert_eq!(parse(&format!("{typed}1234")), Err(CodeError::NotADigit(typed)));
    }
}

#[test]
fn b5_a_refused_guess_costs_no_turn() {
    let mut game = number_game("1234", &["5678"]);
    assert_eq!(game.guess(code("123")), Err(GuessError::Illegal(wrong_length(3))));
    assert_eq!(game, number_game("1234", &["5678"]));
}

#[test]
fn spaces_commas_and_full_width_digits_are_read() {
    for text in ["1 2 3 4", "1,2,3,4", " 1234 ", "１２３４", "１，２\u{3000}3\t4\n"] {
        assert_eq!(parse(text), Ok(code("1234")), "{text}");
    }
}

#[test]
fn b6_a_repeated_guess_counts_as_a_turn() {
    assert_eq!(number_game("1234", &["0124", "0124"]).guesses(), [code("0124"); 2]);
}

#[test]
fn b7_a_right_guess_wins_on_the_tenth_turn_too() {
    for misses in 0..10 {
        let mut game = number_game("1234", &vec!["5678"; misses]);
        game.guess(code("1234")).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won));
        assert_eq!(game.guess(code("5678")), Err(GuessError::Over));
    }
}

#[test]
fn b8_ten_wrong_guesses_lose() {
    let game = number_game("1234", &["1235"; 10]);
    assert_eq!((game.outcome(), game.secret(), game.given_up()), (Some(Outcome::Lost), code("1234"), false));
}

#[test]
fn giving_up_loses_but_cannot_undo_a_win() {
    for (guess, outcome) in [("5678", Outcome::Lost), ("1234", Outcome::Won)] {
        let mut game = number_game("1234", &[guess]);
        game.give_up();
        game.give_up();
        assert_eq!((game.outcome(), game.given_up()), (Some(outcome), outcome == Outcome::Lost));
    }
}

#[test]
fn a_code_is_made_only_from_three_or_four_different_digits() {
    assert_eq!(Vec::from(code("9021")), [9, 0, 2, 1]);
    assert_eq!(Code::try_from(vec![1, 2]), Err(wrong_length(2)));
    assert_eq!(Code::try_from(vec![1, 2, 1]).unwrap().digits(), [1, 2, 1]);
    assert!(matches!(Code::try_from(vec![1, 2, 10]), Err(CodeError::NotADigit(_))));
}
