//! A month of daily puzzles. Each day shows how it went, and opens its puzzle.

use std::rc::Rc;

use guesswork::engine::{Date, daily};
use guesswork_storage::Store;
use yew::prelude::*;

use super::daily::{Daily, DayState};
use super::day_game::DayGame;
use super::diary::Diary;
use crate::i18n::Lang;
use crate::widgets::hooks::{use_kept_choice, use_lang, use_store};
use crate::widgets::{Icon, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: DayGame,
    pub diary: Rc<Diary>,
}

pub fn first_of_month(date: Date) -> Date {
    date.plus_days(1 - i16::from(date.day()))
}

#[function_component]
pub fn Calendar(&Props { game, ref diary }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let (turned_to, turn_to) = use_kept_choice("month");
    // Until the player turns the page, it follows today.
    let shown = turned_to.and_then(|month| month.parse().ok()).unwrap_or(first_of_month(diary.today));
    let standing = diary.standing(game);
    html! {
        <div class="calendar">
            { head(t, shown, diary.today, &turn_to.reform(|month: Date| month.to_string())) }
            { days(t, &store, game, diary, shown) }
            { colour_key(t) }
            <p class="end-note">
                <b>{ t.streak_line(standing) }</b>
                <span>{ t.best_daily_streak(standing.streak.best) }</span>
            </p>
        </div>
    }
}

/// `shown` is a month's first day.
fn head(t: Lang, shown: Date, today: Date, on_turn: &Callback<Date>) -> Html {
    let previous = if shown > daily::FIRST_DAY { Some(first_of_month(shown.plus_days(-1))) } else { None };
    let next = if shown < first_of_month(today) {
        Some(shown.plus_days(shown.days_in_month().into()))
    } else {
        None
    };
    month_head(t, shown, previous, next, on_turn)
}

/// A month's name, between arrows that lead to the days `previous` and `next`.
pub fn month_head(
    t: Lang,
    shown: Date,
    previous: Option<Date>,
    next: Option<Date>,
    on_turn: &Callback<Date>,
) -> Html {
    // At either end the button does nothing but stays, and so keeps the focus.
    let turn_to = |day: Option<Date>| match day {
        Some(day) => on_turn.reform(move |()| day),
        None => Callback::noop(),
    };
    html! {
        <div class="calendar-head" data-first={previous.is_none().then_some("")} data-last={next.is_none().then_some("")}>
            { icon_button(Icon::Back, t.previous_month(), turn_to(previous)) }
            <h3 aria-live="polite">{ t.month(shown) }</h3>
            { icon_button(Icon::Forward, t.next_month(), turn_to(next)) }
        </div>
    }
}

fn days(t: Lang, store: &Store, game: DayGame, diary: &Diary, first: Date) -> Html {
    let state_of = |date: Date| match diary.find(game, date) {
        Some(daily) => daily.state(),
        None => DayState::of(Daily::in_slot(store, game, date).as_ref()),
    };
    month_grid(t, first, &|date| day(t, game, date, diary.today, state_of(date)))
}

/// The month that starts on `first`, with a `cell` for each day.
pub fn month_grid(t: Lang, first: Date, cell: &dyn Fn(Date) -> Html) -> Html {
    let dates = (0..first.days_in_month()).map(|offset| first.plus_days(offset.into()));
    html! {
        <div class="days">
            { for t.weekdays().split(' ').map(|name| html! { <small aria-hidden="true">{ name }</small> }) }
            { for (0..first.weekday()).map(|_| html! { <span /> }) }
            { for dates.map(cell) }
        </div>
    }
}

fn colour_key(t: Lang) -> Html {
    let states = [DayState::Won, DayState::Late, DayState::Lost, DayState::UnderWay];
    let entry = |state: DayState| html! { <span data-state={state.slug()}>{ t.day_state(state) }</span> };
    html! { <p class="calendar-key" aria-hidden="true">{ for states.map(entry) }</p> }
}

fn day(t: Lang, game: DayGame, date: Date, today: Date, state: DayState) -> Html {
    if date > today || date < daily::FIRST_DAY {
        return html! { <span>{ date.day() }</span> };
    }
    let (state, label) = match state {
        DayState::Waiting => (None, t.date(date)),
        _ => (Some(state.slug()), format!("{}, {}", t.date(date), t.day_state(state))),
    };
    html! {
        <a href={game.route(Some(date)).to_string()} data-state={state}
            aria-current={(date == today).then_some("date")}>
            <span aria-hidden="true">{ date.day() }</span><span class="screen-reader-only">{ label }</span>
        </a>
    }
}
