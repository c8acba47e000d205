//! One game's past daily puzzles.

use yew::prelude::*;

use super::calendar::Calendar;
use crate::formats::route::Route;
use crate::player::round::Kind;
use crate::ui::hooks::use_loaded;
use crate::ui::parts::{Screen, link, waiting};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn Archive(&Props { kind }: &Props) -> Html {
    let t = use_lang();
    let dailies = use_loaded(0, store::rounds(kind.slug()));
    html! {
        <Screen title={t.archive()}>
            if let Some(rounds) = dailies {
                <div class="page">
                    <section class="card">
                        <h2>{ t.game_name(kind) }</h2>
                        <Calendar {kind} {rounds} />
                    </section>
                    { link("button primary", &Route::Daily(kind, None), t.todays_puzzle()) }
                </div>
            } else {
                { waiting(t) }
            }
        </Screen>
    }
}
