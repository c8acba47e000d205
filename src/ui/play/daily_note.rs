//! What follows a daily puzzle: the streak, and the time to the next.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::browser::clock;
use crate::engine::Date;
use crate::formats::route::Route;
use crate::player::round::Kind;
use crate::player::stats::daily_streak;
use crate::ui::hooks::{use_effect_keeping, use_loaded};
use crate::ui::parts::link;
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    /// The day of the puzzle that has just ended.
    pub date: Date,
}

#[function_component]
pub fn DailyNote(&Props { kind, date }: &Props) -> Html {
    let t = use_lang();
    let update = use_force_update();
    use_effect_keeping((), move || Interval::new(10_000, move || update.force_update()));
    // Only a daily's id starts with the name of its game, so the rest of the history is not read.
    let dailies = use_loaded(0, store::rounds(kind.slug()));

    let (today, minutes) = (clock::today(), clock::minutes_to_midnight());
    let streak = dailies.map(|dailies| t.daily_streak(daily_streak(&dailies, kind, today).current));
    html! {
        <p class="end-note">
            <b>{ streak.unwrap_or_default() }</b>
            if date < today {
                // With its date, because the address may already be that of "today".
                { link("", &Route::Daily(kind, Some(today)), t.todays_puzzle()) }
            } else {
                <span>{ t.next_daily(minutes / 60, minutes % 60) }</span>
            }
        </p>
    }
}
