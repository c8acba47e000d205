//! Which games the coach reviews for the chart, and what it has found in them.

use guesswork::engine::bulls_cows::{Game, Highest, Length, Rules, Turn};
use guesswork::solver::Review;
use guesswork_storage::line::checksum;
use guesswork_storage::{Reducer, Saved, SavedReducer, Slot};
use serde::{Deserialize, Serialize};

use super::weeks::{DatedGame, Week};
use crate::games::coach::{Summary, TurnKind};
use crate::links::rules_name::rules_name;

/// The most games that one chart has reviewed.
const MOST_QUICK_REVIEWS: usize = 400;
const MOST_SLOW_REVIEWS: usize = 150;

/// Figures are whole thousandths of a guess, since writing a float would add 10 KB of code.
const PARTS_OF_A_GUESS: f64 = 1000.0;

/// A game that is to be reviewed.
pub struct Sampled {
    /// The place of its week among those of the chart.
    pub week: usize,
    pub played: DatedGame,
    pub key: u32,
}

/// What the coach made of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// A checksum of the turns. Games with the same turns share a review, as the coach is not asked the same twice.
    pub key: u32,
    par: u32,
    /// In the order of [`TurnKind::ALL`].
    costs: [u32; TurnKind::ALL.len()],
    /// Whether no figure is an estimate.
    pub exact: bool,
    /// After how many turns one secret was left to be guessed, if that happened.
    pub certain_after: Option<usize>,
}

/// The findings under one set of rules, the oldest first. It is a cache, so no backup holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    games: Vec<Finding>,
}

/// Whether a review may take a second, and not some milliseconds.
fn is_slow_to_review(rules: Rules) -> bool {
    match rules.length {
        Length::Three => false,
        Length::Four => rules.repeats && rules.highest != Highest::Six,
        Length::Five => true,
    }
}

pub fn most_reviews(rules: Rules) -> usize {
    if is_slow_to_review(rules) { MOST_SLOW_REVIEWS } else { MOST_QUICK_REVIEWS }
}

/// At most `most` games in the order of their reviews: each week's last, from the newest week back, then
/// each one's last but one, and so on. So the whole chart appears early, and then grows more exact.
pub fn sample(weeks: &[Week], most: usize) -> Vec<Sampled> {
    let mut sample = Vec::new();
    let busiest = weeks.iter().map(|week| week.games.len()).max().unwrap_or(0);
    for from_last in 0..busiest {
        for (week, Week { games, .. }) in weeks.iter().enumerate().rev() {
            if sample.len() == most {
                return sample;
            }
            if let Some(played) = games.iter().nth_back(from_last) {
                sample.push(Sampled { week, played: played.clone(), key: key_of(&played.game) });
            }
        }
    }
    sample
}

fn key_of(game: &Game) -> u32 {
    let mut turns = String::new();
    for Turn { guess, score } in game.turns() {
        turns += &format!("{guess}{}{}", score.bulls, score.cows);
    }
    checksum(&turns)
}

impl Finding {
    pub fn new(key: u32, review: &Review) -> Self {
        let summary = Summary::of(review);
        let in_parts = |guesses: f64| (guesses * PARTS_OF_A_GUESS).round() as u32;
        Self {
            key,
            par: in_parts(summary.par),
            costs: summary.costs.map(in_parts),
            exact: summary.exact,
            certain_after: review.turns.iter().position(|turn| turn.left == 1),
        }
    }

    /// The guesses that the coach needs on average.
    pub fn par(&self) -> f64 {
        f64::from(self.par) / PARTS_OF_A_GUESS
    }

    pub fn cost_of(&self, kind: TurnKind) -> f64 {
        f64::from(self.costs[kind as usize]) / PARTS_OF_A_GUESS
    }

    pub fn luckless_guesses(&self) -> f64 {
        self.par() + TurnKind::ALL.into_iter().map(|kind| self.cost_of(kind)).sum::<f64>()
    }
}

impl Findings {
    /// Quick reviews are done again at each visit, and leave the slots' room to what cannot be.
    pub fn slot(rules: Rules) -> Slot<Self> {
        if is_slow_to_review(rules) { Slot::new(&rules_name(rules)) } else { Slot::default() }
    }

    pub fn of(&self, sampled: &Sampled) -> Option<&Finding> {
        self.games.iter().find(|finding| finding.key == sampled.key)
    }
}

impl Saved for Findings {
    const KIND: &'static str = "reviews";
}

impl Reducer for Findings {
    type Action = Finding;

    fn apply(&mut self, finding: Finding) {
        // Another tab may have reviewed the same game.
        self.games.retain(|known| known.key != finding.key);
        // There is room for a whole sample, so its reviews come to an end.
        if self.games.len() >= MOST_QUICK_REVIEWS {
            self.games.remove(0);
        }
        self.games.push(finding);
    }
}

impl SavedReducer for Findings {
    type Saved = Self;

    fn saved(&self) -> Option<Self> {
        if self.games.is_empty() { None } else { Some(self.clone()) }
    }
}

/// A game of the sample whose review has come.
#[derive(Clone, Copy)]
pub struct Reviewed<'a> {
    pub sampled: &'a Sampled,
    pub finding: &'a Finding,
}

/// Those of `sample` that have been reviewed, in its order.
pub fn reviewed<'a>(sample: &'a [Sampled], findings: &'a Findings) -> Vec<Reviewed<'a>> {
    sample.iter().filter_map(|sampled| Some(Reviewed { sampled, finding: findings.of(sampled)? })).collect()
}

/// `None` for no games.
pub fn average(games: &[Reviewed], figure: &dyn Fn(&Finding) -> f64) -> Option<f64> {
    if games.is_empty() {
        return None;
    }
    Some(games.iter().map(|game| figure(game.finding)).sum::<f64>() / games.len() as f64)
}
