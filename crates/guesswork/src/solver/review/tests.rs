//! Estimated costs against proven ones, in positions just beyond what the coach proves for a player.

use super::*;
use crate::engine::bulls_cows::{Length, Score};
use crate::engine::{Entropy, Seeded};
use crate::solver::search::most_proven;

fn after(position: &Position, turn: Turn) -> Option<Position> {
    let mut next = position.clone();
    next.play(turn).ok()?;
    Some(next)
}

/// A position that the coach only estimates, but that a test has the time to prove.
fn position_beyond_proof(rules: Rules, entropy: &mut Seeded) -> Position {
    let sizes = most_proven(rules) + 1..2 * most_proven(rules);
    loop {
        let secret = rules.draw(entropy);
        let mut position = Position::start(rules);
        while position.secrets.len() >= sizes.end {
            let guess = rules.draw(entropy);
            position.play(Turn { guess, score: Score::of(secret, guess) }).unwrap();
        }
        if sizes.contains(&position.secrets.len()) {
            return position;
        }
    }
}

fn proven_total(prover: &mut Coach, position: &Position, guess: Code) -> u32 {
    let search = prover.search(position.rules);
    let misses = position.rules.scores().map(|score| Turn { guess, score }).filter(|turn| !turn.wins());
    let parts = misses.filter_map(|turn| after(position, turn));
    position.left() + parts.map(|part| search.proven(&part).total).sum::<u32>()
}

/// The review of `guess`, played in `position`.
fn judged(coach: &mut Coach, position: &Position, guess: Code) -> TurnReview {
    let turn = Turn { guess, score: Score::of(position.secrets[0], guess) };
    let stage = Stage { turns: vec![turn], closing_guess: Some(guess), ..Stage::starting_at(position) };
    let search = coach.search(position.rules);
    let found = stage.examine(&mut |among| search.best(position, among, &mut |_| {}));
    stage.judge(0, &found, Next { left: 1, found: &found })
}

#[test]
fn no_guess_is_charged_more_than_it_truly_cost() {
    let mut entropy = Seeded::new(3);
    let mut better_than_estimate = 0;
    let mut charged = 0;
    let four_places = Rules { repeats: true, ..Rules::default() };
    let five_places = Rules { length: Length::Five, ..Rules::COLOURS };
    for rules in [four_places, five_places, Rules::HARD_COLOURS] {
        let mut coach = Coach::without_book();
        let mut prover = Coach::without_book();
        for _ in 0..12 {
            let position = position_beyond_proof(rules, &mut entropy);
            let best = prover.search(rules).proven(&position);
            let of_best = judged(&mut coach, &position, best.guess);
            assert!(!of_best.exact && of_best.cost() == 0.0, "{of_best:?}");
            better_than_estimate += usize::from(best.total < of_best.best_total);

            for _ in 0..4 {
                let guess = *entropy.pick(&position.secrets).unwrap();
                let true_cost =
                    mean(proven_total(&mut prover, &position, guess) - best.total, position.left());
                let judged = judged(&mut coach, &position, guess);
                assert!(judged.cost() <= true_cost, "{judged:?} truly cost {true_cost}");
                charged += usize::from(judged.cost() > 0.0);
            }
        }
    }
    assert!(better_than_estimate > 0 && charged > 0, "{better_than_estimate} were better, {charged} charged");
}
