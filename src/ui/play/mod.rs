//! The ways in which one player guesses. Each screen here finds or deals a round, and seats it at a board.

mod challenge_game;
mod daily_game;
mod daily_note;
mod deal;
mod ending;
mod free_game;
mod friends_word;
mod practice_game;
mod recorded_game;
mod result_text;
mod saved_board;

use yew::prelude::*;

pub use challenge_game::ChallengeGame;
pub use daily_game::DailyGame;
pub use ending::ending;
pub use free_game::FreeGame;
pub use friends_word::FriendsWord;
pub use practice_game::PracticeGame;
pub use recorded_game::RecordedGame;
pub use saved_board::SavedBoard;

use super::sitting::Sitting;
use super::{BullsCowsBoard, HangmanBoard};
use crate::browser::location;
use crate::formats::route::Route;
use crate::player::round::{Kind, Round};

fn board(round: Round, sitting: Sitting) -> Html {
    match round {
        Round::BullsCows(round) => html! { <BullsCowsBoard {round} {sitting} /> },
        Round::Hangman(round) => html! { <HangmanBoard {round} {sitting} /> },
    }
}

/// A callback that opens `route`.
pub fn goes_to<T>(route: Route) -> Callback<T> {
    Callback::from(move |_| location::go(&route.to_string()))
}

/// For a puzzle that is played once: 1 leads to a free game, and 0 to the selector.
fn one_off(kind: Kind, banner: Html) -> Sitting {
    Sitting {
        on_again: goes_to(Route::Free(kind)),
        on_quit: goes_to(Route::Selector),
        banner,
        ..Sitting::default()
    }
}

/// The line above a board: what is being played, and links to do with it.
pub fn banner(text: &str, links: Html) -> Html {
    html! { <div class="banner"><b key={text}>{ text }</b>{ links }</div> }
}
