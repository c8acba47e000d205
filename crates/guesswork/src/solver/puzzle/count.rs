//! The things that a person counts. Each is a sum, which settles its terms once it has no slack.

use super::Puzzle;
use super::knowledge::{Claims, Knowledge, at, copies, digits_at, most_copies, places_of};
use crate::engine::bulls_cows::{Code, Score};

/// What a step counts. A number is the place of a turn, from 0, unless it is said otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Bulls and cows together are the guess's digits that the secret has. `0B0C` rules all of them out.
    Hits(usize),
    /// Bulls are the guess's digits that stand in their places.
    Bulls(usize),
    /// The secret has just so many digits.
    Digits,
    /// This digit has as many places as the secret has of it.
    PlacesOf(u8),
    /// This place, from 0, has one digit.
    DigitsAt(usize),
    /// With no cows, the guess's digit in `place` is either right there or not in the secret.
    NoCows {
        /// The turn.
        turn: usize,
        /// The place in its guess, from 0. For a repeated digit it is the first, and stands for them all.
        place: usize,
    },
    /// Whatever of the secret is not in the guess is among the other digits. Not with repeats.
    Outside(usize),
    /// The difference between two guesses' hits comes from the digits that they do not share.
    HitsApart(usize, usize),
    /// The same for their bulls.
    BullsApart(usize, usize),
    /// Two guesses' hits add up to the whole secret, with shared digits counted twice and unused ones missed.
    /// Not with repeats.
    HitsTogether(usize, usize),
}

/// As many of `plus` hold as of `minus`, and `value` more.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub count: Count,
    plus: Claims,
    minus: Claims,
    value: i32,
}

pub(super) enum Finding {
    Nothing,
    News(Knowledge),
    /// The sum cannot come out right: it is too large, or else too small.
    Broken {
        too_many: bool,
    },
}

impl Count {
    /// The turns whose verdicts it uses.
    pub fn turns(self) -> Vec<usize> {
        match self {
            Self::Digits | Self::PlacesOf(_) | Self::DigitsAt(_) => Vec::new(),
            Self::Hits(turn) | Self::Bulls(turn) | Self::NoCows { turn, .. } | Self::Outside(turn) => {
                vec![turn]
            }
            Self::HitsApart(one, other) | Self::BullsApart(one, other) | Self::HitsTogether(one, other) => {
                vec![one, other]
            }
        }
    }

    /// The lowest grade whose puzzles need it.
    pub(super) fn grade(self) -> u8 {
        match self {
            Self::Hits(_) | Self::Bulls(_) | Self::Digits | Self::PlacesOf(_) => 1,
            Self::DigitsAt(_) | Self::NoCows { .. } | Self::Outside(_) => 2,
            Self::HitsApart(..) | Self::BullsApart(..) | Self::HitsTogether(..) => 3,
        }
    }
}

impl Sum {
    /// Every sum of a puzzle, the easiest first.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let turns = puzzle.turns();
        let rules = puzzle.rules();
        let length = rules.length.digits();
        let sum = |count, plus, value| Self { count, plus, minus: 0, value };
        let every_copy = |digit| copies(digit, most_copies(rules));
        let mut hits = Vec::new();
        let mut bulls = Vec::new();
        for (turn, played) in turns.iter().enumerate() {
            let Score { bulls: right, cows } = played.score;
            let guessed_copies = (0..10).map(|digit| copies_in(played.guess, digit)).sum();
            hits.push(sum(Count::Hits(turn), guessed_copies, i32::from(right + cows)));
            bulls.push(sum(Count::Bulls(turn), places_in(played.guess), i32::from(right)));
        }
        let digits = sum(Count::Digits, (0..10).map(every_copy).sum(), length as i32);

        let mut sums = hits.clone();
        sums.push(digits);
        for digit in 0..10 {
            sums.push(Self { minus: every_copy(digit), ..sum(Count::PlacesOf(digit), places_of(digit), 0) });
        }
        sums.extend(&bulls);
        for (turn, played) in turns.iter().enumerate().filter(|(_, turn)| turn.score.cows == 0) {
            let guessed = played.guess.digits();
            for (place, &digit) in guessed.iter().enumerate() {
                if !guessed[..place].contains(&digit) {
                    let plus = places_in(played.guess) & places_of(digit);
                    let minus = copies_in(played.guess, digit);
                    sums.push(Self { count: Count::NoCows { turn, place }, plus, minus, value: 0 });
                }
            }
        }
        sums.extend((0..length).map(|place| sum(Count::DigitsAt(place), digits_at(place), 1)));
        let outside = |turn: usize| digits.less(hits[turn], Count::Outside(turn));
        if !rules.repeats {
            sums.extend((0..turns.len()).map(outside));
        }
        for other in 0..turns.len() {
            for one in 0..other {
                sums.push(hits[one].less(hits[other], Count::HitsApart(one, other)));
                if !rules.repeats {
                    sums.push(hits[one].less(outside(other), Count::HitsTogether(one, other)));
                }
                sums.push(bulls[one].less(bulls[other], Count::BullsApart(one, other)));
            }
        }
        sums
    }

    /// One plain sum less another. What they share cancels out.
    fn less(self, other: Self, count: Count) -> Self {
        Self {
            count,
            plus: self.plus & !other.plus,
            minus: other.plus & !self.plus,
            value: self.value - other.value,
        }
    }

    pub fn check(&self, known: Knowledge) -> Finding {
        // Most sums have no `minus`, and this is the generator's innermost loop.
        let size = |claims: Claims| if claims == 0 { 0 } else { claims.count_ones() as i32 };
        let plus = self.plus & known.open();
        let minus = self.minus & known.open();
        let wanted = self.value - size(self.plus & known.yes) + size(self.minus & known.yes);
        let least = -size(minus);
        let most = size(plus);
        if wanted < least || wanted > most {
            Finding::Broken { too_many: wanted < least }
        } else if least == most {
            Finding::Nothing
        } else if wanted == most {
            Finding::News(Knowledge { yes: plus, no: minus })
        } else if wanted == least {
            Finding::News(Knowledge { yes: minus, no: plus })
        } else {
            Finding::Nothing
        }
    }
}

/// Each digit of `guess` in its place.
fn places_in(guess: Code) -> Claims {
    guess.digits().iter().enumerate().map(|(place, &digit)| at(digit, place)).sum()
}

/// As many copies of `digit` as `guess` has.
fn copies_in(guess: Code, digit: u8) -> Claims {
    copies(digit, guess.digits().iter().filter(|&&other| other == digit).count())
}
