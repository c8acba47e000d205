//! A day's deduction puzzle.

use guesswork::engine::{Date, DateError};
use guesswork_storage::Store;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::day_game::DayGame;
use super::frame::{Frame, refusal, use_frame};
use super::onward::Onward;
use crate::features::puzzles::LinkedBoard;
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleAttempt};
use crate::features::puzzles::saved::{results_of, slot_of_link};
use crate::games::Next;
use crate::links::puzzle_name::PuzzleName;
use crate::routes::Route;
use crate::widgets::hooks::{use_lang, use_layout_effect, use_store};
use crate::widgets::{Screen, keyed};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` is today.
    pub date: Result<Option<Date>, DateError>,
}

#[function_component]
pub fn DailyPuzzle(&Props { date }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let frame = use_frame(DayGame::Puzzle, date);
    let day = frame.as_ref().ok().map(|frame| frame.date);
    use_layout_effect(day, move || {
        if let Some(day) = day {
            spawn_local(restore_answer(store, day));
        }
    });
    let content = match frame {
        Ok(frame) => keyed(frame.key(), board(frame)),
        Err(reason) => refusal(t, DayGame::Puzzle, &reason),
    };
    html! { <Screen title={t.daily_puzzle()}>{ content }</Screen> }
}

/// An old puzzle has lost its slot, but must not look unanswered. If the database fails, it can be tried again.
pub async fn restore_answer(store: Store, day: Date) {
    let name = PuzzleName::Daily(day);
    let results = results_of(&store, &name).await.unwrap_or_default();
    let Some(first) = results.into_iter().min_by_key(|result| result.answered.epoch_millis) else { return };
    store.update(&slot_of_link(&name), |saved| match saved {
        Some(saved) if saved.is_begun() => Some(saved),
        _ => Some(PuzzleAttempt {
            finished: first.verdict != FirstAnswer::Missed,
            begun_late: first.begun_late,
            result: Some(first),
            ..PuzzleAttempt::new(name.clone())
        }),
    });
}

fn board(Frame { date, is_past, banner, note, onward }: Frame) -> Html {
    let fresh = PuzzleAttempt { begun_late: is_past, ..PuzzleAttempt::new(PuzzleName::Daily(date)) };
    let Onward { next, route } = onward.unwrap_or(Onward { next: Next::Puzzle, route: Route::NextPuzzle });
    html! { <LinkedBoard {fresh} {next} next_route={route} {banner} {note} /> }
}
