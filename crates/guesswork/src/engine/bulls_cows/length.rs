//! The length of a code.

use serde::{Deserialize, Serialize};

/// How many digits a code has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Length {
    /// Three digits.
    Three,
    /// Four digits.
    #[default]
    Four,
    /// Five digits.
    Five,
}

impl Length {
    /// Every length, shortest first.
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// The length of so many digits, if a code can have it.
    pub fn of(digits: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|length| length.digits() == digits)
    }

    /// 3, 4 or 5.
    pub fn digits(self) -> usize {
        match self {
            Self::Three => 3,
            Self::Four => 4,
            Self::Five => 5,
        }
    }
}
