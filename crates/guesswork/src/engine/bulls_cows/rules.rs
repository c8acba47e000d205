//! The variants that players know, and the codes that each allows.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::code::LONGEST;
use super::possible::Possible;
use super::{Code, CodeError, Length, Turn};
use crate::engine::Entropy;

/// The rules of one game. The default is four different digits from 0–9, and ten turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// How many digits a code has.
    pub length: Length,
    /// Where 0 may stand, in guesses as in the secret.
    pub zero: Zero,
    /// The highest digit in use.
    #[serde(default)]
    pub highest: Highest,
    /// Whether a code may have a digit more than once.
    #[serde(default)]
    pub repeats: bool,
    /// When the player has lost.
    pub limit: TurnLimit,
}

/// Where the digit 0 may stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zero {
    /// Digits start at 0.
    #[default]
    Anywhere,
    /// Digits start at 0, but a code does not start with 0.
    NotFirst,
    /// Digits start at 1.
    Never,
}

/// The highest digit that a code may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Highest {
    /// Digits end at 6.
    Six = 6,
    /// Digits end at 7.
    Seven,
    /// Digits end at 8.
    Eight,
    /// Digits end at 9.
    #[default]
    Nine,
}

/// How many guesses the player may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnLimit {
    /// The tenth wrong guess loses.
    #[default]
    Ten,
    /// The twelfth wrong guess loses.
    Twelve,
    /// Only giving up loses.
    Unlimited,
}

impl Zero {
    /// Every choice, the default first.
    pub const ALL: [Self; 3] = [Self::Anywhere, Self::NotFirst, Self::Never];
}

impl Highest {
    /// Every choice, lowest first.
    pub const ALL: [Self; 4] = [Self::Six, Self::Seven, Self::Eight, Self::Nine];

    /// The choice whose highest digit is `digit`, if there is one.
    pub fn of(digit: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|highest| highest.digit() == digit)
    }

    /// 6 to 9.
    pub fn digit(self) -> u8 {
        self as u8
    }
}

impl TurnLimit {
    /// Every choice, shortest first.
    pub const ALL: [Self; 3] = [Self::Ten, Self::Twelve, Self::Unlimited];

    /// The number of turns, if there is a limit.
    pub fn turns(self) -> Option<usize> {
        match self {
            Self::Ten => Some(10),
            Self::Twelve => Some(12),
            Self::Unlimited => None,
        }
    }
}

impl Rules {
    /// Four of 1–6 with repeats, in ten turns.
    pub const COLOURS: Self = Self {
        length: Length::Four,
        zero: Zero::Never,
        highest: Highest::Six,
        repeats: true,
        limit: TurnLimit::Ten,
    };

    /// Five of 1–8 with repeats, in twelve turns.
    pub const HARD_COLOURS: Self =
        Self { length: Length::Five, highest: Highest::Eight, limit: TurnLimit::Twelve, ..Self::COLOURS };

    /// Every set of rules.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for length in Length::ALL {
            for zero in Zero::ALL {
                for highest in Highest::ALL {
                    for repeats in [false, true] {
                        all.extend(TurnLimit::ALL.map(|limit| Self {
                            length,
                            zero,
                            highest,
                            repeats,
                            limit,
                        }));
                    }
                }
            }
        }
        all
    }

    /// The digits in use.
    pub fn digits(self) -> RangeInclusive<u8> {
        let lowest = if self.zero == Zero::Never { 1 } else { 0 };
        lowest..=self.highest.digit()
    }

    /// Reads a code as a player types it: `1234`, `1 2 3 4`, `1,2,3,4` or `１２３４`.
    ///
    /// # Errors
    ///
    /// A non-digit is named first, then the length, then a repeat, then a digit that is not in use,
    /// then a leading 0.
    ///
    /// ```
    /// use guesswork::engine::bulls_cows::{CodeError, Rules};
    ///
    /// assert_eq!(Rules::default().parse("2211"), Err(CodeError::Repeated(2)));
    /// ```
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        self.check(Code::parse(text, self.length)?)
    }

    /// Gives `code` back if these rules allow it.
    ///
    /// # Errors
    ///
    /// If it has the wrong length, or a repeat, a digit or a leading 0 that they forbid.
    pub fn check(self, code: Code) -> Result<Code, CodeError> {
        let expected = self.length.digits();
        let found = code.digits().len();
        if found != expected {
            return Err(CodeError::WrongLength { expected, found });
        }
        if !self.repeats
            && let Some(digit) = code.repeated()
        {
            return Err(CodeError::Repeated(digit));
        }
        if let Some(&digit) = code.digits().iter().find(|digit| !self.digits().contains(digit)) {
            return Err(match self.digits().into_inner() {
                (_, 9) => CodeError::HasZero,
                (lowest, highest) => CodeError::OutOfRange { digit, lowest, highest },
            });
        }
        if self.zero == Zero::NotFirst && code.digits()[0] == 0 {
            return Err(CodeError::LeadingZero);
        }
        Ok(code)
    }

    /// Every code that these rules allow, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        Possible::new(self, &[])
    }

    /// The codes that would have given every one of the verdicts in `turns`, in ascending order.
    pub fn secrets_after(self, turns: &[Turn]) -> impl Iterator<Item = Code> {
        Possible::new(self, turns)
    }

    /// A secret, drawn uniformly from [`codes`](Self::codes).
    pub fn draw(self, entropy: &mut impl Entropy) -> Code {
        loop {
            if let Some(code) = self.code_of(entropy.below(self.numbers())) {
                return code;
            }
        }
    }

    fn numbers(self) -> u32 {
        10_u32.pow(self.length.digits() as u32)
    }

    fn code_of(self, number: u32) -> Option<Code> {
        let digits = [10_000, 1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
        let code = Code::new(&digits[LONGEST - self.length.digits()..], self.length).ok()?;
        self.check(code).ok()
    }
}
