//! Signs beside a digit, on its key or in the rows, for what the memo has no mark. Only a puzzle's steps give them.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Key,
    /// In every row that has the digit in this place, counted from 0.
    Place(usize),
}

#[derive(Debug, PartialEq)]
pub struct Remark {
    pub digit: u8,
    pub spot: Spot,
    /// For the style sheet.
    pub kind: &'static str,
    pub sign: String,
    /// For screen readers.
    pub words: String,
}

pub fn remarks_on(remarks: &[Remark], digit: u8, spot: Spot) -> impl Iterator<Item = &Remark> {
    remarks.iter().filter(move |remark| remark.digit == digit && remark.spot == spot)
}

/// They are attributes, so that the digit's text stays the digit.
pub fn signs(remarks: &[Remark], digit: u8, spot: Spot) -> Html {
    let sign =
        |remark: &Remark| html! { <small data-remark={remark.kind} data-sign={remark.sign.clone()} /> };
    remarks_on(remarks, digit, spot).map(sign).collect()
}
