//! Renamings of digits and places that leave a set of secrets, and the rules, as they are.
//!
//! Guesses that such a renaming turns into each other have the same total. Each renaming is checked
//! against the set, so one that is missed costs time and never exactness.

use super::space::{DIGITS, Id, PLACES, Space};

const UNCHANGED: [u8; DIGITS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// For each place, the place that it takes its digit from.
pub type Order = [u8; PLACES];

const UNMOVED: Order = [0, 1, 2, 3, 4];

#[derive(Clone, Copy)]
struct Renaming {
    places: Order,
    /// What each digit becomes.
    digits: [u8; DIGITS],
}

impl Renaming {
    fn apply(&self, space: &Space, code: Id) -> Id {
        let old = &space.entry(code).digits;
        let places = self.places[..space.places].iter();
        space.id_of(places.map(|&place| self.digits[usize::from(old[usize::from(place)])]))
    }
}

/// For each digit, how many secrets have it in each place: the most possible where it is forbidden.
type Profiles = [[u32; PLACES]; DIGITS];

/// Sorts guesses into classes of equals, as they are met.
pub struct Symmetry {
    renamings: Vec<Renaming>,
    met: Vec<bool>,
    class: Vec<Id>,
}

impl Symmetry {
    /// Takes every guess as different, where looking for symmetries would not pay.
    pub fn none() -> Self {
        Self { renamings: Vec::new(), met: Vec::new(), class: Vec::new() }
    }

    pub fn of(space: &Space, set: &[Id]) -> Self {
        let profiles = profiles(space, set);
        let keeps_set = |renaming: &Renaming| {
            let keeps = |&secret| set.binary_search(&renaming.apply(space, secret)).is_ok();
            set.len() == space.size() || set.iter().all(keeps)
        };
        let mut renamings = Vec::new();
        for digit in space.rules.digits().map(usize::from) {
            let twins = (0..digit).filter(|&other| profiles[other] == profiles[digit]);
            renamings.extend(twins.map(|other| swap(digit, other)).find(keeps_set));
        }
        let moves = space.orders[1..].iter().filter_map(|&places| matching(&profiles, places));
        renamings.extend(moves.filter(keeps_set));
        let met = vec![false; if renamings.is_empty() { 0 } else { space.size() }];
        Self { renamings, met, class: Vec::new() }
    }

    /// `guess` and all its equals, or nothing if one of them has been met before.
    pub fn meet(&mut self, space: &Space, guess: Id) -> &[Id] {
        self.class.clear();
        if !self.met.get_mut(guess as usize).is_some_and(|met| std::mem::replace(met, true)) {
            self.class.push(guess);
        }
        let mut next = 0;
        while let Some(&code) = self.class.get(next) {
            for renaming in &self.renamings {
                let equal = renaming.apply(space, code);
                if !std::mem::replace(&mut self.met[equal as usize], true) {
                    self.class.push(equal);
                }
            }
            next += 1;
        }
        &self.class
    }
}

/// Every way to order `places` places, in ascending order, and so the unchanged one first.
pub fn orders(places: usize) -> Vec<Order> {
    let mut orders = vec![UNMOVED];
    for place in 0..places {
        let bring_forward = |mut order: Order, from: usize| {
            order[place..=from].rotate_right(1);
            order
        };
        orders = orders
            .iter()
            .flat_map(|&order| (place..places).map(move |from| bring_forward(order, from)))
            .collect();
    }
    orders
}

fn profiles(space: &Space, set: &[Id]) -> Profiles {
    let mut profiles = [[0; PLACES]; DIGITS];
    for (digit, profile) in (0..).zip(&mut profiles) {
        for place in (0..space.places).filter(|&place| !space.permits(digit, place)) {
            profile[place] = u32::MAX;
        }
    }
    for &secret in set {
        for (place, &digit) in space.entry(secret).digits[..space.places].iter().enumerate() {
            profiles[usize::from(digit)][place] += 1;
        }
    }
    profiles
}

fn swap(one: usize, other: usize) -> Renaming {
    let mut digits = UNCHANGED;
    digits.swap(one, other);
    Renaming { places: UNMOVED, digits }
}

/// A renaming that moves `places` and keeps the profiles, if there is one.
fn matching(profiles: &Profiles, places: Order) -> Option<Renaming> {
    let mut digits = UNCHANGED;
    let mut taken = [false; DIGITS];
    for (digit, profile) in digits.iter_mut().zip(profiles) {
        let moved = places.map(|place| profile[usize::from(place)]);
        let new = (0..DIGITS).find(|&new| !taken[new] && profiles[new] == moved)?;
        *digit = new as u8;
        taken[new] = true;
    }
    Some(Renaming { places, digits })
}
