//! Things that follow from the verdicts, and the choice of the one most worth telling.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::HistoryError;
use super::position::Position;
use super::proof::Evidence;
use crate::engine::bulls_cows::{Code, Rules, Turn};

/// A statement about the secret. Places are counted from 0, on the left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    /// It does not have this digit.
    Absent(u8),
    /// It has this digit, once or more.
    Present(u8),
    /// It has a digit in a certain place.
    At {
        /// The digit.
        digit: u8,
        /// Where it stands.
        place: usize,
    },
    /// It does not have a digit in a certain place, though it may elsewhere.
    NotAt {
        /// The digit.
        digit: u8,
        /// Where it does not stand.
        place: usize,
    },
    /// It has some of a group of digits, but not all.
    Exactly {
        /// How many it has: at least one. A digit that it has twice counts once.
        count: usize,
        /// The group, in ascending order.
        digits: Vec<u8>,
    },
    /// It has a digit just so many times. Only rules with repeats have this fact, and the next two.
    Times {
        /// The digit.
        digit: u8,
        /// At least one.
        count: usize,
    },
    /// It has a digit so many times, or more.
    AtLeast {
        /// The digit.
        digit: u8,
        /// At least two.
        count: usize,
    },
    /// It has a digit so many times, or fewer, or not at all.
    AtMost {
        /// The digit.
        digit: u8,
        /// At least one.
        count: usize,
    },
}

/// A fact with the reason to believe it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// What is true of every secret left.
    pub fact: Fact,
    /// The turns that prove it, counted from 0, in order. There is at least one, and none is spare.
    pub proof: Vec<usize>,
}

impl Deduction {
    /// The one that [`Advice`](super::Advice) gives after `turns`, without the search for a guess.
    ///
    /// # Errors
    ///
    /// If the turns break the rules, contradict each other, or end the game.
    pub fn after(rules: Rules, turns: &[Turn]) -> Result<Option<Self>, HistoryError> {
        Ok(best_deduction(&Position::open(rules, turns)?))
    }
}

impl Fact {
    /// Whether it is true of `secret`.
    pub fn holds(&self, secret: Code) -> bool {
        let secret = secret.digits();
        match self {
            Self::Absent(digit) => !secret.contains(digit),
            Self::Present(digit) => secret.contains(digit),
            Self::At { digit, place } => secret.get(*place) == Some(digit),
            Self::NotAt { digit, place } => secret.get(*place) != Some(digit),
            Self::Exactly { count, digits } => (bits(secret) & bits(digits)).count_ones() as usize == *count,
            Self::Times { digit, count } => times(secret, *digit) == *count,
            Self::AtLeast { digit, count } => times(secret, *digit) >= *count,
            Self::AtMost { digit, count } => times(secret, *digit) <= *count,
        }
    }

    /// Whether it settles a digit. Any such fact is more useful than any other.
    fn is_definite(&self) -> bool {
        matches!(
            self,
            Self::At { .. } | Self::Times { .. } | Self::AtLeast { .. } | Self::Present(_) | Self::Absent(_)
        )
    }

    /// Whether someone who has been told this knows `other` too, with no thought.
    fn covers(&self, other: &Self) -> bool {
        match *self {
            Self::At { digit, .. } | Self::Times { digit, .. } | Self::AtLeast { digit, .. } => {
                other == self || *other == Self::Present(digit)
            }
            _ => other == self,
        }
    }

    /// Ranks facts by how much they tell.
    fn worth(&self) -> usize {
        match self {
            Self::At { .. } => 16,
            Self::Times { .. } => 15,
            Self::AtLeast { .. } => 14,
            Self::Present(_) => 13,
            Self::Absent(_) => 12,
            Self::Exactly { digits, .. } => 12 - digits.len(),
            Self::NotAt { .. } => 1,
            Self::AtMost { .. } => 0,
        }
    }
}

