//! Bulls and Cows with two sides.

mod computer_guesses;
mod duel_screen;
mod duel_setup;

use yew::prelude::*;

pub use computer_guesses::ComputerGuesses;
pub use duel_screen::DuelScreen;

use crate::formats::route::Route;
use crate::i18n::Lang;

/// Switches between the two ways of playing with the computer.
fn computer_tabs(t: Lang, current: &Route) -> Html {
    let tab = |(route, text): (Route, &'static str)| {
        html! {
            <a href={route.to_string()} aria-current={(route == *current).then_some("page")}>{ text }</a>
        }
    };
    let tabs = [(Route::ComputerDuel, t.duel()), (Route::ComputerGuesses, t.computer_guesses())];
    html! { <nav class="tabs">{ for tabs.map(tab) }</nav> }
}
