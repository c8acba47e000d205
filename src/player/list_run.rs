//! A pupil's progress through a word list.

use super::run_words::{RunWord, places_after_edit};
use crate::engine::hangman::{Entry, Word};

/// How one word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Found,
    FoundWithHelp,
    Missed,
    /// Missed at first, and found when the missed words were tried again.
    FoundOnRetry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListRun {
    /// Tells this run's rounds from those of any other.
    pub id: String,
    /// The list's words, in the order of play. Release 1.0.0 saved none.
    pub words: Vec<RunWord>,
    /// How each of the first `words` went.
    pub attempts: Vec<Attempt>,
    /// The places of missed words that are waiting for another try.
    pub retries: Vec<usize>,
    /// How many rounds have been played, retries included.
    pub rounds: usize,
}

impl ListRun {
    pub fn new(id: String, entries: &[Entry]) -> Self {
        Self { id, words: RunWord::all(entries), attempts: Vec::new(), retries: Vec::new(), rounds: 0 }
    }

    /// The place of the word to play, or `None` when it is time for the summary.
    pub fn current(&self) -> Option<usize> {
        let next = self.retries.first().copied().unwrap_or(self.attempts.len());
        (next < self.words.len()).then_some(next)
    }

    pub fn current_word(&self) -> Option<&Word> {
        self.current().map(|place| &self.words[place].word)
    }

    /// The id of the round for the current word.
    pub fn round_id(&self) -> String {
        format!("{}-{}", self.id, self.rounds)
    }

    /// Whether the next result is this round's. A word that an edit has made current adds to the id.
    pub fn is_waiting_for(&self, round_id: &str) -> bool {
        round_id.strip_prefix(&self.round_id()).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    }

    /// This run in a list that now has `words`, and the place there of each of its own. Played words
    /// come first, with their results; then the one that is `begun`; then the rest, in the list's order.
    pub fn fitted_to(&self, words: &[RunWord], begun: Option<&Word>) -> (Self, Vec<usize>) {
        let found = places_after_edit(&self.words, self.attempts.len(), words);
        let kept = |before: usize| found[..before].iter().flatten().count();
        let retries = self.retries.iter().filter(|&&place| found[place].is_some()).map(|&place| kept(place));
        let (mut places, mut attempts, mut placed) = (Vec::new(), Vec::new(), vec![false; words.len()]);
        for (&place, &attempt) in found.iter().zip(&self.attempts) {
            if let Some(place) = place {
                placed[place] = true;
                places.push(place);
                attempts.push(attempt);
            }
        }
        let unplayed = (0..words.len()).filter(|&place| !placed[place]);
        let next = unplayed.clone().find(|&place| Some(&words[place].word) == begun);
        places.extend(next.into_iter().chain(unplayed.filter(|&place| Some(place) != next)));
        let words = places.iter().map(|&place| words[place].clone()).collect();
        (
            Self { id: self.id.clone(), words, attempts, retries: retries.collect(), rounds: self.rounds },
            places,
        )
    }

    /// Notes how the current word went, and moves on.
    pub fn advance(&mut self, won: bool, helped: bool) {
        self.rounds += 1;
        if self.retries.is_empty() {
            self.attempts.push(match (won, helped) {
                (true, false) => Attempt::Found,
                (true, true) => Attempt::FoundWithHelp,
                (false, _) => Attempt::Missed,
            });
        } else if let Some(attempt) = self.attempts.get_mut(self.retries.remove(0)).filter(|_| won) {
            *attempt = Attempt::FoundOnRetry;
        }
    }

    /// The places of the words that went this way.
    pub fn places(&self, wanted: Attempt) -> Vec<usize> {
        (0..self.attempts.len()).filter(|&place| self.attempts[place] == wanted).collect()
    }

    pub fn retry_missed(&mut self) {
        self.retries = self.places(Attempt::Missed);
    }
}
