//! The codes that some rules allow, numbered for the search.
//!
//! A code's digits, in no order, are its *hand*. The digits that two codes have in common depend only on
//! their hands, and there are few of those: 210 for the standard game's 5,040 codes, and 2,002 for 100,000.

use std::ops::Range;

use super::block::{Block, LANES, Lanes};
use super::symmetry::{Order, orders};
use crate::engine::bulls_cows::{Code, Rules, Zero};

/// A code's number. Codes are numbered by their hand, and then in ascending order.
pub type Id = u32;

/// The most places in a code.
pub const PLACES: usize = 5;

/// How many digits there are.
pub const DIGITS: usize = 10;

/// A code's digits, with 0 in the places that it does not have.
pub type Digits = [u8; PLACES];

/// Verdicts are numbered by the digits in common and then by the bulls. These are the first numbers
/// for 0 to 5 digits in common. A win takes the number of one cow and the rest bulls, which cannot happen.
pub const FIRST_VERDICT: [usize; PLACES + 1] = [0, 1, 3, 6, 10, 15];

/// The most verdicts under any rules.
pub const VERDICTS: usize = 20;

/// What scoring needs to know of a code.
#[derive(Clone, Copy)]
pub struct Entry {
    /// A bit for each place and the digit in it, so that the bulls are the bits that two codes share.
    bits: u64,
    pub digits: Digits,
    hand: u16,
}

pub struct Hand {
    /// A bit for each digit that it has.
    pub digits: u16,
    blocks: Range<usize>,
}

/// The codes of one set of rules.
pub struct Space {
    pub rules: Rules,
    pub places: usize,
    pub hands: Vec<Hand>,
    /// How many groups of [`LANES`] hands there are.
    pub groups: usize,
    /// Every way to order the places.
    pub orders: Vec<Order>,
    blocks: Vec<Block>,
    /// A row for each hand, of the digits that it has in common with each hand: 4 MB at most.
    commons: Vec<Lanes>,
    entries: Vec<Entry>,
    codes: Vec<Code>,
    /// By the number that a code spells.
    ids: Vec<Id>,
}

impl Entry {
    fn new(digits: &[u8], hand: usize) -> Self {
        let bit = |(place, &digit): (usize, &u8)| 1 << (place * DIGITS + usize::from(digit));
        Self { bits: digits.iter().enumerate().map(bit).sum(), digits: padded(digits), hand: hand as u16 }
    }

    #[inline(always)]
    pub fn hand(&self) -> usize {
        usize::from(self.hand)
    }
}

impl Space {
    pub fn new(rules: Rules) -> Self {
        let places = rules.length.digits();
        let hands = hands(rules);
        let mut space = Self {
            groups: hands.len().div_ceil(LANES),
            rules,
            places,
            hands: Vec::new(),
            orders: orders(places),
            blocks: Vec::new(),
            commons: Vec::new(),
            entries: Vec::new(),
            codes: Vec::new(),
            ids: vec![0; DIGITS.pow(places as u32)],
        };
        for orders in &hands {
            space.add_hand(orders);
        }
        space.commons = commons(&hands);
        space
    }

    fn add_hand(&mut self, orders: &[Code]) {
        let hand = self.hands.len();
        let first_block = self.blocks.len();
        for codes in orders.chunks(LANES) {
            let digits: Vec<Digits> = codes.iter().map(|code| padded(code.digits())).collect();
            self.blocks.push(Block::new(hand, self.size() as Id, &digits));
            for &code in codes {
                self.ids[number(code.digits().iter().copied())] = self.codes.len() as Id;
                self.entries.push(Entry::new(code.digits(), hand));
                self.codes.push(code);
            }
        }
        let digits = orders[0].digits().iter().fold(0, |bits, digit| bits | 1 << digit);
        self.hands.push(Hand { digits, blocks: first_block..self.blocks.len() });
    }

    /// How many losing verdicts codes of `places` have, which is also the number of the win.
    #[inline(always)]
    pub const fn losing(places: usize) -> usize {
        FIRST_VERDICT[places] + places - 1
    }

    /// How many codes there are.
    pub fn size(&self) -> usize {
        self.codes.len()
    }

    pub fn id(&self, code: Code) -> Id {
        self.id_of(code.digits().iter().copied())
    }

    pub fn id_of(&self, digits: impl Iterator<Item = u8>) -> Id {
        self.ids[number(digits)]
    }

    /// The ids of `codes` in ascending order, as every set in the search is.
    pub fn set(&self, codes: &[Code]) -> Vec<Id> {
        let mut set: Vec<Id> = codes.iter().map(|&code| self.id(code)).collect();
        set.sort_unstable();
        set
    }

    pub fn code(&self, id: Id) -> Code {
        self.codes[id as usize]
    }