/// The most useful fact that was not the best after an earlier turn, so that hints do not repeat themselves.
/// With repeats, the first verdicts may prove none.
pub(super) fn best_deduction(position: &Position) -> Option<Deduction> {
    let rules = position.rules;
    let turns = &position.turns;
    let mut secrets: Vec<Code> = rules.secrets_after(turns.get(..1)?).collect();
    let evidence = Evidence::new(rules, turns);
    let mut known: Vec<Deduction> = Vec::new();
    let mut told: Vec<Deduction> = Vec::new();
    for (place, turn) in turns.iter().enumerate() {
        let played = place + 1;
        secrets.retain(|&secret| turn.allows(secret));
        let prove = |fact: Fact| match known.iter().find(|earlier| earlier.fact == fact) {
            Some(earlier) => earlier.clone(),
            None => Deduction { proof: evidence.against(played, |code| !fact.holds(code)), fact },
        };
        known = true_facts(rules, &secrets).into_iter().map(prove).collect();
        told.extend(most_useful(&known, &told, &turns[..played]).cloned());
    }
    told.pop()
}

/// Of the facts that have not been `told`, or else were told longest ago, the best is one that no single
/// verdict gives away.
fn most_useful<'a>(known: &'a [Deduction], told: &[Deduction], turns: &[Turn]) -> Option<&'a Deduction> {
    // What needs no proof is a rule of the game.
    known.iter().filter(|deduction| !deduction.proof.is_empty()).max_by_key(|Deduction { fact, proof }| {
        let last_told = told.iter().rposition(|earlier| earlier.fact.covers(fact));
        let restates = matches!(fact, Fact::Exactly { digits, .. }
            if turns.iter().any(|turn| bits(turn.guess.digits()) == bits(digits)));
        let news = if fact.is_definite() { proof.last().copied() } else { None };
        (Reverse(last_told), proof.len() > 1, !restates, news, fact.worth(), Reverse(proof.len()))
    })
}

/// Every fact that is true of all `secrets`, except those that a plainer one implies.
fn true_facts(rules: Rules, secrets: &[Code]) -> Vec<Fact> {
    let mut facts = group_facts(secrets);
    if rules.repeats {
        facts.extend(rules.digits().filter_map(|digit| repeat_fact(secrets, digit)));
    }
    let anywhere = secrets.iter().fold(0, |seen, secret| seen | bits(secret.digits()));
    for place in 0..rules.length.digits() {
        let here = secrets.iter().fold(0, |seen, secret| seen | 1 << secret.digits()[place]);
        match digits_in(here)[..] {
            [digit] => facts.push(Fact::At { digit, place }),
            _ => facts.extend(digits_in(anywhere & !here).iter().map(|&digit| Fact::NotAt { digit, place })),
        }
    }
    facts
}

/// A fact for each group of digits of which all `secrets` have equally many, and no part of which
/// is such a group.
fn group_facts(secrets: &[Code]) -> Vec<Fact> {
    let mut is_seen = [false; 1 << 10];
    for secret in secrets {
        is_seen[usize::from(bits(secret.digits()))] = true;
    }
    let digit_sets: Vec<u16> = (0..1 << 10).filter(|&set| is_seen[usize::from(set)]).collect();
    let mut groups = Vec::new();
    let mut facts = Vec::new();
    for group in 1..1 << 10 {
        let shared = |set: &u16| (set & group).count_ones() as usize;
        let count = shared(&digit_sets[0]);
        let has_part = groups.iter().any(|part| part & !group == 0);
        if !has_part && digit_sets.iter().all(|set| shared(set) == count) {
            groups.push(group);
            let digits = digits_in(group);
            facts.push(match (&digits[..], count) {
                (&[digit], 0) => Fact::Absent(digit),
                (&[digit], _) => Fact::Present(digit),
                _ => Fact::Exactly { count, digits },
            });
        }
    }
    facts
}

/// What `secrets` say of how many times `digit` occurs, beyond whether it does.
fn repeat_fact(secrets: &[Code], digit: u8) -> Option<Fact> {
    let counts = secrets.iter().map(|secret| times(secret.digits(), digit));
    let least = counts.clone().min()?;
    let most = counts.max()?;
    if most == 0 {
        None
    } else if least == most {
        Some(Fact::Times { digit, count: least })
    } else if least > 1 {
        Some(Fact::AtLeast { digit, count: least })
    } else {
        Some(Fact::AtMost { digit, count: most })
    }
}

fn times(digits: &[u8], digit: u8) -> usize {
    digits.iter().filter(|&&other| other == digit).count()
}

/// A set of digits, one bit each. What is not a digit is left out.
fn bits(digits: &[u8]) -> u16 {
    digits.iter().filter(|&&digit| digit < 10).fold(0, |set, digit| set | 1 << digit)
}

fn digits_in(set: u16) -> Vec<u8> {
    (0..10).filter(|digit| set >> digit & 1 == 1).collect()
}
