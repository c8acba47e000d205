//! One standard form for all the histories that differ only in the names of digits and places.

use crate::engine::bulls_cows::{Code, Rules, Turn, Zero};

/// A history in standard form, and the renaming that led to it.
pub struct Naming {
    pub turns: Vec<Turn>,
    /// The old place of each new place.
    places: Vec<usize>,
    /// The old name of each new digit.
    digits: Vec<u8>,
}

impl Naming {
    /// The least form of `turns`, with the first two taken in either order.
    pub fn standard(rules: Rules, turns: &[Turn]) -> Self {
        let mut swapped = turns.to_vec();
        swapped[..turns.len().min(2)].reverse();
        let orders = place_orders(rules.length.digits());
        let allowed = orders.iter().filter(|places| rules.zero != Zero::NotFirst || places[0] == 0);
        let forms = allowed.flat_map(|places| [turns, &swapped].map(|turns| Self::new(rules, turns, places)));
        let key =
            |naming: &Self| naming.turns.iter().map(|turn| (turn.guess, turn.score)).collect::<Vec<_>>();
        forms.min_by_key(key).expect("the places can stay as they are")
    }

    /// Digits are named in the order that they appear, but 0 keeps its name where it is special.
    fn new(rules: Rules, turns: &[Turn], places: &[usize]) -> Self {
        let mut digits = if rules.zero == Zero::Anywhere { vec![] } else { vec![0] };
        let mut name = |digit: u8| {
            if !digits.contains(&digit) {
                digits.push(digit);
            }
            digits.iter().take_while(|&&other| other != digit).count() as u8
        };
        let mut rename =
            |guess: Code| code(places.iter().map(|&place| name(guess.digits()[place])).collect());
        let turns = turns.iter().map(|turn| Turn { guess: rename(turn.guess), ..*turn }).collect();
        for unused in 0..10 {
            name(unused);
        }
        Self { turns, places: places.to_vec(), digits }
    }

    /// What `renamed` is called in the original history.
    pub fn undo(&self, renamed: Code) -> Code {
        let mut digits = vec![0; self.places.len()];
        for (&place, &digit) in self.places.iter().zip(renamed.digits()) {
            digits[place] = self.digits[usize::from(digit)];
        }
        code(digits)
    }
}

fn code(digits: Vec<u8>) -> Code {
    digits.try_into().expect("a renamed code is a code")
}

fn place_orders(length: usize) -> Vec<Vec<usize>> {
    (0..length).fold(vec![vec![]], |shorter, place| {
        let insert = |order: &Vec<usize>, at| [&order[..at], &[place], &order[at..]].concat();
        (0..=place).rev().flat_map(|at| shorter.iter().map(move |order| insert(order, at))).collect()
    })
}
