//! The line under a finished daily: its streak, and the time to the next.

use gloo::timers::callback::Interval;
use guesswork::engine::Date;
use yew::prelude::*;

use super::day_game::DayGame;
use super::diary::use_diary;
use crate::platform::clock;
use crate::widgets::hooks::{Stored, use_lang, use_layout_effect, use_rerender, use_today};
use crate::widgets::{Placement, lazy_view, link};

/// In milliseconds.
const TICK: u32 = 10_000;

lazy_view!(static NOTE: Props = view, in play);

/// `date` is the day of the game that has ended.
pub fn daily_note(game: DayGame, date: Date) -> Html {
    NOTE.show(Placement::Quiet, Props { game, date })
}

fn view(props: Props) -> Html {
    html! { <DailyNote ..props /> }
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    game: DayGame,
    date: Date,
}

#[function_component]
fn DailyNote(&Props { game, date }: &Props) -> Html {
    let t = use_lang();
    let today = use_today();
    let countdown = use_countdown();
    let streak = match use_diary() {
        Stored::Ready(diary) => t.streak_line(diary.standing(game)),
        // No streak is better than a wrong one.
        Stored::Waiting | Stored::Failed(_) => String::new(),
    };
    html! {
        <p class="end-note">
            <b>{ streak }</b>
            if date < today {
                // With its date, because the address may already be that of "today".
                { link("", &game.route(Some(today)), t.todays_puzzle()) }
            } else {
                <span>{ countdown }</span>
            }
        </p>
    }
}

/// How long it is until midnight, kept up to date.
#[hook]
pub fn use_countdown() -> String {
    let rerender = use_rerender();
    use_layout_effect((), move || Interval::new(TICK, move || rerender.emit(())));
    let minutes = clock::minutes_to_midnight();
    use_lang().next_daily(minutes / 60, minutes % 60)
}
