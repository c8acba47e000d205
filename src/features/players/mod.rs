//! The players of one device: their list, their names, and asking who is playing a link.

mod list;
mod menu;
pub mod name;
mod row;
#[cfg(test)]
mod tests;
mod texts;
pub mod visit;
mod who_is_playing;

use yew::prelude::*;

use self::list::list_in_sheet;
use self::who_is_playing::who_is_playing;
use crate::widgets::hooks::use_lang;
use crate::widgets::{Placement, Sheet, lazy_view};

// Someone who plays alone downloads neither. Each takes what to do once a player is chosen.
lazy_view!(static LIST: Callback<()> = list_in_sheet, in play);
lazy_view!(pub static WHO_IS_PLAYING: Callback<()> = who_is_playing, in links);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

/// The sheet opens at once, and holds the wait for its list.
#[function_component]
pub fn PlayersSheet(Props { on_close }: &Props) -> Html {
    let t = use_lang();
    html! {
        <Sheet title={t.players()} on_close={on_close.clone()}>{ LIST.show(Placement::Inline, on_close.clone()) }</Sheet>
    }
}
