//! The coach's whole strategy: its game against every secret.

use std::collections::BTreeMap;

use super::Coach;
use super::position::Position;
use super::search::{Among, is_provable};
use crate::engine::bulls_cows::{Code, Rules, Score, Turn, TurnLimit};
use crate::engine::{Entropy, Seeded};

impl Coach {
    /// For each secret, the guesses that find it, of which it is the last. The turn limit plays no part.
    ///
    /// ```
    /// use guesswork::engine::bulls_cows::Rules;
    /// use guesswork::solver::Coach;
    ///
    /// let games = Coach::new().strategy(Rules::COLOURS);
    /// assert_eq!(games.iter().map(Vec::len).sum::<usize>(), 5625);
    /// ```
    pub fn strategy(&mut self, rules: Rules) -> Vec<Vec<Code>> {
        let search = self.search(rules);
        let mut games = Vec::new();
        let mut unsolved = vec![Position::start(Rules { limit: TurnLimit::Unlimited, ..rules })];
        while let Some(position) = unsolved.pop() {
            let mut guess = search.best(&position, Among::All, &mut |_| {}).guess;
            // As a perfect opponent plays with the seed 0. In a larger game that could leave the book.
            if is_provable(rules) {
                let mut entropy = Seeded::new(position.turns.len() as u64);
                guess = *entropy.pick(&search.equals(&position, guess)).unwrap_or(&guess);
            }
            if position.could_be(guess) {
                games.push(position.turns.iter().map(|turn| turn.guess).chain([guess]).collect());
            }
            unsolved.extend(position.after_miss(guess));
        }
        games
    }
}

impl Position {
    /// The position after each losing verdict that `guess` can get, in the order of the verdicts.
    pub(super) fn after_miss(&self, guess: Code) -> Vec<Self> {
        let mut parts = BTreeMap::<Score, Vec<Code>>::new();
        for &secret in self.secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(Score::of(secret, guess)).or_default().push(secret);
        }
        let position = |(score, secrets): (Score, Vec<Code>)| {
            let turn = Turn { guess, score };
            let news = (secrets.len() < self.secrets.len()).then_some(turn);
            let turns = [&self.turns[..], &[turn]].concat();
            let telling = [&self.telling[..], news.as_slice()].concat();
            Self { rules: self.rules, turns, telling, secrets }
        };
        parts.into_iter().map(position).collect()
    }
}
