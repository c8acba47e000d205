//! Totals, streaks and charts, from finished rounds in the order in which they ended.

use guesswork::engine::bulls_cows::Rules;
use guesswork::engine::{Date, Outcome};

use crate::features::today::diary::Streak;
use crate::game_kind::Kind;
use crate::games::round::{Origin, Round};

/// Wins that cost this much or more share the last bar of a chart. It is beyond every limit of turns.
pub const LAST_BAR: usize = 13;

/// A game and a set of rules, dailies apart: rounds of one variant can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub kind: Kind,
    /// Only Bulls and Cows has any.
    pub rules: Option<Rules>,
    pub devious: bool,
    pub daily: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    pub helped: usize,
    /// Wins in a row.
    pub streak: Streak,
    /// The number of wins at each [`Round::cost`].
    pub wins_by_cost: [usize; LAST_BAR + 1],
}

impl Variant {
    pub fn of(round: &Round) -> Self {
        let rules = match round {
            Round::BullsCows(round) => Some(round.game.rules()),
            Round::Hangman(_) => None,
        };
        let origin = round.meta().origin;
        Self {
            kind: round.kind(),
            rules,
            devious: origin == Origin::Devious,
            daily: matches!(origin, Origin::Daily { .. }),
        }
    }
}

impl Tally {
    pub fn of(rounds: &[Round], today: Date) -> Self {
        let mut tally = Self::default();
        for round in rounds {
            tally.add(round, today);
        }
        tally
    }

    /// To the nearest whole number. `None` before the first game.
    pub fn percent_won(&self) -> Option<usize> {
        (self.won * 100 + self.played / 2).checked_div(self.played)
    }

    fn add(&mut self, round: &Round, today: Date) {
        self.played += 1;
        if round.meta().helped {
            self.helped += 1;
        }
        if round.outcome() == Some(Outcome::Won) {
            self.won += 1;
            if !round.meta().ended_in_future(today) {
                self.streak.current += 1;
            }
            self.streak.best = self.streak.best.max(self.streak.current);
            self.wins_by_cost[round.cost().min(LAST_BAR)] += 1;
        } else {
            self.streak.current = 0;
        }
    }
}

/// A tally for each variant that has been played, in the order in which they were first played.
pub fn by_variant(rounds: &[Round], today: Date) -> Vec<(Variant, Tally)> {
    let mut tallies: Vec<(Variant, Tally)> = Vec::new();
    for round in rounds {
        let variant = Variant::of(round);
        match tallies.iter_mut().find(|(known, _)| *known == variant) {
            Some((_, tally)) => tally.add(round, today),
            None => tallies.push((variant, Tally::of(std::slice::from_ref(round), today))),
        }
    }
    tallies
}
