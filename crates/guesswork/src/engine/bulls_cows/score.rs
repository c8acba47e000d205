//! The verdict on a guess.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Code, Length, Rules};

/// How close a guess came. It displays as `1B2C`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Score {
    /// Right digits in the right place.
    pub bulls: u8,
    /// Right digits in another place.
    pub cows: u8,
}

impl Score {
    /// The verdict on `guess`. It is the same with the two codes swapped.
    ///
    /// A repeated digit counts as often as the code with fewer has it: 1122 and 1213 give `1B2C`.
    pub fn of(secret: Code, guess: Code) -> Self {
        let mut unmatched = [0_u8; 10];
        for &digit in secret.digits() {
            unmatched[usize::from(digit)] += 1;
        }
        let mut bulls = 0;
        let mut shared = 0;
        for (&hidden, &guessed) in secret.digits().iter().zip(guess.digits()) {
            bulls += u8::from(hidden == guessed);
            if unmatched[usize::from(guessed)] > 0 {
                unmatched[usize::from(guessed)] -= 1;
                shared += 1;
            }
        }
        Self { bulls, cows: shared - bulls }
    }
}

impl Rules {
    /// Every verdict that can occur under these rules, in ascending order.
    pub fn scores(self) -> impl Iterator<Item = Score> {
        // Two codes without repeats must share digits, if there are too few to keep them apart.
        let fewest_shared =
            if self.repeats { 0 } else { (2 * self.length.digits()).saturating_sub(self.digits().len()) };
        self.length.scores().filter(move |score| usize::from(score.bulls + score.cows) >= fewest_shared)
    }
}

impl Length {
    /// Every verdict that a guess of this length can get under some rules, from `0B0C` to the win.
    pub fn scores(self) -> impl Iterator<Item = Score> {
        let digits = self.digits() as u8;
        let all =
            (0..=digits).flat_map(move |bulls| (0..=digits - bulls).map(move |cows| Score { bulls, cows }));
        // With every other digit in place, the last one has no other place to be.
        all.filter(move |&score| score != Score { bulls: digits - 1, cows: 1 })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}B{}C", self.bulls, self.cows)
    }
}
