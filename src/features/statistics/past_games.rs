//! Every finished game, found by its date in a calendar.

use guesswork::engine::Date;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::days::Days;
use super::game_row::game_row;
use crate::features::today::calendar::{first_of_month, month_grid, month_head};
use crate::games::history;
use crate::games::round::Round;
use crate::i18n::Lang;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::{use_kept_choice, use_lang, use_records, use_today};
use crate::widgets::{Screen, button, link, screen_reader_only, when_stored};

const ROWS_AT_A_TIME: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` is the latest day with a game.
    pub day: Option<Date>,
}

#[function_component]
pub fn PastGames(props: &Props) -> Html {
    let t = use_lang();
    let today = use_today();
    let days = use_records(async move |store| Ok(Days::new(history::all(store, today).await?)));
    let (kept_rows, keep_rows) = use_kept_choice("rows");
    let rows = kept_rows.and_then(|rows| rows.parse().ok()).unwrap_or(ROWS_AT_A_TIME);

    let on_more = keep_rows.reform(move |()| (rows + ROWS_AT_A_TIME).to_string());
    let on_day = Callback::from(move |day| {
        keep_rows.emit(ROWS_AT_A_TIME.to_string());
        location::amend(&Route::PastGames(Some(day)).to_string());
    });
    let content = when_stored(t, days, |days| {
        let day = props.day.unwrap_or(days.latest(today));
        html! {
            <div class="page wide past-games">
                <section class="card">
                    <h2 class="screen-reader-only">{ t.find_by_date() }</h2>
                    { date_field(t, day, on_day.clone()) }
                    { calendar(t, &days, day, &on_day) }
                </section>
                { games_of_day(t, day, days.on(day), rows, on_more) }
                <p class="end-note">{ link("", &Route::Stats, t.stats()) }</p>
            </div>
        }
    });
    html! { <Screen title={t.past_games()}>{ content }</Screen> }
}

fn date_field(t: Lang, day: Date, on_day: Callback<Date>) -> Html {
    let onchange = move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        // A date that is half typed is empty.
        if let Ok(day) = field.value().parse() {
            on_day.emit(day);
        }
    };
    html! {
        <label class="field">
            <span>{ t.which_date() }</span>
            <input type="date" max="9999-12-31" value={day.to_string()} {onchange} />
        </label>
    }
}

/// Its arrows pass over the months without a game.
fn calendar(t: Lang, days: &Days, chosen: Date, on_day: &Callback<Date>) -> Html {
    let first = first_of_month(chosen);
    let last = first.plus_days(i16::from(first.days_in_month()) - 1);
    let cell = |day: Date| match days.on(day).len() {
        0 => html! { <span>{ day.day() }</span> },
        games => html! {
            <button type="button" aria-pressed={(day == chosen).to_string()} onclick={on_day.reform(move |_| day)}>
                <span aria-hidden="true">{ day.day() }</span>
                { screen_reader_only(&format!("{}, {}", t.date(day), t.games(games))) }
            </button>
        },
    };
    html! {
        <div>
            { month_head(t, first, days.before(first), days.after(last), on_day) }
            { month_grid(t, first, &cell) }
        </div>
    }
}

fn games_of_day(t: Lang, day: Date, rounds: &[Round], rows: usize, on_more: Callback<()>) -> Html {
    let row = |round: &Round| match round {
        Round::BullsCows(played) => game_row(t, round, &t.rules(played.game.rules())),
        Round::Hangman(_) => game_row(t, round, t.hangman()),
    };
    html! {
        <section class="card">
            <h2>{ t.date(day) }</h2>
            <p class="fine-print" role="status">{ if rounds.is_empty() { t.no_games_that_day().to_owned() } else { t.games(rounds.len()) } }</p>
            <ul class="rows">{ for rounds.iter().rev().take(rows).map(row) }</ul>
            if rounds.len() > rows {
                { button("button", &t.more_lists(rounds.len() - rows), on_more) }
            }
        </section>
    }
}
