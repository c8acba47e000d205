//! Which screen each route shows.
//!
//! The two binaries differ only in which of these functions they call, and the linker leaves out
//! every screen that the first does not reach.

use yew::prelude::*;

use super::contest::{ComputerGuesses, DuelScreen};
use super::game_selector::GameSelector;
use super::hand_over::HandOver;
use super::lists::{Lists, SavedListGame, SharedListGame};
use super::pages::{Archive, NumberSetter, Stats, WordBook, WordSetter};
use super::play::{ChallengeGame, DailyGame, FreeGame, FriendsWord, PracticeGame, RecordedGame};
use crate::engine::DateError;
use crate::formats::route::Route;
use crate::player::round::Kind;

/// The selector and the games that a link opens. Any other route loads the whole app.
pub fn first_screens(route: Route) -> Html {
    match route {
        Route::Selector => html! { <GameSelector /> },
        Route::Free(kind) => html! { <FreeGame {kind} /> },
        Route::Daily(kind, date) => html! { <DailyGame {kind} date={Ok(date)} /> },
        Route::DamagedDaily(kind) => html! { <DailyGame {kind} date={Err(DateError)} /> },
        Route::Puzzle(token) => html! { <ChallengeGame {token} /> },
        _ => html! { <HandOver /> },
    }
}

/// The screen for any route.
pub fn every_screen(route: Route) -> Html {
    match route {
        Route::Archive(kind) => html! { <Archive {kind} /> },
        Route::Challenge(Kind::BullsCows) => html! { <NumberSetter /> },
        Route::Challenge(Kind::Hangman) => html! { <WordSetter /> },
        Route::TwoPlayers(Kind::BullsCows) => html! { <DuelScreen computer=false /> },
        Route::TwoPlayers(Kind::Hangman) => html! { <FriendsWord /> },
        Route::ComputerDuel => html! { <DuelScreen computer=true /> },
        Route::ComputerGuesses => html! { <ComputerGuesses /> },
        Route::Stats => html! { <Stats /> },
        Route::Recorded(id) => html! { <RecordedGame {id} /> },
        Route::WordBook => html! { <WordBook /> },
        Route::Practice => html! { <PracticeGame /> },
        Route::Lists => html! { <Lists /> },
        Route::SavedList(id) => html! { <SavedListGame {id} /> },
        Route::SharedList(token) => html! { <SharedListGame {token} /> },
        Route::Selector | Route::Free(_) | Route::Daily(..) | Route::DamagedDaily(_) | Route::Puzzle(_) => {
            first_screens(route)
        }
    }
}
