//! Finds the letter with the fewest misses, by branch and bound.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::hangman::{Letter, Word};

/// How many words a search may look at, counting each visit, before it gives up.
const PATIENCE: usize = 400_000;

/// For each untried letter, a number for what it would reveal of one word: 0 for a miss.
type Reveals = Vec<u32>;

/// The search ran out of patience.
struct TooSlow;

/// The search over the words that fit one board.
pub(super) struct Search {
    words: Vec<Reveals>,
    untried: Vec<Letter>,
    /// The least that a set of words can cost, and whether that is its exact cost.
    known: BTreeMap<Vec<u32>, (u32, bool)>,
    patience: usize,
}

impl Search {
    pub fn new(words: &[&Word], untried: Vec<Letter>) -> Self {
        // An accent is revealed with its letter, so the places alone do not say what is seen.
        let mut numbers = BTreeMap::from([(Vec::new(), 0)]);
        let mut reveals = |word: &Word| {
            let mut seen = vec![Vec::new(); untried.len()];
            for (place, (shown, hidden)) in word.cells().enumerate() {
                if let Some(index) = untried.iter().position(|&letter| hidden == Some(letter)) {
                    seen[index].push((place, shown));
                }
            }
            let number = |cells| {
                let next = numbers.len() as u32;
                *numbers.entry(cells).or_insert(next)
            };
            seen.into_iter().map(number).collect()
        };
        Self {
            words: words.iter().map(|word| reveals(word)).collect(),
            untried,
            known: BTreeMap::new(),
            patience: PATIENCE,
        }
    }

    /// How many of the words have `letter`.
    pub fn count(&self, letter: Letter) -> u32 {
        let index = self.index(letter);
        self.words.iter().filter(|word| word[index] != 0).count() as u32
    }

    /// The untried letter that the most words have, if any has one.
    pub fn commonest(&self) -> Option<Letter> {
        self.by_frequency().first().copied()
    }

    /// The best letter and its misses, if they can be proven quickly. The commonest wins a tie.
    pub fn best(&mut self) -> Option<(Letter, u32)> {
        let all = self.all();
        let mut best = None;
        for letter in self.by_frequency() {
            let limit = best.map_or(u32::MAX, |(_, misses)| misses);
            let misses = self.price(&all, self.index(letter), limit).ok()?;
            if misses < limit {
                best = Some((letter, misses));
            }
        }
        best
    }

    /// The place of an untried letter in each word's [`Reveals`].
    fn index(&self, letter: Letter) -> usize {
        self.untried.iter().take_while(|&&other| other != letter).count()
    }

    fn all(&self) -> Vec<u32> {
        (0..self.words.len() as u32).collect()
    }

    fn by_frequency(&self) -> Vec<Letter> {
        let mut letters = self.untried.clone();
        letters.retain(|&letter| self.count(letter) > 0);
        letters.sort_by_cached_key(|&letter| Reverse(self.count(letter)));
        letters
    }

    /// The letters that tell some of `set` apart, each with its immediate misses, fewest first.
    fn splitters(&mut self, set: &[u32]) -> Result<Vec<(u32, usize)>, TooSlow> {
        self.patience = self.patience.checked_sub(set.len()).ok_or(TooSlow)?;
        let first = &self.words[set[0] as usize];
        let mut misses = vec![0; first.len()];
        let mut differences = vec![0; first.len()];
        for &word in set {
            for (letter, &reveal) in self.words[word as usize].iter().enumerate() {
                misses[letter] += u32::from(reveal == 0);
                differences[letter] |= reveal ^ first[letter];
            }
        }
        let mut letters: Vec<_> =
            misses.into_iter().zip(0..).filter(|&(_, at)| differences[at] != 0).collect();
        letters.sort_unstable();
        Ok(letters)
    }

    /// The least misses of `set` if under `limit`, and otherwise a lower bound of at least `limit`.
    fn solve(&mut self, set: &[u32], limit: u32) -> Result<u32, TooSlow> {
        if set.len() == 1 {
            return Ok(0);
        }
        if let Some(&(least, _)) = self.known.get(set).filter(|&&(least, exact)| exact || least >= limit) {
            return Ok(least);
        }
        let mut best = u32::MAX;
        for (misses, letter) in self.splitters(set)? {
            if misses >= best.min(limit) {
                best = best.min(misses);
                break;
            }
            best = best.min(self.price(set, letter, best.min(limit))?);
            // A letter that cannot miss is free knowledge, so nothing beats playing it first.
            if misses == 0 {
                break;
            }
        }
        self.known.insert(set.to_vec(), (best, best < limit));
        Ok(best)
    }

    /// As [`solve`](Self::solve), with `letter` played first.
    fn price(&mut self, set: &[u32], letter: usize, limit: u32) -> Result<u32, TooSlow> {
        let mut sorted: Vec<_> = set.iter().map(|&word| (self.words[word as usize][letter], word)).collect();
        sorted.sort_unstable();
        let mut total = sorted.partition_point(|&(reveal, _)| reveal == 0) as u32;
        let mut parts = Vec::new();
        for part in sorted.chunk_by(|one, other| one.0 == other.0).filter(|part| part.len() > 1) {
            let part: Vec<u32> = part.iter().map(|&(_, word)| word).collect();
            let least = self.solve(&part, 0)?;
            total += least;
            parts.push((part, least));
        }
        for (part, least) in parts {
            if total >= limit {
                break;
            }
            total += self.solve(&part, limit - (total - least))?.max(least) - least;
        }
        Ok(total)
    }
}
