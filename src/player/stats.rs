//! Totals, streaks and charts, from finished rounds in the order in which they ended.

use super::round::{Kind, Origin, Round, RoundMeta};
use crate::engine::bulls_cows::{Notation, Rules};
use crate::engine::{Date, Outcome};

/// Wins that cost this much or more share the last bar of a chart.
pub const LAST_BAR: usize = 11;

/// A game and a set of rules: rounds of one variant can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub kind: Kind,
    /// Only Bulls and Cows has any. Notation changes nothing in play, so it is always the default here.
    pub rules: Option<Rules>,
    pub devious: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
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
            Round::BullsCows(round) => Some(Rules { notation: Notation::default(), ..round.game.rules() }),
            Round::Hangman(_) => None,
        };
        Self { kind: round.kind(), rules, devious: round.meta().origin == Origin::Devious }
    }
}

impl Tally {
    pub fn of(rounds: &[Round], today: Date) -> Self {
        let mut tally = Self::default();
        rounds.iter().for_each(|round| tally.add(round, today));
        tally
    }

    fn add(&mut self, round: &Round, today: Date) {
        self.played += 1;
        self.helped += usize::from(round.meta().helped);
        if round.outcome() == Some(Outcome::Won) {
            self.won += 1;
            self.streak.current += usize::from(!round.meta().ended_in_future(today));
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

/// The finished dailies of one game, each with the day that it belongs to.
pub fn dailies(rounds: &[Round], kind: Kind) -> impl Iterator<Item = (Date, &Round)> {
    rounds.iter().filter_map(move |round| match round.meta().origin {
        Origin::Daily { date, .. } if round.kind() == kind => Some((date, round)),
        _ => None,
    })
}

/// How a day's puzzle stands. The streak, the calendar and the selector all go by this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DayState {
    #[default]
    Waiting,
    UnderWay,
    Won,
    /// Won, but too late for the streak.
    Late,
    Lost,
}

impl DayState {
    pub fn of(round: Option<&Round>) -> Self {
        let Some(round) = round else { return Self::Waiting };
        match round.outcome() {
            Some(Outcome::Won) if played_on_its_day(round.meta()) => Self::Won,
            Some(Outcome::Won) => Self::Late,
            Some(Outcome::Lost) => Self::Lost,
            None if round.untouched() => Self::Waiting,
            None => Self::UnderWay,
        }
    }
}

/// Days in a row whose puzzle was begun on time and won. Today's may still be to come.
pub fn daily_streak(rounds: &[Round], kind: Kind, today: Date) -> Streak {
    // Days are counted from today, so yesterday is -1.
    let (mut won, mut lost_today) = (Vec::new(), false);
    let past = |&(date, round): &(Date, &Round)| date <= today && !round.meta().ended_in_future(today);
    for (date, round) in dailies(rounds, kind).filter(past) {
        match DayState::of(Some(round)) {
            DayState::Won => won.push(date.days_since(today)),
            DayState::Lost => lost_today |= date == today,
            DayState::Waiting | DayState::UnderWay | DayState::Late => {}
        }
    }
    let mut streak = Streak::default();
    for &last in won.iter().filter(|&day| !won.contains(&(day + 1))) {
        let length = (0..).take_while(|back| won.contains(&(last - back))).count();
        streak.best = streak.best.max(length);
        if last == 0 || (last == -1 && !lost_today) {
            streak.current = streak.current.max(length);
        }
    }
    streak
}

/// Midnight may pass during a game, but one left for longer has become a past puzzle.
fn played_on_its_day(meta: &RoundMeta) -> bool {
    let Origin::Daily { date, on_time } = meta.origin else { return false };
    on_time && meta.ended.is_none_or(|end| end.date.days_since(date) <= 1)
}
