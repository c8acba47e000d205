//! Missed words, brought back on a spaced schedule (Leitner boxes).

use std::collections::BTreeMap;

use super::round::{HangmanRound, Origin, Round};
use crate::engine::hangman::Entry;
use crate::engine::{Date, Outcome};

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

/// A card for each word ever missed, in alphabetical order, from rounds in the order in which they ended.
pub fn cards(rounds: &[Round]) -> Vec<Card> {
    let mut cards: BTreeMap<String, Card> = BTreeMap::new();
    for (last_played, round) in rounds.iter().enumerate() {
        let Some((round, date)) = lesson(round) else { continue };
        let word = round.game.word().capitals();
        if round.game.outcome() == Some(Outcome::Lost) {
            cards.insert(word, Card { entry: round.entry(), stage: 0, due: date, last_played });
        } else if let Some(card) = cards.get_mut(&word) {
            card.found(date, round.ticket.helped);
            card.last_played = last_played;
        }
    }
    cards.into_values().collect()
}

/// A friend's challenge may be any name or joke, so it is not vocabulary.
fn lesson(round: &Round) -> Option<(&HangmanRound, Date)> {
    match round {
        Round::Hangman(round) if round.ticket.origin != Origin::Challenge => {
            Some((round, round.ticket.ended?.date))
        }
        _ => None,
    }
}

/// The due word that has waited longest.
pub fn next_due(cards: &[Card], today: Date) -> Option<&Card> {
    cards.iter().filter(|card| card.is_due(today)).min_by_key(|card| card.last_played)
}
