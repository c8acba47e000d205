//! Finished rounds by the day on which they ended.

use guesswork::engine::Date;

use crate::games::round::Round;
use crate::sorting::sort_by_key;

pub struct Days {
    /// By date, and within a day in the order in which they ended.
    rounds: Vec<Round>,
}

fn day_of(round: &Round) -> Option<Date> {
    round.meta().ended.map(|ended| ended.date)
}

impl Days {
    /// `rounds` are in the order in which they ended.
    pub fn new(mut rounds: Vec<Round>) -> Self {
        sort_by_key(&mut rounds, day_of);
        Self { rounds }
    }

    pub fn on(&self, day: Date) -> &[Round] {
        &self.rounds[self.count_before(day)..self.count_up_to(day)]
    }

    /// The last day with a game before `day`.
    pub fn before(&self, day: Date) -> Option<Date> {
        day_of(self.rounds[..self.count_before(day)].last()?)
    }

    /// The first day with a game after `day`.
    pub fn after(&self, day: Date) -> Option<Date> {
        day_of(self.rounds.get(self.count_up_to(day))?)
    }

    /// The day to open on: the last with a game, but not one that a wrong clock has put in the future.
    pub fn latest(&self, today: Date) -> Date {
        self.before(today.plus_days(1)).unwrap_or(today)
    }

    fn count_before(&self, day: Date) -> usize {
        self.rounds.partition_point(|round| day_of(round) < Some(day))
    }

    fn count_up_to(&self, day: Date) -> usize {
        self.rounds.partition_point(|round| day_of(round) <= Some(day))
    }
}
