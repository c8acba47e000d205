//! The rules of Bulls and Cows as links spell them.

use guesswork::engine::bulls_cows::{Highest, Length, Rules, TurnLimit, Zero};

/// Four characters, such as `4atc` for the default rules: the length, the 0, the limit, and the other digits.
pub fn rules_name(rules: Rules) -> String {
    name_ending_in(rules, digits_letter(rules.highest, rules.repeats))
}

/// Released links end their rules in `s` for `c` if their sender read verdicts as strikes and balls.
pub fn baseball_name(rules: Rules) -> String {
    name_ending_in(rules, b's')
}

/// Whether the first release had these rules, and so opens a link that holds them.
pub fn is_in_first_release(rules: Rules) -> bool {
    rules.length != Length::Five
        && rules.highest == Highest::Nine
        && !rules.repeats
        && rules.limit != TurnLimit::Twelve
}

pub fn read_rules(name: &str) -> Option<Rules> {
    let &[length, zero, limit, digits] = name.as_bytes() else { return None };
    let mut rules = Rules {
        length: Length::of(length.checked_sub(b'0')?.into())?,
        zero: Zero::ALL.into_iter().find(|&known| zero_letter(known) == zero)?,
        limit: TurnLimit::ALL.into_iter().find(|&known| limit_letter(known) == limit)?,
        ..Rules::default()
    };
    if digits == b's' && is_in_first_release(rules) {
        return Some(rules);
    }
    rules.repeats = (b'o'..=b'r').contains(&digits);
    rules.highest = Highest::ALL.into_iter().find(|&known| digits_letter(known, rules.repeats) == digits)?;
    Some(rules)
}

fn name_ending_in(rules: Rules, last: u8) -> String {
    let length = b'0' + rules.length.digits() as u8;
    [length, zero_letter(rules.zero), limit_letter(rules.limit), last].into_iter().map(char::from).collect()
}

fn zero_letter(zero: Zero) -> u8 {
    match zero {
        Zero::Anywhere => b'a',
        Zero::NotFirst => b'f',
        Zero::Never => b'n',
    }
}

fn limit_letter(limit: TurnLimit) -> u8 {
    match limit {
        TurnLimit::Ten => b't',
        TurnLimit::Twelve => b'w',
        TurnLimit::Unlimited => b'u',
    }
}

fn digits_letter(highest: Highest, repeats: bool) -> u8 {
    match (highest, repeats) {
        (Highest::Six, false) => b'6',
        (Highest::Seven, false) => b'7',
        (Highest::Eight, false) => b'8',
        (Highest::Nine, false) => b'c',
        (Highest::Six, true) => b'o',
        (Highest::Seven, true) => b'p',
        (Highest::Eight, true) => b'q',
        (Highest::Nine, true) => b'r',
    }
}
