//! How a guess sorts the possible secrets into groups, one for each verdict.

use guesswork::engine::bulls_cows::{Code, Score, Turn};

/// Bulls or cows number from 0 to 5.
const COUNTS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub guess: Code,
    /// None is empty.
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Group {
    score: Score,
    size: usize,
}

impl Split {
    pub fn new(guess: Code, secrets: &[Code]) -> Self {
        let mut sizes = [[0; COUNTS]; COUNTS];
        for &secret in secrets {
            let Score { bulls, cows } = Score::of(secret, guess);
            sizes[usize::from(bulls)][usize::from(cows)] += 1;
        }
        let mut groups = Vec::new();
        for (bulls, sizes) in (0..).zip(sizes) {
            for (cows, size) in (0..).zip(sizes) {
                if size > 0 {
                    groups.push(Group { score: Score { bulls, cows }, size });
                }
            }
        }
        Self { guess, groups }
    }

    /// How many secrets give this verdict.
    pub fn size_of(&self, score: Score) -> usize {
        self.groups.iter().find(|group| group.score == score).map_or(0, |group| group.size)
    }

    pub fn groups(&self) -> usize {
        self.groups.len()
    }

    pub fn largest(&self) -> usize {
        self.groups.iter().map(|group| group.size).max().unwrap_or(0)
    }

    pub fn can_win(&self) -> bool {
        self.groups.iter().any(|group| Turn { guess: self.guess, score: group.score }.wins())
    }

    /// The secrets that it leaves, summed over all the secrets. The more even the groups, the less.
    pub fn total_left(&self) -> usize {
        self.groups.iter().map(|group| group.size * group.size).sum()
    }
}
