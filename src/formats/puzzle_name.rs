//! A puzzle's name in an address and in a save: `3/17`, or rules and turns, as in `4atc-123412-567801`.

use super::rules_name::{read_rules, rules_name};
use crate::engine::bulls_cows::{Notation, Rules, Score, Turn, TurnLimit};
use crate::player::puzzles::PuzzleName;
use crate::solver::puzzle::Grade;

/// Far more than any game has.
const MAX_TURNS: usize = 200;

pub fn write(name: &PuzzleName) -> String {
    match name {
        PuzzleName::Numbered(grade, number) => format!("{}/{number}", grade.number()),
        PuzzleName::Position(rules, turns) => {
            // Neither changes the puzzle, so neither may change its name.
            let rules = Rules { limit: TurnLimit::default(), notation: Notation::default(), ..*rules };
            let add =
                |name, Turn { guess, score }: &Turn| format!("{name}-{guess}{}{}", score.bulls, score.cows);
            turns.iter().fold(rules_name(rules), add)
        }
    }
}

pub fn read(text: &str) -> Option<PuzzleName> {
    if let Some((grade, number)) = text.split_once('/') {
        return Some(PuzzleName::Numbered(Grade::new(grade.parse().ok()?)?, number.parse().ok()?));
    }
    let mut parts = text.split('-');
    let rules = read_rules(parts.next()?)?;
    let turn = |part: &str| {
        let (guess, score) = part.split_at_checked(rules.length.digits())?;
        let &[bulls @ b'0'..=b'4', cows @ b'0'..=b'4'] = score.as_bytes() else { return None };
        Some(Turn {
            guess: rules.parse(guess).ok()?,
            score: Score { bulls: bulls - b'0', cows: cows - b'0' },
        })
    };
    let turns: Vec<Turn> = parts.take(MAX_TURNS + 1).map(turn).collect::<Option<_>>()?;
    (turns.len() <= MAX_TURNS).then_some(PuzzleName::Position(rules, turns))
}
