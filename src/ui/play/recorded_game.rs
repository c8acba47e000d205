//! A finished game, opened again from the statistics.

use yew::prelude::*;

use super::{banner, board, one_off};
use crate::formats::route::Route;
use crate::ui::hooks::use_loaded;
use crate::ui::parts::{Screen, link, notice_card, waiting};
use crate::ui::shell::use_lang;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[function_component]
pub fn RecordedGame(props: &Props) -> Html {
    let t = use_lang();
    let id = props.id.clone();
    let recorded = use_loaded(0, async move { store::recorded(&id).await });

    let (title, content) = match recorded.as_deref() {
        None => (t.stats(), waiting(t)),
        Some(None) => (t.stats(), notice_card(t.game_not_found(), link("button", &Route::Stats, t.stats()))),
        Some(Some(round)) => {
            let date = round.ticket().ended.map(|end| t.date(end.date)).unwrap_or_default();
            let sitting = one_off(round.kind(), banner(&date, link("", &Route::Stats, t.stats())));
            (t.game_name(round.kind()), board(round.clone(), sitting))
        }
    };
    html! { <Screen {title}>{ content }</Screen> }
}
