//! Deduction puzzles, checked with a scorer that shares no code with the engine.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Game, Rules, Score, Turn, Zero};
use guesswork::solver::Fact;
use guesswork::solver::puzzle::{Count, Grade, Puzzle, Reason, Step};

use crate::games::offered_rules;

/// The digits of every secret under `rules`.
fn secrets(rules: Rules) -> Vec<Vec<u8>> {
    let length = rules.length.digits();
    let all = (0..10_usize.pow(length as u32))
        .map(|number| format!("{number:0length$}").bytes().map(|byte| byte - b'0').collect::<Vec<u8>>());
    all.filter(|digits| digits.iter().all(|&digit| digit <= rules.highest.digit()))
        .filter(|digits| rules.repeats || (1..length).all(|place| !digits[..place].contains(&digits[place])))
        .filter(|digits| match rules.zero {
            Zero::Anywhere => true,
            Zero::NotFirst => digits[0] != 0,
            Zero::Never => !digits.contains(&0),
        })
        .collect()
}

fn fits(secret: &[u8], turn: &Turn) -> bool {
    let guess = turn.guess.digits();
    let bulls = secret.iter().zip(guess).filter(|(one, other)| one == other).count();
    let is_matched = |&place: &usize| times(&guess[..place], guess[place]) < times(secret, guess[place]);
    bulls == usize::from(turn.score.bulls)
        && (0..guess.len()).filter(is_matched).count() - bulls == usize::from(turn.score.cows)
}

fn times(digits: &[u8], digit: u8) -> usize {
    digits.iter().filter(|&&other| other == digit).count()
}

fn holds(fact: &Fact, secret: &[u8]) -> bool {
    match *fact {
        Fact::Absent(digit) => !secret.contains(&digit),
        Fact::Present(digit) => secret.contains(&digit),
        Fact::At { digit, place } => secret[place] == digit,
        Fact::NotAt { digit, place } => secret[place] != digit,
        Fact::AtLeast { digit, count } => times(secret, digit) >= count,
        Fact::AtMost { digit, count } => times(secret, digit) <= count,
        Fact::Exactly { .. } | Fact::Times { .. } => panic!("a step gives no such fact"),
    }
}

fn assert_fair(puzzle: &Puzzle, all: &[Vec<u8>]) {
    let (mut answers, mut needed) = (Vec::new(), vec![false; puzzle.turns().len()]);
    for secret in all {
        let mut against = puzzle.turns().iter().enumerate().filter(|(_, turn)| !fits(secret, turn));
        match (against.next(), against.next()) {
            (None, _) => answers.push(secret.as_slice()),
            (Some((only, _)), None) => needed[only] = true,
            _ => {}
        }
    }
    assert_eq!(answers, [puzzle.secret().digits()], "{puzzle:?}");
    assert!(needed.iter().all(|&needed| needed), "a spare verdict in {puzzle:?}");
}

/// Each step may use only the verdicts that it cites, and the facts that stand before it.
fn assert_explained(puzzle: &Puzzle, all: &[Vec<u8>]) {
    // The secrets that the standing facts allow, at each depth of supposing.
    let mut allowed: Vec<Vec<&[u8]>> = vec![all.iter().map(Vec::as_slice).collect()];
    let steps = puzzle.explain().steps;
    for step in &steps {
        let is_cited = |secret: &&&[u8]| step.cites().iter().all(|&turn| fits(secret, &puzzle.turns()[turn]));
        let is_claimed = |secret: &&[u8]| step.facts.iter().all(|fact| holds(fact, secret));
        let now = allowed.last().unwrap().clone();
        match step.reason {
            Reason::Suppose => allowed.push(now),
            Reason::Contradiction { .. } => {
                assert_eq!(now.iter().find(is_cited), None, "{step:?} in {puzzle:?}");
                allowed.pop();
                assert!(holds_of_the_case(&steps, step), "{step:?} in {puzzle:?}");
            }
            _ => assert!(now.iter().filter(is_cited).all(is_claimed), "{step:?} in {puzzle:?}"),
        }
        allowed.last_mut().unwrap().retain(is_claimed);
        assert_eq!(allowed.len(), usize::from(step.depth) + 1);
        assert!(!step.facts.is_empty() && step.cites().len() <= 2);
    }
    assert_eq!(allowed, [[puzzle.secret().digits()]], "{puzzle:?}");
}

