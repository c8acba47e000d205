//! The puzzle of a day.

use yew::prelude::*;

use super::daily_note::DailyNote;
use super::{SavedBoard, banner, one_off};
use crate::browser::clock;
use crate::engine::bulls_cows::{Game, Rules};
use crate::engine::{Date, DateError, daily};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::{BullsCowsRound, HangmanRound, Kind, Origin, Round, Ticket};
use crate::ui::parts::{Screen, link, notice_card};
use crate::ui::shell::use_lang;
use crate::ui::sitting::Sitting;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    /// `None` is today.
    pub date: Result<Option<Date>, DateError>,
}

#[function_component]
pub fn DailyGame(&Props { kind, date }: &Props) -> Html {
    let t = use_lang();
    // Read once, so that the puzzle stays when midnight passes.
    let today = *use_state(clock::today);
    let date = date.map(|date| date.unwrap_or(today));
    let round = use_state(|| open(kind, date.ok()?, today));

    let refusal =
        |text: &str| notice_card(text, link("button primary", &Route::Daily(kind, None), t.todays_puzzle()));
    let content = match (date, (*round).clone()) {
        (Ok(date), Some(round)) => {
            let end_note = html! { <DailyNote {kind} {date} /> };
            let sitting = Sitting { end_note, ..one_off(kind, daily_banner(t, kind, date, today)) };
            html! { <SavedBoard slot={store::slot(&kind.daily_id(date))} {round} {sitting} /> }
        }
        (Ok(date), None) if date > today => refusal(&t.daily_too_late(&t.date(date))),
        (Ok(_), None) => refusal(&t.daily_too_early(&t.date(daily::FIRST_DAY))),
        (Err(DateError), _) => refusal(t.link_damaged()),
    };
    html! { <Screen title={t.game_name(kind)}>{ content }</Screen> }
}

fn saved(kind: Kind, date: Date) -> Option<Round> {
    store::load(&store::slot(&kind.daily_id(date)))
}

fn open(kind: Kind, date: Date, today: Date) -> Option<Round> {
    // Tomorrow's link opens, since it may come from another time zone.
    if date.days_since(today) > 1 || date < daily::FIRST_DAY.min(today) {
        return None;
    }
    saved(kind, date).or_else(|| {
        let ticket = Ticket::new(kind.daily_id(date), Origin::Daily { date, on_time: date >= today });
        Some(match kind {
            Kind::BullsCows => Round::BullsCows(BullsCowsRound::new(
                ticket,
                Game::new(Rules::default(), daily::code(date)).ok()?,
            )),
            Kind::Hangman => Round::Hangman(HangmanRound::new(ticket, daily::word(date).into())),
        })
    })
}

fn daily_banner(t: Lang, kind: Kind, date: Date, today: Date) -> Html {
    let yesterday = today.plus_days(-1);
    let links = if date == today && saved(kind, yesterday).is_some_and(|round| round.under_way()) {
        link("", &Route::Daily(kind, Some(yesterday)), t.finish_yesterday())
    } else {
        link("", &Route::Archive(kind), t.archive())
    };
    banner(&t.date(date), links)
}
