//! What a solver has worked out so far: the notes that a person would keep.

use crate::engine::bulls_cows::{Rules, Zero};
use crate::solver::Fact;

/// A set of claims about the secret, one bit each: a digit stands in a place, or is in it at least so many times.
pub type Claims = u128;

/// As many as the longest code has.
pub const PLACES: usize = 5;

/// The claims about a digit's copies. The last, one more than a code has room for, never holds.
const COPIES: usize = PLACES + 1;

const FIRST_COPY: usize = 10 * PLACES;
pub const ALL_AT: Claims = lowest(FIRST_COPY);
pub const ALL_PRESENT: Claims = one_for_each_digit(COPIES) << FIRST_COPY;

const fn lowest(bits: usize) -> Claims {
    (1 << bits) - 1
}

/// Ten bits, `stride` apart.
const fn one_for_each_digit(stride: usize) -> Claims {
    lowest(10 * stride) / lowest(stride)
}

pub fn at(digit: u8, place: usize) -> Claims {
    1 << (usize::from(digit) * PLACES + place)
}

/// The claim that the secret has `digit` at least `times` times, from 1.
pub fn copy(digit: u8, times: usize) -> Claims {
    1 << (FIRST_COPY + usize::from(digit) * COPIES + times - 1)
}

/// As many of these hold as the secret has of `digit`, up to `most`.
pub fn copies(digit: u8, most: usize) -> Claims {
    lowest(most) << (FIRST_COPY + usize::from(digit) * COPIES)
}

pub fn places_of(digit: u8) -> Claims {
    lowest(PLACES) << (usize::from(digit) * PLACES)
}

pub fn digits_at(place: usize) -> Claims {
    const FIRST_PLACES: Claims = one_for_each_digit(PLACES);
    FIRST_PLACES << place
}

/// How many times a code may have one digit.
pub fn most_copies(rules: Rules) -> usize {
    if rules.repeats { rules.length.digits() } else { 1 }
}

/// What one bit of [`Claims`] says.
enum Claim {
    At { digit: u8, place: usize },
    Copy { digit: u8, times: usize },
}

impl Claim {
    fn of(bit: u32) -> Self {
        let bit = bit as usize;
        match bit.checked_sub(FIRST_COPY) {
            None => Self::At { digit: (bit / PLACES) as u8, place: bit % PLACES },
            Some(index) => Self::Copy { digit: (index / COPIES) as u8, times: index % COPIES + 1 },
        }
    }
}

/// The claims that are known to hold, and known not to.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Knowledge {
    pub yes: Claims,
    pub no: Claims,
}

impl Knowledge {
    /// What the rules alone say.
    pub fn new(rules: Rules) -> Self {
        let mut no = if rules.zero == Zero::NotFirst { at(0, 0) } else { 0 };
        for place in rules.length.digits()..PLACES {
            no |= digits_at(place);
        }
        for digit in 0..10 {
            let every_copy = copies(digit, COPIES);
            no |= if rules.digits().contains(&digit) {
                every_copy & !copies(digit, most_copies(rules))
            } else {
                every_copy | places_of(digit)
            };
        }
        Self { yes: 0, no }
    }

    pub fn open(self) -> Claims {
        !(self.yes | self.no)
    }

    pub fn placed(self) -> usize {
        (self.yes & ALL_AT).count_ones() as usize
    }

    /// Adds `news`, with what goes without saying: a place has one digit, and a digit stands in as many
    /// places as the secret has of it.
    pub fn learn(&mut self, news: Self) {
        self.yes |= news.yes;
        self.no |= news.no;
        for bit in bits(news.yes) {
            match Claim::of(bit) {
                Claim::At { digit, place } => {
                    self.no |= digits_at(place) & !at(digit, place);
                    self.count_places(digit);
                }
                Claim::Copy { digit, times } => self.yes |= copies(digit, times),
            }
        }
        for bit in bits(news.no & !ALL_AT) {
            if let Claim::Copy { digit, times } = Claim::of(bit) {
                self.no |= copies(digit, PLACES) & !copies(digit, times - 1);
                self.count_places(digit);
            }
        }
    }

    /// A digit is in as many times as it is placed, and once it can be in no more, it has no other place.
    fn count_places(&mut self, digit: u8) {
        let placed = (self.yes & places_of(digit)).count_ones() as usize;
        self.yes |= copies(digit, placed);
        if self.no & copy(digit, placed + 1) != 0 {
            self.no |= places_of(digit) & !self.yes;
        }
    }

    pub fn negated(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// What holds, and then what does not. Of a digit's copies, only the claim that implies the others is told.
    pub fn facts(self) -> Vec<Fact> {
        let holding = bits(self.yes).filter_map(|bit| match Claim::of(bit) {
            Claim::At { digit, place } => Some(Fact::At { digit, place }),
            Claim::Copy { digit, times } if self.yes & copy(digit, times + 1) != 0 => None,
            Claim::Copy { digit, times: 1 } => Some(Fact::Present(digit)),
            Claim::Copy { digit, times } => Some(Fact::AtLeast { digit, count: times }),
        });
        let failing = bits(self.no).filter_map(|bit| match Claim::of(bit) {
            Claim::At { digit, place } => Some(Fact::NotAt { digit, place }),
            Claim::Copy { digit, times: 1 } => Some(Fact::Absent(digit)),
            Claim::Copy { digit, times } if self.no & copy(digit, times - 1) != 0 => None,
            Claim::Copy { digit, times } => Some(Fact::AtMost { digit, count: times - 1 }),
        });
        holding.chain(failing).collect()
    }
}

/// The places of the bits that are set, lowest first.
pub fn bits(mut claims: Claims) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if claims == 0 {
            return None;
        }
        let bit = claims.trailing_zeros();
        claims &= claims - 1;
        Some(bit)
    })
}
