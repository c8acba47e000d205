//! One game's past daily puzzles.

use yew::prelude::*;

use super::calendar::Calendar;
use super::day_game::DayGame;
use super::diary::use_diary;
use crate::game_kind::Kind;
use crate::routes::Route;
use crate::widgets::hooks::use_lang;
use crate::widgets::{Screen, link, when_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn Archive(&Props { kind }: &Props) -> Html {
    let t = use_lang();
    let content = when_stored(t, use_diary(), |diary| {
        html! {
            <div class="page">
                <section class="card">
                    <h2>{ t.daily_name(kind) }</h2>
                    <Calendar game={DayGame::Round(kind)} {diary} />
                </section>
                { link("button primary", &Route::Daily(kind, None), t.todays_puzzle()) }
            </div>
        }
    });
    html! { <Screen title={t.archive()}>{ content }</Screen> }
}
