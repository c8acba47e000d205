//! The parts of a Bulls and Cows board.

mod code_field;
mod help;
mod keypad;
mod options;
mod rules_button;
mod turn_list;

pub use code_field::{CodeField, Purpose};
pub use help::help;
pub use options::options;
pub use rules_button::RulesButton;
pub use turn_list::{TurnList, legend, verdict};
