//! A day's deduction puzzle.

use guesswork::engine::{Date, DateError};
use yew::prelude::*;

use super::day_game::DayGame;
use super::frame::{Frame, refusal, use_frame};
use super::onward::Onward;
use crate::features::puzzles::LinkedBoard;
use crate::features::puzzles::attempt::PuzzleAttempt;
use crate::games::Next;
use crate::links::puzzle_name::PuzzleName;
use crate::routes::Route;
use crate::widgets::hooks::use_lang;
use crate::widgets::{Screen, keyed};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` is today.
    pub date: Result<Option<Date>, DateError>,
}

#[function_component]
pub fn DailyPuzzle(&Props { date }: &Props) -> Html {
    let t = use_lang();
    let frame = use_frame(DayGame::Puzzle, date);
    let content = match frame {
        Ok(frame) => keyed(frame.key(), board(frame)),
        Err(reason) => refusal(t, DayGame::Puzzle, &reason),
    };
    html! { <Screen title={t.daily_puzzle()}>{ content }</Screen> }
}

fn board(Frame { date, is_past, banner, note, onward }: Frame) -> Html {
    let fresh = PuzzleAttempt { begun_late: is_past, ..PuzzleAttempt::new(PuzzleName::Daily(date)) };
    let Onward { next, route } = onward.unwrap_or(Onward { next: Next::Puzzle, route: Route::NextPuzzle });
    html! { <LinkedBoard {fresh} {next} next_route={route} {banner} {note} /> }
}
