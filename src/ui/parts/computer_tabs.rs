//! Switches between the two ways of playing with the computer.

use yew::prelude::*;

use crate::formats::route::Route;
use crate::i18n::Lang;

pub fn computer_tabs(t: Lang, current: &Route) -> Html {
    let tab = |(route, text): (Route, &'static str)| {
        html! {
            <a href={route.to_string()} aria-current={(route == *current).then_some("page")}>{ text }</a>
        }
    };
    let tabs = [(Route::ComputerDuel, t.duel()), (Route::ComputerGuesses, t.computer_guesses())];
    html! { <nav class="tabs">{ for tabs.map(tab) }</nav> }
}
