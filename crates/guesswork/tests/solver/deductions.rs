//! Every fact is true, and is proved by just the turns that it names.

use std::collections::HashSet;
use std::mem::discriminant;

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Code, Rules, Turn, TurnLimit};
use guesswork::solver::{Deduction, Fact};

use crate::games::{offered_rules, random_turns, turns};

/// What a fact means, worked out from the code as it is written.
fn is_true(fact: &Fact, secret: Code) -> bool {
    let text = secret.to_string();
    let find = |digit: &u8| text.find(&digit.to_string());
    let stands = |digit: &u8, place: usize| text[place..=place] == digit.to_string();
    let times = |digit: &u8| text.matches(&digit.to_string()).count();
    match fact {
        Fact::Absent(digit) => find(digit).is_none(),
        Fact::Present(digit) => find(digit).is_some(),
        Fact::At { digit, place } => stands(digit, *place),
        Fact::NotAt { digit, place } => !stands(digit, *place),
        Fact::Exactly { count, digits } => digits.iter().filter_map(find).count() == *count,
        Fact::Times { digit, count } => times(digit) == *count,
        Fact::AtLeast { digit, count } => times(digit) >= *count,
        Fact::AtMost { digit, count } => times(digit) <= *count,
    }
}

fn proves(rules: Rules, turns: &[Turn], fact: &Fact) -> bool {
    rules.secrets_after(turns).all(|secret| is_true(fact, secret))
}

/// The fact after `turns`, once its proof is seen to hold, and to have no spare turn.
fn proven_fact(rules: Rules, turns: &[Turn]) -> Option<Fact> {
    let Deduction { fact, proof } = Deduction::after(rules, turns).unwrap()?;
    let cited: Vec<Turn> = proof.iter().map(|&turn| turns[turn]).collect();
    assert!(proves(rules, turns, &fact) && proves(rules, &cited, &fact), "{fact:?} {turns:?}");
    assert!(!proof.is_empty() && proof.is_sorted_by(|one, other| one < other));
    for spared in 0..cited.len() {
        let fewer = [&cited[..spared], &cited[spared + 1..]].concat();
        assert!(!proves(rules, &fewer, &fact), "{fact:?} does not need turn {spared} of {cited:?}");
    }
    Some(fact)
}

#[test]
fn a_fact_follows_from_its_proof_and_from_no_part_of_it() {
    let mut entropy = Seeded::new(5);
    let mut kinds = HashSet::new();
    for rules in offered_rules() {
        for _ in 0..(100_000 / rules.codes().count()).clamp(3, 30) {
            let game = random_turns(rules, 1, &mut entropy);
            for played in 1..=game.len() {
                let fact = proven_fact(rules, &game[..played]);
                assert!(fact.is_some() || rules.repeats, "{game:?} has no fact after {played} turns");
                kinds.extend(fact.as_ref().map(discriminant));
            }
        }
    }
    assert_eq!(kinds.len(), 8, "the games should bring up every kind of fact");
}

#[test]
fn a_deduction_is_preferred_to_what_one_verdict_says() {
    let rules = Rules::default();
    let deduction = |history| Deduction::after(rules, &turns(rules, history)).unwrap().unwrap();
    assert_eq!(deduction("0123:0B1C 0124:0B0C"), Deduction { fact: Fact::Present(3), proof: vec![0, 1] });
    assert_eq!(
        deduction("0123:1B0C 0124:0B0C"),
        Deduction { fact: Fact::At { digit: 3, place: 3 }, proof: vec![0, 1] }
    );
    let the_rest = Fact::Exactly { count: 2, digits: vec![4, 5, 6, 7, 8, 9] };
    assert_eq!(deduction("0123:1B1C"), Deduction { fact: the_rest, proof: vec![0] });
}

#[test]
fn with_repeats_a_fact_says_how_many_times_a_digit_occurs() {
    let rules = Rules::COLOURS;
    let fact = |history| proven_fact(rules, &turns(rules, history));
    assert_eq!(fact("1111:2B0C"), Some(Fact::Times { digit: 1, count: 2 }));
    assert_eq!(fact("1112:2B1C"), Some(Fact::AtLeast { digit: 1, count: 2 }));
    assert_eq!(fact(""), None);
}

#[test]
fn no_turn_of_a_game_has_the_fact_of_an_earlier_one() {
    let rules = Rules { limit: TurnLimit::Unlimited, ..Rules::default() };
    // The third guess of the first game tells nothing new, and neither do the last two of the second.
    let told_nothing =
        ["0123:0B1C 0124:0B0C 0124:0B0C", "9081:0B0C 7489:1B0C 9621:0B2C 5682:2B1C 9081:0B0C 0189:0B0C"];
    let mut games: Vec<Vec<Turn>> = told_nothing.iter().map(|history| turns(rules, history)).collect();
    let mut entropy = Seeded::new(7);
    games.extend((0..20).map(|_| random_turns(rules, 1, &mut entropy)));
    for game in games {
        let mut told = Vec::new();
        for played in 1..=game.len() {
            let fact = proven_fact(rules, &game[..played]).unwrap();
            assert!(!told.contains(&fact), "{fact:?} again after {played} turns of {game:?}");
            told.push(fact);
        }
    }
}
