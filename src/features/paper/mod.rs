//! Sheets to print.

mod gaps;
mod layout;
mod list_sheet;
mod paging;
mod pronunciation;
mod puzzle_sheet;
mod questions;
#[cfg(test)]
mod tests;
mod texts;

pub use list_sheet::ListSheet;
pub use puzzle_sheet::PuzzleSheet;
