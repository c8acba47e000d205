//! A secret or a guess: three to five digits.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::Length;
use crate::engine::width::narrow;

/// The most digits in a code.
pub(super) const LONGEST: usize = 5;

/// Three to five digits. [`Rules::parse`](super::Rules::parse) reads one from text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Code {
    digits: [u8; LONGEST],
    length: Length,
}

/// Why some text or digits are not a code under the rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The first character that is neither a digit nor a separator.
    NotADigit(char),
    /// There are too few or too many digits.
    WrongLength {
        /// How many the rules ask for.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// The first digit that appears a second time, where the rules have no repeats.
    Repeated(u8),
    /// It has a 0, and the rules use 1–9.
    HasZero,
    /// It starts with 0, which the rules forbid.
    LeadingZero,
    /// The first digit outside a range that ends below 9, such as 0 or 7 where the rules use 1–6.
    OutOfRange {
        /// The digit that was given.
        digit: u8,
        /// The lowest that the rules use.
        lowest: u8,
        /// The highest that the rules use.
        highest: u8,
    },
}

impl Code {
    /// The digits, from left to right.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.digits()]
    }

    /// Reads `length` digits, ignoring the spaces and commas that people type between them.
    pub(super) fn parse(text: &str, length: Length) -> Result<Self, CodeError> {
        let mut digits = Vec::new();
        for typed in text.chars() {
            match narrow(typed) {
                digit @ '0'..='9' => digits.push(digit as u8 - b'0'),
                separator if separator == ',' || separator.is_whitespace() => {}
                _ => return Err(CodeError::NotADigit(typed)),
            }
        }
        Self::new(&digits, length)
    }

    /// The caller has checked that each of `given` is under 10.
    pub(super) fn new(given: &[u8], length: Length) -> Result<Self, CodeError> {
        let expected = length.digits();
        let found = given.len();
        if found != expected {
            return Err(CodeError::WrongLength { expected, found });
        }
        let mut digits = [0; LONGEST];
        digits[..found].copy_from_slice(given);
        Ok(Self { digits, length })
    }

    /// The caller has checked that each of `digits` is under 10, and that those after `length` are 0.
    pub(super) fn padded(digits: [u8; LONGEST], length: Length) -> Self {
        Self { digits, length }
    }

    /// The first digit that appears a second time.
    pub(super) fn repeated(&self) -> Option<u8> {
        let digits = self.digits();
        (1..digits.len()).find(|&place| digits[..place].contains(&digits[place])).map(|place| digits[place])
    }
}

impl TryFrom<Vec<u8>> for Code {
    type Error = CodeError;

    fn try_from(digits: Vec<u8>) -> Result<Self, CodeError> {
        if let Some(&other) = digits.iter().find(|&&digit| digit > 9) {
            return Err(CodeError::NotADigit(char::from(other)));
        }
        let length = Length::of(digits.len()).unwrap_or_default();
        Self::new(&digits, length)
    }
}

impl From<Code> for Vec<u8> {
    fn from(code: Code) -> Self {
        code.digits().to_vec()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| out.write_char(char::from(b'0' + digit)))
    }
}

debug_as_error!(CodeError);
