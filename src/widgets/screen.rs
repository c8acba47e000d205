//! The frame of every screen but the selector: the way back, the title, who is playing, and the language switch.

use yew::prelude::*;

use super::buttons::keep_focus;
use super::hooks::{Preferences, use_layout_effect, use_preferences};
use super::icon::Icon;
use super::player::{players_button, use_player_among_others};
use crate::i18n::Lang;
use crate::platform::page;
use crate::routes::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// The door that this way of playing is behind. The way back leads there, and not home.
    #[prop_or_default]
    pub door: Option<Route>,
    pub children: Html,
}

#[function_component]
pub fn Screen(Props { title, door, children }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let player = use_player_among_others();
    let page_title = format!("{title} · {}", t.app_name());
    use_layout_effect(page_title.clone(), move || {
        page::set_title(&page_title);
    });

    let back = door.as_ref().unwrap_or(&Route::Selector);
    let back_label = if door.is_some() { t.other_ways() } else { t.home() };

    html! {
        <>
            <header class="bar">
                <a class="home" href={back.to_string()} aria-label={back_label}>
                    { Icon::Back.view() }
                    <span class="mark" />
                </a>
                <h1 tabindex="-1"><span key={title.as_str()}>{ title }</span></h1>
                if player.is_some() {
                    { players_button(t, player.as_ref()) }
                }
                { language_switch(&preferences) }
            </header>
            <main>{ children.clone() }</main>
        </>
    }
}

pub fn language_switch(preferences: &Preferences) -> Html {
    let switching = preferences.clone();
    language_button(preferences.lang.next(), Callback::from(move |_| switching.switch_language()))
}

/// The button that leads to the language `other`.
pub fn language_button(other: Lang, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button
            type="button"
            class="language"
            lang={other.tag()}
            {onclick}
            onmousedown={keep_focus()}
        >
            <span key={other.tag()}>{ other.own_name() }</span>
        </button>
    }
}
