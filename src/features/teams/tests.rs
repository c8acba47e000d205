//! A class game's turns and scores.

use guesswork::engine::hangman::{Entry, Language, Word};

use super::game::{Move, Placing, Standing, TeamGame};
use super::state::{Action, State};
use crate::settings::Picture;
use crate::test_rounds::{after, entry};

const DEADLINE: u64 = 1000;

fn new_game() -> TeamGame {
    TeamGame {
        list_id: "0badcafe".into(),
        entries: vec![entry("banana", "", ""), entry("ice café", "", "")],
        teams: 3,
        meanings_shown: false,
        picture: Picture::Balloons,
        deadline: Some(DEADLINE),
        moves: Vec::new(),
    }
}

fn played(actions: impl IntoIterator<Item = Action>) -> Standing {
    after(State::new(Some(new_game())), actions).game.unwrap().standing().unwrap()
}

fn calls(letters: &str) -> Vec<Action> {
    letters.chars().map(|letter| Action::Call(letter.to_string().parse().unwrap())).collect()
}

#[test]
fn a_call_scores_what_it_reveals_and_a_repeated_one_costs_no_turn() {
    let standing = played(calls("AAZNB"));
    assert_eq!(standing.scores, [4, 0, 2]);
    assert_eq!(standing.team, 1);
    assert_eq!(played([calls("AZQ"), vec![Action::Undo]].concat()), played(calls("AZ")));
}

#[test]
fn a_risk_wins_the_hidden_letters_and_the_stake_or_loses_the_stake() {
    let risks = ["ice cake", "ICECAFE"].map(|word| Action::Risk(word.into()));
    let standing = played([vec![Action::Skip, Action::Next { now: 0 }], calls("C"), risks.into()].concat());
    assert_eq!(standing.scores, [2, -3, 8]);
    assert_eq!(
        standing.podium(),
        [Placing { team: 2, rank: 1 }, Placing { team: 0, rank: 2 }, Placing { team: 1, rank: 3 }]
    );
}

#[test]
fn a_korean_word_scores_by_its_slots_and_must_be_spelt_in_the_right_blocks() {
    let word = Word::new("토끼", Language::Korean).unwrap();
    let call = Action::Call(word.alphabet().key('ㄱ').unwrap());
    let entries = vec![Entry { word, meaning: String::new(), clue: String::new() }];
    let actions = [call, Action::Risk("톡기".into()), Action::Risk("토끼".into())];
    let standing = after(State::new(Some(TeamGame { entries, ..new_game() })), actions).standing().unwrap();
    assert_eq!(standing.scores, [2, -3, 6]);
    assert!(!standing.is_word_open());
}

#[test]
fn a_double_tap_on_next_passes_over_no_word_and_the_clock_ends_the_game_between_words() {
    let standing = played([Action::Skip, Action::Next { now: 0 }, Action::Next { now: 0 }]);
    assert_eq!(standing.place, 1);
    assert!(!standing.is_over);
    assert!(!played([Action::Next { now: DEADLINE }]).is_over);
    let ended = played([Action::Skip, Action::Next { now: DEADLINE }]);
    assert!(ended.is_over);
    assert_eq!(ended.podium(), [0, 1, 2].map(|team| Placing { team, rank: 1 }));
}

#[test]
fn a_meaning_hides_its_own_word_until_the_word_is_over() {
    let entries = vec![entry("ladder", "A ladder is a thing to climb.", "")];
    let mut game = TeamGame { entries, meanings_shown: true, ..new_game() };
    let gloss = |game: &TeamGame| game.gloss(&game.standing().unwrap()).unwrap();
    assert_eq!(gloss(&game), "A ____ is a thing to climb.");
    game.moves.push(Move::Skip);
    assert_eq!(gloss(&game), "A ladder is a thing to climb.");
}
