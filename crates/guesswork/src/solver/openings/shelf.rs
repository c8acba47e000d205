//! The books that are compiled in: all of them natively, and in a browser those of the standard game's kin.

use crate::engine::bulls_cows::{Highest, Length, Rules, Zero};
use crate::solver::book::file_name;

macro_rules! books {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../../assets/book/fetched/", $name))),)*]
    };
}

/// By name, the books that a browser fetches.
const FETCHED: &[(&str, &str)] = if cfg!(target_arch = "wasm32") {
    &[]
} else {
    books![
        "3-of-0-9-not-first-repeats.tsv",
        "3-of-0-9-repeats.tsv",
        "3-of-1-6-repeats.tsv",
        "3-of-1-6.tsv",
        "3-of-1-8-repeats.tsv",
        "3-of-1-8.tsv",
        "3-of-1-9-repeats.tsv",
        "4-of-0-9-repeats.tsv",
        "4-of-1-6-repeats.tsv",
        "4-of-1-6.tsv",
        "4-of-1-8-repeats.tsv",
        "4-of-1-8.tsv",
        "4-of-1-9-repeats.tsv",
        "5-of-0-9-repeats.tsv",
        "5-of-0-9.tsv",
        "5-of-1-6-repeats.tsv",
        "5-of-1-6.tsv",
        "5-of-1-8-repeats.tsv",
        "5-of-1-8.tsv",
        "5-of-1-9-repeats.tsv",
        "5-of-1-9.tsv",
    ]
};

/// Empty if no book for `rules` is compiled in.
pub fn text(rules: Rules) -> &'static str {
    if let Some(wanted) = file_name(rules) {
        return FETCHED.iter().find(|(name, _)| *name == wanted).map_or("", |(_, text)| text);
    }
    if rules.repeats || rules.highest != Highest::Nine {
        return "";
    }
    match (rules.length, rules.zero) {
        (Length::Three, Zero::Anywhere) => include_str!("../../../assets/book/3-anywhere.tsv"),
        (Length::Three, Zero::NotFirst) => include_str!("../../../assets/book/3-not-first.tsv"),
        (Length::Three, Zero::Never) => include_str!("../../../assets/book/3-never.tsv"),
        (Length::Four, Zero::Anywhere) => include_str!("../../../assets/book/4-anywhere.tsv"),
        (Length::Four, Zero::NotFirst) => include_str!("../../../assets/book/4-not-first.tsv"),
        (Length::Four, Zero::Never) => include_str!("../../../assets/book/4-never.tsv"),
        (Length::Five, _) => "",
    }
}
