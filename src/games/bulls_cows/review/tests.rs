//! What a review says of a game, of each choice, and of the turn that mattered most.

use guesswork::engine::bulls_cows::{Code, Rules, Score, Turn};
use guesswork::solver::{Coach, Review, Target};
use guesswork_coach_worker::Request;

use super::Reviewed;
use super::judgement::{Luck, Rating, Reason};
use super::key_turn::KeyTurn;
use super::rounded::Rounded;
use super::split::Split;
use crate::games::bulls_cows::sentence::unmarked;
use crate::games::round::Origin;
use crate::i18n::{Hundredths, Lang};
use crate::settings::Notation;
use crate::test_rounds::{meta, number_round};

/// `moves` are the secret, and then the guesses.
fn plain(moves: &str) -> Reviewed {
    Reviewed { game: number_round(meta("a", Origin::Free), Rules::default(), moves).game, devious: false }
}

fn devious(moves: &str) -> Reviewed {
    Reviewed { devious: true, ..plain(moves) }
}

fn review(Reviewed { game, .. }: &Reviewed) -> Review {
    Coach::new().review(game.rules(), &game.turns().collect::<Vec<_>>(), drop).unwrap()
}

fn split(guess: Code, earlier: &[Turn]) -> Split {
    Split::new(guess, &Rules::default().secrets_after(earlier).collect::<Vec<_>>())
}

/// The rating of the last guess, and the reason for it.
fn judge_last(moves: &str) -> (Rating, Reason) {
    let reviewed = plain(moves);
    let judged = *review(&reviewed).turns.last().unwrap();
    let mut earlier: Vec<Turn> = reviewed.game.turns().collect();
    earlier.pop();
    let rating = Rating::of(judged.price(), &judged);
    let played = split(judged.turn.guess, &earlier);
    (rating, Reason::of(&played, judged.price(), &split(judged.best_guess, &earlier), &judged))
}

#[test]
fn a_first_guess_splits_the_secrets_into_the_known_groups() {
    let first = split(Rules::default().parse("0123").unwrap(), &[]);
    assert_eq!((first.groups(), first.largest(), first.can_win()), (14, 1440, true));
    assert_eq!(first.size_of(Score { bulls: 0, cows: 2 }), 1260);
    assert_eq!(first.size_of(Score { bulls: 3, cows: 1 }), 0);
}

#[test]
fn a_choice_gets_the_plainest_reason_that_is_true() {
    assert_eq!(judge_last("1234 5678"), (Rating::Best, Reason::AsGood));
    assert_eq!(judge_last("1234 5678 8765"), (Rating::Wasted, Reason::TellsNothing));
    // Only the 9 is new, so a third of the 360 secrets give 0B0C.
    assert_eq!(judge_last("1234 5678 5679"), (Rating::Weak, Reason::SmallerWorstCase));
    // These verdicts leave 1234 and 1239, which 4567 tells apart without being either.
    assert_eq!(judge_last("1234 1230 1235 5678 4567"), (Rating::Weak, Reason::CoachCanWin));
    assert_eq!(judge_last("1234 1230 1235 5678 1239 1234"), (Rating::Best, Reason::FoundTheOnlySecret));
    assert_eq!(judge_last("1234 1230 1235 5678 1239 1243"), (Rating::Wasted, Reason::MissedTheOnlySecret));
}

#[test]
fn on_the_last_turn_only_the_chance_to_win_counts() {
    let nine_turns = format!("1234{}", " 1230".repeat(9));
    assert_eq!(judge_last(&format!("{nine_turns} 1235")), (Rating::Best, Reason::CanWinOnLastTurn));
    assert_eq!(judge_last(&format!("{nine_turns} 1456")), (Rating::Wasted, Reason::CannotWinOnLastTurn));
}

#[test]
fn a_win_at_once_is_lucky_and_the_largest_group_after_a_repeat_is_not() {
    assert_eq!(Luck::of(review(&plain("1234 1234")).luck()), Luck::Good);
    assert_eq!(Luck::of(review(&plain("1234 5678 5678")).turns[1].luck()), Luck::Even);
}

#[test]
fn the_coach_plays_the_same_secret_unless_that_was_dodging() {
    let rules = Rules::default();
    let secret = Target::Secret(rules.parse("1234").unwrap());
    assert_eq!(plain("1234 5678!").own_game_request(), Request::OwnGame { rules, target: secret });
    assert_eq!(devious("1234 5678!").own_game_request(), Request::OwnGame { rules, target: Target::Devious });
}

