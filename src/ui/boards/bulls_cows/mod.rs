//! The Bulls and Cows board and its parts.

mod board;
mod code_field;
mod extras;
mod help;
mod hint;
mod keypad;
mod options;
mod review;
mod rules_button;
mod turn_list;

pub use board::BullsCowsBoard;
pub use code_field::{CodeField, Purpose};
pub use review::Review;
pub use rules_button::RulesButton;
pub use turn_list::{TurnList, legend, verdict};
