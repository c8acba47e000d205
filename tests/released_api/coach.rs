//! `solver`.

use guesswork::engine::bulls_cows::{Code, Rules, Score, Turn};
use guesswork::solver::{Advice, Coach, Deduction, Fact, HistoryError, Move, Review, Strength, TurnReview};

const _: fn() -> Coach = Coach::new;
const _: fn(&mut Coach, Rules, &[Turn], fn(Advice)) -> Result<Advice, HistoryError> = Coach::advise;
const _: fn(&mut Coach, Rules, &[Turn], fn(Review)) -> Result<Review, HistoryError> = Coach::review;
const _: fn(&mut Coach, Rules, &[Turn], Strength, u64, fn(Move)) -> Result<Move, HistoryError> = Coach::play;

const _: fn(usize) -> HistoryError = HistoryError::IllegalGuess;
const _: fn(Vec<usize>) -> HistoryError = HistoryError::Contradiction;
const _: HistoryError = HistoryError::Over;

const _: fn(Strength) = |(Strength::Easy | Strength::Normal | Strength::Perfect)| {};
const _: [Strength; 3] = Strength::ALL;

const _: fn(Fact) -> (Vec<u8>, usize) = |fact| match fact {
    Fact::Absent(digit) | Fact::Present(digit) => (vec![digit], 0),
    Fact::At { digit, place } | Fact::NotAt { digit, place } => (vec![digit], place),
    Fact::Exactly { count, digits } => (digits, count),
};
const _: fn(&Fact, Code) -> bool = Fact::holds;
const _: fn(Fact, Vec<usize>) -> Deduction = |fact, proof| Deduction { fact, proof };

const _: fn(Advice) -> (Code, Option<Deduction>, [u32; 4], [bool; 3]) = |advice| {
    let Advice { left, deduction, guess, total, exact, verdicts, largest_group, can_win, last_turn, .. } =
        advice;
    (guess, deduction, [left, total, verdicts, largest_group], [exact, can_win, last_turn])
};
const _: fn(Move) -> (Code, u32, bool) = |Move { guess, left, settled, .. }| (guess, left, settled);

const _: fn(Review) -> Vec<TurnReview> = |review| review.turns;
const _: fn(&Review) -> bool = Review::exact;
const _: [fn(&Review) -> f64; 4] = [Review::par, Review::cost, Review::luck, Review::still_needed];

const _: fn(TurnReview) -> (Turn, Code, [u32; 5], [bool; 3]) = |review| {
    let counts = [review.left, review.left_after, review.total, review.best_total, review.total_after];
    (review.turn, review.best_guess, counts, [review.could_win, review.last_turn, review.exact])
};
const _: [fn(&TurnReview) -> f64; 2] = [TurnReview::cost, TurnReview::luck];

#[test]
fn the_coach_advises_plays_and_reviews_with_closures_that_change_what_they_borrow() {
    let rules = Rules::default();
    let turns = [Turn { guess: rules.parse("0123").unwrap(), score: Score { bulls: 3, cows: 0 } }];
    let (mut coach, mut estimates) = (Coach::default(), 0);

    let advice = coach.advise(rules, &turns, |_| estimates += 1).unwrap();
    assert_eq!((advice.left, advice.total, advice.exact, estimates), (24, 73, true, 0));
    let played = coach.play(rules, &turns, Strength::Normal, 7, |_| estimates += 1).unwrap();
    assert!(turns[0].allows(played.guess));
    let review = coach.review(rules, &turns, |_| estimates += 1).unwrap();
    assert_eq!((review.turns[0].best_total, review.turns[0].left_after), (26_274, 24));
}
