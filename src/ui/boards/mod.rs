//! The two boards, and what they share.

mod board_options;
pub mod bulls_cows;
pub mod coach;
mod ending;
pub mod hangman;
mod moments;
mod recording;
mod replay_dialog;
mod result_text;
mod toolbar;

use yew::prelude::*;

pub use board_options::BoardOptions;
pub use bulls_cows::BullsCowsBoard;
pub use hangman::HangmanBoard;
pub use moments::{Cue, use_cue};
pub use replay_dialog::{Next, ReplayDialog};

use crate::player::round::Round;

/// The board for `round`'s game.
pub fn board(round: Round, options: BoardOptions) -> Html {
    match round {
        Round::BullsCows(round) => html! { <BullsCowsBoard {round} {options} /> },
        Round::Hangman(round) => html! { <HangmanBoard {round} {options} /> },
    }
}
