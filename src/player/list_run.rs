//! A pupil's progress through a word list.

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
    /// How each word played so far went, in the list's order.
    pub attempts: Vec<Attempt>,
    /// The places of missed words that are waiting for another try.
    pub retries: Vec<usize>,
    /// How many rounds have been played, retries included.
    pub rounds: usize,
}

impl ListRun {
    pub fn new(id: String) -> Self {
        Self { id, attempts: Vec::new(), retries: Vec::new(), rounds: 0 }
    }

    /// The place of the word to play in a list of `length`, or `None` when it is time for the summary.
    pub fn current(&self, length: usize) -> Option<usize> {
        let next = self.retries.first().copied().unwrap_or(self.attempts.len());
        (next < length).then_some(next)
    }

    /// The id of the round for the current word.
    pub fn round_id(&self) -> String {
        format!("{}-{}", self.id, self.rounds)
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
