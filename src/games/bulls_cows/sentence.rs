//! Sentences that name codes and digits, which are shown as pegs where the rules have them.
//!
//! A text is a plain string, and has counts and places in it too. So a code or a digit is marked as it is put in.

use std::fmt::{self, Display};

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::code_view::{code_view, digit_view};
use super::pegs::are_pegs;

/// It goes before the digits, because a Korean particle follows from the last character.
const MARK: char = '\u{1}';

/// A code or a digit, in a text that is for [`sentence`].
#[derive(Clone, Copy)]
pub struct Marked<T>(pub T);

impl<T: Display> Display for Marked<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{MARK}{}", self.0)
    }
}

pub fn sentence(rules: Rules, text: &str) -> Html {
    if !are_pegs(rules) {
        return unmarked(text).into();
    }
    let mut pieces = text.split(MARK);
    let mut views = vec![Html::from(pieces.next().unwrap_or_default())];
    for piece in pieces {
        let (digits, words) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        match rules.parse(digits) {
            Ok(code) => views.push(code_view(rules, code)),
            Err(_) => views.extend(digits.bytes().map(|digit| digit_view(rules, digit - b'0'))),
        }
        views.push(words.into());
    }
    views.into_iter().collect()
}

/// The text as it is read out.
pub fn unmarked(text: &str) -> String {
    text.split(MARK).collect()
}