/// Whether a contradiction's fact is the opposite of what its trial supposed.
fn holds_of_the_case(steps: &[Step], end: &Step) -> bool {
    let before = steps.iter().take_while(|step| !std::ptr::eq(*step, end));
    let case =
        before.filter(|step| step.reason == Reason::Suppose && step.depth == end.depth + 1).last().unwrap();
    match (&case.facts[..], &end.facts[..]) {
        ([Fact::Present(one)], [Fact::Absent(other)]) | ([Fact::Absent(one)], [Fact::Present(other)]) => {
            one == other
        }
        (&[Fact::At { digit, place }], opposite) => opposite == [Fact::NotAt { digit, place }],
        _ => false,
    }
}

fn numbered(count: u32) -> impl Iterator<Item = (Grade, Puzzle)> {
    Grade::ALL
        .into_iter()
        .flat_map(move |grade| (1..=count).map(move |number| (grade, Puzzle::numbered(grade, number))))
}

#[test]
fn ten_thousand_puzzles_have_one_answer_and_no_spare_verdict() {
    let all = secrets(Rules::default());
    assert_eq!(all.len(), 5040);
    numbered(2000).for_each(|(_, puzzle)| assert_fair(&puzzle, &all));
}

#[test]
fn each_step_follows_from_what_it_cites_and_the_chain_ends_at_the_secret() {
    let all = secrets(Rules::default());
    numbered(200).for_each(|(_, puzzle)| assert_explained(&puzzle, &all));
}

#[test]
fn a_grade_is_the_hardest_kind_of_step() {
    for (grade, puzzle) in numbered(100) {
        let explanation = puzzle.explain();
        let has = |wanted: fn(&Step) -> bool| explanation.steps.iter().any(wanted);
        let (tries, compares) =
            (has(|step| step.reason == Reason::Suppose), has(|step| step.cites().len() == 2));
        assert_eq!(explanation.grade, grade);
        assert_eq!(tries, grade.number() > 3);
        assert!(tries || compares == (grade.number() == 3));
        if grade.number() == 1 {
            let first = &explanation.steps[0];
            assert_eq!((first.reason, first.facts.len()), (Reason::Counted(Count::Hits(0)), 4));
            assert!(explanation.steps.len() <= 8);
        }
    }
}

#[test]
fn positions_from_games_under_any_rules_are_fair_and_explained() {
    let mut entropy = Seeded::new(12);
    for rules in offered_rules() {
        let (all, mut found) = (secrets(rules), 0);
        let games = (200_000 / all.len()).clamp(4, 40);
        for _ in 0..games {
            let mut game = Game::draw(rules, &mut entropy);
            while game.guesses().len() < 14 && game.guess(rules.draw(&mut entropy)).is_ok() {}
            if let Some(puzzle) = Puzzle::missed_in(rules, &game.turns().collect::<Vec<_>>()) {
                assert_eq!(puzzle.secret(), game.secret());
                assert_fair(&puzzle, &all);
                assert_explained(&puzzle, &all);
                found += 1;
            }
        }
        assert!(found >= games / 2, "{found} under {rules:?}");
    }
}

#[test]
fn a_game_is_a_puzzle_only_if_the_one_secret_left_was_not_guessed_next() {
    let rules = Rules::default();
    let turns = |guesses: &str| -> Vec<Turn> {
        let turn = |guess| Turn { guess, score: Score::of(rules.parse("5462").unwrap(), guess) };
        guesses.split(' ').map(|guess| turn(rules.parse(guess).unwrap())).collect()
    };
    assert_eq!(Puzzle::missed_in(rules, &turns("9081 7489 9621 5682 5462")), None);
    assert_eq!(Puzzle::missed_in(rules, &turns("9081 7489 9621 5682")), None);
    let missed = Puzzle::missed_in(rules, &turns("9081 9081 7489 9621 5682 5463 5462")).unwrap();
    assert_eq!(missed.turns(), turns("9081 7489 9621 5682"));
    assert_eq!(missed.contradicted_by(rules.parse("5362").unwrap()), Some(1));
    assert_eq!(Puzzle::from_turns(rules, &turns("9081 7489")), None);
    assert_eq!(Puzzle::from_turns(rules, &turns("5462")), None);
}
