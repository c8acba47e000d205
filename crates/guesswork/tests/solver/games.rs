//! Histories for the other tests.

use guesswork::engine::bulls_cows::{Code, Highest, Length, Rules, Score, Turn, TurnLimit, Zero};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::{Advice, Coach, Review, book};

/// All six kinds of code, with no turn limit.
pub fn every_rules() -> impl Iterator<Item = Rules> {
    book::shelves().map(|(rules, _)| Rules { limit: TurnLimit::Unlimited, ..rules })
}

/// The thirty kinds of code that the page offers, with no turn limit.
pub fn offered_rules() -> Vec<Rules> {
    let mut offered = Vec::new();
    for length in [Length::Three, Length::Four, Length::Five] {
        for repeats in [false, true] {
            let rules = Rules { length, repeats, limit: TurnLimit::Unlimited, ..Rules::default() };
            offered.extend(Zero::ALL.map(|zero| Rules { zero, ..rules }));
            offered.extend([Highest::Eight, Highest::Six].map(|highest| Rules {
                highest,
                zero: Zero::Never,
                ..rules
            }));
        }
    }
    offered
}

/// Reads turns such as `0123:1B1C 0456:0B1C`.
pub fn turns(rules: Rules, history: &str) -> Vec<Turn> {
    let read = |text: &str| {
        let (guess, verdict) = text.split_once(':').unwrap();
        let score = Score { bulls: verdict[..1].parse().unwrap(), cows: verdict[2..3].parse().unwrap() };
        Turn { guess: rules.parse(guess).unwrap(), score }
    };
    history.split_whitespace().map(read).collect()
}

pub fn turn(secret: Code, guess: Code) -> Turn {
    Turn { guess, score: Score::of(secret, guess) }
}

pub fn secrets(rules: Rules, turns: &[Turn]) -> Vec<Code> {
    rules.codes().filter(|&code| turns.iter().all(|turn| turn.allows(code))).collect()
}

/// Random wrong guesses, until at most `most` secrets are left.
pub fn random_turns(rules: Rules, most: usize, entropy: &mut Seeded) -> Vec<Turn> {
    let (secret, mut turns) = (rules.draw(entropy), Vec::new());
    while secrets(rules, &turns).len() > most {
        turns.extend(Some(turn(secret, rules.draw(entropy))).filter(|turn| !turn.wins()));
    }
    turns
}

/// A game won by guessing any possible secret.
pub fn consistent_game(rules: Rules, entropy: &mut Seeded) -> Vec<Turn> {
    let (secret, mut turns) = (rules.draw(entropy), Vec::new());
    while !turns.last().is_some_and(Turn::wins) {
        turns.push(turn(secret, *entropy.pick(&secrets(rules, &turns)).unwrap()));
    }
    turns
}

pub fn advice(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> Advice {
    coach.advise(rules, turns, |_| {}).unwrap()
}

pub fn review(coach: &mut Coach, rules: Rules, turns: &[Turn]) -> Review {
    coach.review(rules, turns, |_| {}).unwrap()
}

/// The total of `guess` after `turns`, as a review gives it.
pub fn total_of(coach: &mut Coach, rules: Rules, turns: &[Turn], guess: Code) -> u32 {
    let played = [turns, &[turn(secrets(rules, turns)[0], guess)]].concat();
    review(coach, rules, &played).turns[turns.len()].total
}
