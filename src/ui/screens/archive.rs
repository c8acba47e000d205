//! One game's past daily puzzles.

use yew::prelude::*;

use crate::formats::route::Route;
use crate::player::round::Kind;
use crate::store::history;
use crate::ui::hooks::{use_lang, use_records};
use crate::ui::parts::{Calendar, Screen, link, when_stored};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn Archive(&Props { kind }: &Props) -> Html {
    let t = use_lang();
    let content = when_stored(t, use_records(history::dailies(kind)), |rounds| {
        html! {
            <div class="page">
                <section class="card">
                    <h2>{ t.game_name(kind) }</h2>
                    <Calendar {kind} {rounds} />
                </section>
                { link("button primary", &Route::Daily(kind, None), t.todays_puzzle()) }
            </div>
        }
    });
    html! { <Screen title={t.archive()}>{ content }</Screen> }
}