    #[inline(always)]
    pub fn entry(&self, id: Id) -> &Entry {
        &self.entries[id as usize]
    }

    #[inline(always)]
    pub fn blocks(&self, hand: usize) -> &[Block] {
        &self.blocks[self.hands[hand].blocks.clone()]
    }

    /// The digits that `hand` has in common with each hand.
    #[inline(always)]
    pub fn commons(&self, hand: usize) -> &[u8] {
        self.commons[hand * self.groups..][..self.groups].as_flattened()
    }

    /// The digits that `hand` has in common with each hand of `group`.
    #[inline(always)]
    pub fn commons_with(&self, hand: usize, group: usize) -> &Lanes {
        &self.commons[hand * self.groups + group]
    }

    #[inline(always)]
    pub fn scorer(&self, guess: Id) -> Scorer<'_> {
        let guess = self.entry(guess);
        let commons = self.commons(guess.hand());
        Scorer { entries: &self.entries, commons, bits: guess.bits, most_bulls: self.places - 1 }
    }

    /// Whether the rules allow `digit` in `place`.
    pub fn permits(&self, digit: u8, place: usize) -> bool {
        let leading_zero = digit == 0 && place == 0 && self.rules.zero == Zero::NotFirst;
        self.rules.digits().contains(&digit) && !leading_zero
    }

    /// The digits that no secret of `set` has, and that the rules allow in every place.
    #[inline(always)]
    pub fn absent(&self, set: &[Id]) -> Absent {
        let bits = set.iter().fold(0, |bits, &secret| bits | self.entry(secret).bits);
        let present = (0..PLACES).fold(0, |present, place| present | bits >> (place * DIGITS)) as u16;
        let zero = u16::from(self.rules.zero != Zero::Anywhere);
        Absent { digits: !present & !zero & ((1 << DIGITS) - 1), repeats: self.rules.repeats }
    }
}

/// Gives the verdicts of one guess.
pub struct Scorer<'a> {
    entries: &'a [Entry],
    commons: &'a [u8],
    bits: u64,
    most_bulls: usize,
}

impl Scorer<'_> {
    #[inline(always)]
    pub fn verdict(&self, secret: Id) -> usize {
        let secret = &self.entries[secret as usize];
        let bulls = (secret.bits & self.bits).count_ones() as usize;
        FIRST_VERDICT[usize::from(self.commons[secret.hand()])] + bulls.min(self.most_bulls)
    }
}

/// Digits that are in no secret of a set. One is as good as another in a guess.
#[derive(Clone, Copy)]
pub struct Absent {
    digits: u16,
    repeats: bool,
}

impl Absent {
    /// Whether a hand with lower absent digits splits the set in all the ways that `hand` does.
    #[inline(always)]
    pub fn make_needless(self, hand: &Hand) -> bool {
        let used = self.digits & hand.digits;
        if self.repeats {
            used != 0 && used != 1 << self.digits.trailing_zeros()
        } else {
            let unused = self.digits & !used;
            unused != 0 && used >> unused.trailing_zeros() != 0
        }
    }
}

fn padded(digits: &[u8]) -> Digits {
    std::array::from_fn(|place| digits.get(place).copied().unwrap_or(0))
}

fn number(digits: impl Iterator<Item = u8>) -> usize {
    digits.fold(0, |number, digit| number * DIGITS + usize::from(digit))
}

/// The legal orders of each hand, from the lowest hand to the highest.
fn hands(rules: Rules) -> Vec<Vec<Code>> {
    let places = rules.length.digits();
    let mut hands = vec![Vec::new(); DIGITS.pow(places as u32)];
    for code in rules.codes() {
        let mut digits = padded(code.digits());
        digits[..places].sort_unstable();
        hands[number(digits.into_iter().take(places))].push(code);
    }
    hands.retain(|orders| !orders.is_empty());
    hands
}

fn commons(hands: &[Vec<Code>]) -> Vec<Lanes> {
    let groups = hands.len().div_ceil(LANES);
    // For each digit, how often each hand has it.
    let mut copies = vec![vec![0_u8; groups * LANES]; DIGITS];
    for (hand, orders) in hands.iter().enumerate() {
        for &digit in orders[0].digits() {
            copies[usize::from(digit)][hand] += 1;
        }
    }
    let mut commons = vec![[0_u8; LANES]; hands.len() * groups];
    for (hand, row) in commons.chunks_mut(groups).enumerate() {
        for copies in copies.iter().filter(|copies| copies[hand] > 0) {
            let own = copies[hand];
            for (common, &other) in row.as_flattened_mut().iter_mut().zip(copies) {
                *common = common.wrapping_add(own.min(other));
            }
        }
    }
    commons
}
