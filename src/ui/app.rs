//! The root component, and mounting it.

use std::cell::Cell;

use yew::prelude::*;

use super::hooks::use_effect_keeping;
use super::notices::Notices;
use super::shell::ShellProvider;
use crate::browser::page::{self, Signal};
use crate::browser::{focus, location};
use crate::formats::route::Route;

/// Where a lost focus goes: to what the player will use next, or else to the screen's title.
const FOCUS_HOMES: [&str; 8] = [
    "#sheet-title",
    "[open] #replay-title",
    ".ask-again",
    ".code-field input",
    ".verdict-picker",
    ".word",
    ".summary h2",
    "h1",
];

thread_local! {
    static NAVIGATED: Cell<bool> = const { Cell::new(false) };
}

/// Mounts the app in place of the plain HTML selector, or of an earlier build of the app.
pub fn start(screen: fn(Route) -> Html) {
    yew::set_custom_panic_hook(Box::new(|_| Signal::Crashed.send()));
    Signal::Starting.send();
    if let Some(root) = page::fresh_root() {
        let app = yew::Renderer::<App>::with_root_and_props(root, Props { screen: screen.into() }).render();
        Signal::Starting.once(move || app.destroy());
    }
}

/// Whether the player has come to this screen from another, as opposed to loading the page on it.
pub fn has_navigated() -> bool {
    NAVIGATED.get()
}

#[derive(PartialEq, Properties)]
struct Props {
    screen: Callback<Route, Html>,
}

#[function_component]
fn App(props: &Props) -> Html {
    let fragment = use_state(location::fragment);
    let set_fragment = fragment.setter();
    use_effect_keeping((), move || {
        set_fragment.set(location::fragment());
        location::on_change(move || {
            NAVIGATED.set(true);
            set_fragment.set(location::fragment());
        })
    });

    use_effect_keeping((), || focus::Keeper::new(&FOCUS_HOMES));

    let route = Route::parse(&fragment);
    html! {
        <ShellProvider>
            // The key gives each address a fresh screen, with no state left from the last.
            <div class="screen" key={route.to_string()}>{ props.screen.emit(route.clone()) }</div>
            <Notices key="notices" />
        </ShellProvider>
    }
}
