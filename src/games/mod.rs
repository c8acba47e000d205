//! The two boards, and what they share.

mod after_game;
pub mod attempt;
pub mod bounce;
pub mod bulls_cows;
pub mod challenge;
pub mod coach;
pub mod dealer;
pub mod ending;
pub mod hangman;
pub mod history;
pub mod memo;
mod moments;
pub mod praise;
mod recording;
mod replay_dialog;
mod replay_state;
pub mod result_text;
pub mod round;
pub mod round_slot;
pub mod secret;
pub mod setter;
pub mod spelling;
#[cfg(test)]
mod tests;
mod texts;
pub mod toolbar;

pub use after_game::AfterGame;
pub use bulls_cows::{BullsCowsBoard, BullsCowsProps};
pub use hangman::{HangmanBoard, HangmanProps};
pub use moments::{Cue, react_to};
pub use recording::{now, peek_now};
pub use replay_dialog::{Next, ReplayDialog};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::widgets::{Placement, lazy_view};

// Each board is a part of its own, so that a player of one game does not wait for the other.
lazy_view!(static NUMBERS: BullsCowsProps = view_bulls_cows, in numbers);
lazy_view!(static LETTERS: HangmanProps = view_hangman, in letters);

/// Fetches both boards soon, unless the timers are dropped first.
pub fn fetch_boards_when_idle() -> [Timeout; 2] {
    [NUMBERS.fetch_when_idle(), LETTERS.fetch_when_idle()]
}

/// A [`BullsCowsBoard`], once its code has loaded.
pub fn bulls_cows_board(props: BullsCowsProps) -> Html {
    NUMBERS.show(Placement::Board, props)
}

/// A [`HangmanBoard`], once its code has loaded.
pub fn hangman_board(props: HangmanProps) -> Html {
    LETTERS.show(Placement::Board, props)
}

fn view_bulls_cows(props: BullsCowsProps) -> Html {
    html! { <BullsCowsBoard ..props /> }
}

fn view_hangman(props: HangmanProps) -> Html {
    html! { <HangmanBoard ..props /> }
}
