//! Duels, between two people and against the computer.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Game, Rules, Side};
use guesswork::solver::Strength;
use guesswork_coach_worker::Request;
use guesswork_storage::{Saved, SavedReducer};

use super::computers_turn::{ComputerMove, question};
use super::session::{Computer, DuelStage};
use super::state::{Action, Opponent, State};
use crate::games::memo::{Mark, Memo};
use crate::i18n::Lang;
use crate::test_rounds::{after, code};

fn game(secret: &str) -> Game {
    Game::new(Rules::default(), code(secret)).unwrap()
}

fn set_secret(secret: &str) -> Action {
    Action::SetSecret { game: game(secret), opponent: Opponent::Friend }
}

fn guess(text: &str) -> Action {
    Action::Guess(Ok(code(text)))
}

fn computer_moves(turn: usize) -> Action {
    Action::ComputerMoved(ComputerMove { turn, guess: code("5678") })
}

fn between_friends() -> State {
    after(State::default(), [set_secret("1234"), set_secret("5678")])
}

fn against_computer() -> State {
    let computer = Computer { strength: Strength::Easy, seed: 1 };
    let opponent = Opponent::Computer { computer, game: game("9876") };
    after(State::default(), [Action::SetSecret { game: game("1234"), opponent }])
}

fn guesses_of_each_side(state: &State) -> [usize; 2] {
    [Side::First, Side::Second].map(|side| state.session().unwrap().guesses_of(side))
}

#[test]
fn each_player_guesses_the_others_secret_though_the_page_reloads_between_the_two() {
    let reloaded = State::new(after(State::default(), [set_secret("1234")]).saved());
    let begun = after(reloaded, [set_secret("5678"), set_secret("9012")]);
    let duel = &begun.session().unwrap().duel;
    assert_eq!(duel.game(Side::First).secret(), code("5678"));
    assert_eq!(duel.game(Side::Second).secret(), code("1234"));
}

#[test]
fn a_finished_duel_is_saved_until_it_is_restarted() {
    let over = after(between_friends(), [guess("5678"), guess("0123")]);
    assert!(State::new(over.saved()).session().unwrap().over());
    assert_eq!(after(over, [Action::Restart]).saved(), None);
}

#[test]
fn a_second_secret_under_other_rules_starts_no_duel() {
    let colours = Game::new(Rules::COLOURS, code("1256")).unwrap();
    let state = after(
        State::default(),
        [set_secret("1234"), Action::SetSecret { game: colours, opponent: Opponent::Friend }],
    );
    assert_eq!(state.saved(), Some(DuelStage::OneSecretSet(game("1234"))));
}

#[test]
fn the_worker_is_asked_only_on_the_computers_turn_and_only_with_its_own_turns() {
    let asked = |state: State| question(state.session().unwrap());
    assert!(asked(against_computer()).is_none());
    assert!(asked(after(between_friends(), [guess("0123")])).is_none());
    let request = asked(after(against_computer(), [guess("0123")]));
    assert!(matches!(request, Some(Request::Play { turns, .. }) if turns.is_empty()));
}

#[test]
fn the_computers_move_counts_once_though_two_tabs_work_it_out() {
    let state =
        after(against_computer(), [guess("0123"), computer_moves(0), guess("0123"), computer_moves(0)]);
    assert_eq!(guesses_of_each_side(&state), [2, 1]);
}

#[test]
fn one_guess_waits_for_the_computer_and_no_other_is_played_unseen() {
    let early = after(against_computer(), ["0123", "4567", "8901"].map(guess));
    assert_eq!(early.waiting, Some(code("4567")));
    assert_eq!(guesses_of_each_side(&early), [1, 0]);
    assert!(early.too_early);

    let moved = after(early, [computer_moves(0), computer_moves(1)]);
    assert_eq!(moved.waiting, None);
    assert_eq!(guesses_of_each_side(&moved), [2, 2]);
}

#[test]
fn each_player_marks_their_own_memo() {
    let mut marked = Memo::default();
    marked.toggle(7, Mark::Out);
    let state = after(between_friends(), [guess("0123"), Action::Memo(marked)]);
    assert_eq!(state.session().unwrap().memo(Side::First), Memo::default());
    assert_eq!(state.session().unwrap().memo(Side::Second), marked);
}

#[test]
fn a_duel_under_any_rules_survives_its_save_at_every_stage() {
    let mut entropy = Seeded::new(1);
    for rules in Rules::all() {
        let [first, second, guess] = [(); 3].map(|()| rules.draw(&mut entropy));
        let set = |secret| Action::SetSecret {
            game: Game::new(rules, secret).unwrap(),
            opponent: Opponent::Friend,
        };
        let mut state = State::default();
        for action in [set(first), set(second), Action::Guess(Ok(guess)), Action::Guess(Ok(first))] {
            state = after(state, [action]);
            let stage = state.saved().unwrap();
            assert_eq!(DuelStage::from_line(&stage.to_line()), Ok(stage));
        }
        assert!(state.session().unwrap().over(), "{rules:?}");
    }
}

#[test]
fn the_computer_is_called_perfect_only_where_that_is_proven() {
    let name = |rules| Lang::English.strength(rules, Strength::Perfect);
    assert_eq!(
        [Rules::default(), Rules::COLOURS, Rules::HARD_COLOURS].map(name),
        ["Perfect", "Perfect", "Expert"]
    );
}
