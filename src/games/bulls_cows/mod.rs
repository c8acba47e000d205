//! The Bulls and Cows board and its parts.

mod board;
mod code_field;
pub mod code_view;
mod extras;
mod field_text;
mod half_guess;
pub mod help;
mod hint;
mod hint_texts;
mod keypad;
mod notation_tip;
mod options;
pub mod pegs;
mod review;
mod rule_choices;
mod rule_texts;
pub mod rules_button;
mod sentence;
pub mod state;
mod status;
mod texts;
mod turn_list;
mod typed_pegs;
pub mod verdict;

pub use board::{BullsCowsBoard, BullsCowsProps, RulesFrom};
pub use code_field::{CodeField, Purpose};
pub use code_view::{code_view, digit_view, sentence_view};
pub use help::help;
pub use notation_tip::NotationTip;
pub use options::{notation_choice, options_button};
pub use pegs::are_pegs;
pub use review::Review;
pub use rule_choices::LimitChoice;
pub use rules_button::rules_button;
pub use turn_list::TurnList;
pub use verdict::{legend, verdict};
