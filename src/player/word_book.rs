//! Missed words, brought back on a spaced schedule (Leitner boxes).

use std::collections::BTreeMap;

use super::round::{HangmanRound, Origin, Round};
use crate::engine::hangman::Entry;
use crate::engine::{Date, Outcome, daily};

/// How many days a word waits in each box. A word that leaves the last box is learnt.
pub const WAITS: [i16; 5] = [0, 1, 3, 7, 14];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub entry: Entry,
    /// Its box: how many times in a row it has been found when due.
    pub stage: usize,
    pub due: Date,
    /// Where its latest round stands in the history.
    pub last_played: usize,
}

impl Card {
    pub fn learnt(&self) -> bool {
        self.stage == WAITS.len()
    }

    pub fn is_due(&self, today: Date) -> bool {
        !self.learnt() && self.due <= today
    }

    /// Finding a word early proves little, and finding it with help only earns another day.
    fn found(&mut self, date: Date, helped: bool) {
        if self.is_due(date) {
            self.stage += usize::from(!helped);
            self.due = date.plus_days(if helped { 1 } else { WAITS.get(self.stage).copied().unwrap_or(0) });
        }
    }
}

/// A card for each word ever missed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordBook {
    cards: BTreeMap<String, Card>,
    rounds: usize,
}

impl WordBook {
    /// From rounds in the order in which they ended.
    pub fn of(rounds: &[Round], today: Date) -> Self {
        let mut book = Self::default();
        rounds.iter().for_each(|round| book.add(round, today));
        book
    }

    /// Takes in the round that ended next.
    pub fn add(&mut self, round: &Round, today: Date) {
        let Some((round, date)) = lesson(round) else { return };
        // No wait may start on a day that has not come.
        let (word, date, last_played) = (round.game.word().capitals(), date.min(today), self.rounds);
        self.rounds += 1;
        let in_future = round.meta.ended_in_future(today);
        if round.game.outcome() == Some(Outcome::Lost) {
            // Its real day is unknown, so any later review must find the word due.
            let due = if in_future { daily::FIRST_DAY.min(today) } else { date };
            self.cards.insert(word, Card { entry: round.entry(), stage: 0, due, last_played });
        } else if let Some(card) = self.cards.get_mut(&word).filter(|_| !in_future) {
            card.found(date, round.meta.helped);
            card.last_played = last_played;
        }
    }

    /// In alphabetical order.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.values()
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = &Card> {
        self.cards().filter(move |card| card.is_due(today))
    }

    /// The due word that has waited longest.
    pub fn next_due(&self, today: Date) -> Option<&Card> {
        self.due(today).min_by_key(|card| card.last_played)
    }
}

/// A friend's challenge may be any name or joke, so it is not vocabulary.
fn lesson(round: &Round) -> Option<(&HangmanRound, Date)> {
    match round {
        Round::Hangman(round) if round.meta.origin != Origin::Challenge => {
            Some((round, round.meta.ended?.date))
        }
        _ => None,
    }
}