#[test]
fn a_guess_is_not_blamed_for_a_contradiction_that_the_coach_makes_too() {
    let review = review(&plain("7365 0123 4567 8901 7365"));
    let (first, key) = (review.turns[0].turn, review.turns[2]);
    assert!(!first.allows(key.turn.guess) && !first.allows(key.best_guess));
    assert_eq!(KeyTurn::of(&review), Some(KeyTurn::Costly(2)));
}

#[test]
fn a_costly_guess_that_contradicted_a_verdict_names_it() {
    let review = review(&plain("1234 5678 8765 1234"));
    let key = KeyTurn::of(&review).unwrap();
    assert_eq!(key, KeyTurn::Contradiction { turn: 1, earlier: 0 });
    let text = unmarked(&Lang::English.key_guess(&review, key, Notation::BullsCows));
    assert!(
        text.starts_with("Guess 2, 8765, could not be the secret: guess 1, 5678, had got 0B0C."),
        "{text}"
    );
}

#[test]
fn a_repeated_guess_is_called_that_and_not_a_contradiction() {
    let review = review(&plain("1234 5678 5678 1234"));
    assert_eq!(KeyTurn::of(&review), Some(KeyTurn::Repetition { turn: 1, earlier: 0 }));
}

#[test]
fn with_no_costly_choice_the_key_turn_is_the_one_that_told_most() {
    assert_eq!(KeyTurn::of(&review(&plain("1234 5678!"))), Some(KeyTurn::Telling(0)));
}

#[test]
fn each_ending_has_its_own_true_sentence_and_dodging_is_not_luck() {
    let opening = |reviewed| Lang::English.review_opening(&review(&reviewed), &reviewed);
    // 0B0C leaves the 6 × 5 × 4 × 3 codes of the other six digits.
    assert_eq!(opening(plain("1234 5678!")), "You gave up after 1 guess, with 360 secrets still possible.");
    assert_eq!(
        opening(plain(&format!("1234{}", " 5678".repeat(10)))),
        "Your turns ran out with 360 secrets still possible."
    );
    assert_eq!(opening(plain("1234 5678")), "The duel ended first, with 360 secrets still possible.");
    assert_eq!(opening(plain("1234 5678 5678 1234")), "You found the secret in 3 guesses.");
    assert_eq!(
        opening(plain("1234 1234")),
        "You found the secret in 1 guess, and chose as well as the coach."
    );
    assert_eq!(opening(devious("1234 1234")), "You cornered the moving secret in 1 guess.");
    let given_up = devious("1234 5678!");
    let sum = Lang::English.review_sum(&review(&given_up), &given_up);
    assert!(sum.contains("dodging") && sum.contains("would need") && !sum.contains("luck"), "{sum}");
}

#[test]
fn a_costly_guess_that_won_is_called_a_gamble() {
    // Of the 24 secrets that 3B0C leaves, none is a good guess.
    let review = review(&plain("1234 1230 1234"));
    assert_eq!(KeyTurn::of(&review), Some(KeyTurn::Gamble(1)));
}

#[test]
fn the_rounded_figures_add_up_to_the_guesses() {
    for moves in ["4567 0123 0123 4589 4567", "7365 0123 4567 8901 7365", "9876 0123 1456 2478 9035!"] {
        let review = review(&plain(moves));
        let Rounded { cost, luck } = Rounded::of_game(&review);
        let Hundredths(par) = Hundredths::of(review.par());
        let Hundredths(still_needed) = Hundredths::of(review.still_needed());
        assert_eq!(par + cost.0 + luck.0 - still_needed, 100 * review.turns.len() as i32, "{moves}");
        assert!((f64::from(luck.0) / 100.0 - review.luck()).abs() < 0.03, "{moves}");
    }
}

#[test]
fn an_estimate_claims_no_perfection() {
    let reviewed = plain("1234 1234");
    let mut review = review(&reviewed);
    review.turns[0].exact = false;
    assert_eq!(Lang::English.review_opening(&review, &reviewed), "You found the secret in 1 guess.");
    assert!(Lang::English.review_sum(&review, &reviewed).contains("By its estimate"));
    let judged = &review.turns[0];
    let played = split(judged.turn.guess, &[]);
    assert_eq!(Reason::of(&played, judged.price(), &played, judged), Reason::SeemsAsGood);
}
