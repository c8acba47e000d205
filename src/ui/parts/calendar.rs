//! A month of daily puzzles. Each day shows how it went, and opens its puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::{Icon, icon_button};
use crate::browser::clock;
use crate::engine::{Date, Outcome, daily};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::{Kind, Round};
use crate::player::stats::{dailies, daily_streak};
use crate::ui::hooks::set_to;
use crate::ui::hooks::use_lang;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    pub rounds: Rc<Vec<Round>>,
}

fn first_of_month(date: Date) -> Date {
    date.plus_days(1 - i16::from(date.day()))
}

#[function_component]
pub fn Calendar(&Props { kind, ref rounds }: &Props) -> Html {
    let (t, today) = (use_lang(), clock::today());
    let month = use_state(|| first_of_month(today));
    let length = i16::from(month.days_in_month());
    // At either end the button stays, and so keeps the focus.
    let previous = first_of_month(month.plus_days(-1)).max(daily::FIRST_DAY).min(*month);
    let next = month.plus_days(length).min(first_of_month(today));

    let played: Vec<(Date, &Round)> = dailies(rounds, kind).collect();
    let cell = |date: Date| {
        let outcome = played.iter().find(|&&(day, _)| day == date).and_then(|(_, round)| round.outcome());
        day(t, kind, date, today, outcome)
    };
    let streak = daily_streak(rounds, kind, today);
    html! {
        <div class="calendar">
            <div class="calendar-head" data-first={(previous == *month).then_some("")}
                data-last={(next == *month).then_some("")}>
                { icon_button(Icon::Back, t.previous_month(), set_to(&month, previous)) }
                <h3 aria-live="polite">{ t.month(*month) }</h3>
                { icon_button(Icon::Forward, t.next_month(), set_to(&month, next)) }
            </div>
            <div class="days">
                { for t.weekdays().split(' ').map(|name| html! { <small aria-hidden="true">{ name }</small> }) }
                { for (0..month.weekday()).map(|_| html! { <span /> }) }
                { for (0..length).map(|offset| cell(month.plus_days(offset))) }
            </div>
            <p class="end-note">
                <b>{ t.daily_streak(streak.current) }</b>
                <span>{ t.best_daily_streak(streak.best) }</span>
            </p>
        </div>
    }
}

fn day(t: Lang, kind: Kind, date: Date, today: Date, outcome: Option<Outcome>) -> Html {
    if date > today || date < daily::FIRST_DAY {
        return html! { <span>{ date.day() }</span> };
    }
    let (state, label) = match outcome {
        Some(Outcome::Won) => (Some("won"), format!("{}, {}", t.date(date), t.won())),
        Some(Outcome::Lost) => (Some("lost"), format!("{}, {}", t.date(date), t.lost())),
        None => (None, t.date(date)),
    };
    html! {
        <a href={Route::Daily(kind, Some(date)).to_string()} data-state={state} aria-label={label}
            aria-current={(date == today).then_some("date")}>{ date.day() }</a>
    }
}
