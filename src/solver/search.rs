//! Finds the guess with the least total.

use std::collections::BTreeMap;

use super::position::Position;
use crate::engine::bulls_cows::{Code, Rules, Score};

/// The guesses to choose from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Among {
    All,
    Secrets,
    Only(Code),
}

impl Among {
    /// On the last turn, a guess that cannot win is sure to lose.
    pub fn sensible(position: &Position) -> Self {
        if position.is_last_turn() { Self::Secrets } else { Self::All }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub guess: Code,
    pub total: u32,
    pub exact: bool,
}

pub(super) struct Search {
    rules: Rules,
    codes: Vec<Code>,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        Self { rules, codes: rules.codes().collect() }
    }

    pub fn is_for(&self, rules: Rules) -> bool {
        (self.rules.length, self.rules.zero) == (rules.length, rules.zero)
    }

    /// Exact if that takes only a moment, and otherwise an estimate.
    pub fn quick(&mut self, position: &Position, among: Among) -> Choice {
        self.choose(&position.secrets, among, position.left() <= 20)
    }

    /// Exact, however long that takes.
    pub fn best(&mut self, position: &Position, among: Among, report: &mut dyn FnMut(Choice)) -> Choice {
        let quick = self.quick(position, among);
        if quick.exact {
            return quick;
        }
        report(quick);
        self.choose(&position.secrets, among, true)
    }

    fn choose(&self, secrets: &[Code], among: Among, exact: bool) -> Choice {
        let mut guesses = match among {
            Among::Only(guess) => vec![guess],
            Among::All if exact && secrets.len() > 2 => [secrets, &self.codes].concat(),
            _ if exact => secrets.to_vec(),
            _ => secrets[..secrets.len().min(20)].to_vec(),
        };
        let left = secrets.len() as u32;
        let least = |guess| left + parts(secrets, guess).map(|part| 2 * part.len() as u32 - 1).sum::<u32>();
        guesses.sort_by_cached_key(|&guess| least(guess));
        let mut best = Choice { guess: guesses[0], total: u32::MAX, exact };
        for guess in guesses {
            if best.total < u32::MAX && (!exact || least(guess) >= best.total.min(3 * left - 1)) {
                break;
            }
            let total = left
                + parts(secrets, guess).map(|part| self.choose(&part, Among::All, exact).total).sum::<u32>();
            if total < best.total {
                best = Choice { guess, total, exact };
            }
        }
        best
    }
}

fn parts(secrets: &[Code], guess: Code) -> impl Iterator<Item = Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(Score::of(secret, guess)).or_default().push(secret);
    }
    parts.into_values()
}
