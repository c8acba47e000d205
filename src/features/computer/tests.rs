//! The computer guessing: verdicts, undoing, contradictions, and what the player is asked.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Length, Rules, Score, Turn};
use guesswork_storage::{Saved, SavedReducer};

use super::ask::{Ask, coach_request};
use super::game::{ComputerGuessing, WrongVerdict};
use super::state::{Action, State};
use crate::test_rounds::{after, code};

fn turn(guess: &str, bulls: u8) -> Turn {
    Turn { guess: code(guess), score: Score { bulls, cows: 0 } }
}

fn verdict(guess: &str, bulls: u8) -> Action {
    Action::Verdict(turn(guess, bulls))
}

fn played(actions: impl IntoIterator<Item = Action>) -> State {
    after(State::new(ComputerGuessing::new(Rules::default())), actions)
}

fn asked(State { game, .. }: &State) -> Ask {
    Ask::of(game, game.secrets_left(), None)
}

#[test]
fn other_rules_are_taken_only_until_the_first_verdict() {
    let three_digits = || Action::Rules(Rules { length: Length::Three, ..Rules::default() });
    let fresh = played([three_digits()]);
    assert_eq!(fresh.game.rules.length, Length::Three);
    assert_eq!(fresh.saved(), None);
    assert_eq!(played([verdict("0123", 0), three_digits()]).game.rules.length, Length::Four);
}

#[test]
fn after_a_contradiction_the_secret_is_asked_for_and_names_the_wrong_verdict() {
    let contradicted = played([verdict("0123", 0), verdict("0124", 3)]);
    assert_eq!(asked(&contradicted), Ask::Secret);
    assert!(coach_request(&contradicted.game, contradicted.game.secrets_left()).is_none());

    let revealed = after(contradicted, [Action::Reveal(Ok(code("0125")))]);
    assert_eq!(asked(&revealed), Ask::Replay);
    assert_eq!(
        revealed.saved().unwrap().wrong_verdicts(),
        [WrongVerdict { index: 0, corrected: turn("0123", 3) }]
    );
}

#[test]
fn undo_mends_the_verdict_that_was_shown_to_be_wrong_and_a_second_tap_does_nothing() {
    let revealed = played([verdict("0123", 0), verdict("0124", 3), Action::Reveal(Ok(code("0125")))]);
    let mended = after(revealed, [Action::Undo, Action::Undo]);
    assert_eq!(mended.game.turns, [turn("0123", 3), turn("0124", 3)]);
    assert_eq!(mended.mended, [WrongVerdict { index: 0, corrected: turn("0123", 3) }]);
    assert!(coach_request(&mended.game, mended.game.secrets_left()).is_some());

    assert_eq!(after(mended, [verdict("0126", 3), Action::Undo]).game.turns.len(), 2);
}

#[test]
fn a_mistyped_secret_is_taken_back_and_changes_no_verdict() {
    let mistyped = played([verdict("0123", 0), verdict("0124", 3), Action::Reveal(Ok(code("5678")))]);
    let retyped = after(mistyped, [Action::RetypeSecret, Action::Reveal(Ok(code("0125"))), Action::Undo]);
    assert_eq!(retyped.game.turns, [turn("0123", 3), turn("0124", 3)]);
}

#[test]
fn every_wrong_verdict_is_mended_at_once() {
    let verdicts = [verdict("0123", 0), verdict("0124", 3), verdict("0126", 4)];
    let mended = after(played(verdicts), [Action::Reveal(Ok(code("0125"))), Action::Undo]);
    assert_eq!(mended.game.turns, [turn("0123", 3), turn("0124", 3), turn("0126", 3)]);
}

#[test]
fn a_mended_verdict_that_wins_ends_the_game_there() {
    let mended =
        played([verdict("0123", 0), verdict("4567", 1), Action::Reveal(Ok(code("0123"))), Action::Undo]);
    assert_eq!(mended.game.turns, [turn("0123", 4)]);
    assert_eq!(mended.mended.len(), 1);
    assert!(mended.game.found());
}

#[test]
fn the_players_own_guess_awaits_a_verdict_and_is_undone_before_any_verdict_is() {
    let own = played([verdict("0123", 0), Action::OwnGuess(Ok(code("4567")))]);
    assert_eq!(asked(&own), Ask::VerdictOnOwn(code("4567")));

    let undone = after(own, [Action::Undo]);
    assert_eq!(undone.game.turns.len(), 1);
    assert_eq!(after(undone, [Action::Undo]).saved(), None);
}

#[test]
fn coming_from_another_screen_clears_only_a_finished_game() {
    assert_eq!(played([verdict("0123", 4), Action::Arrive]).saved(), None);
    assert_eq!(played([verdict("0123", 0), Action::Arrive]).game.turns.len(), 1);
}

#[test]
fn a_repeat_that_was_counted_twice_is_found_as_the_wrong_verdict() {
    let rules = Rules::HARD_COLOURS;
    let given =
        |guess, bulls, cows| Turn { guess: rules.parse(guess).unwrap(), score: Score { bulls, cows } };
    let verdicts = [given("33444", 1, 1), given("31256", 5, 0)].map(Action::Verdict);
    let contradicted = after(State::new(ComputerGuessing::new(rules)), verdicts);
    assert_eq!(asked(&contradicted), Ask::Secret);

    let revealed = after(contradicted, [Action::Reveal(rules.parse("31256"))]);
    assert_eq!(revealed.game.wrong_verdicts(), [WrongVerdict { index: 0, corrected: given("33444", 1, 0) }]);
}

#[test]
fn a_game_under_any_rules_survives_its_save() {
    let mut entropy = Seeded::new(1);
    for rules in Rules::all() {
        let guess = rules.draw(&mut entropy);
        let verdicts = rules.scores().map(|score| Action::Verdict(Turn { guess, score }));
        let state = after(State::new(ComputerGuessing::new(rules)), verdicts);
        let game = after(state, [Action::OwnGuess(Ok(guess))]).game;
        assert_eq!(ComputerGuessing::from_line(&game.to_line()), Ok(game));
    }
}
