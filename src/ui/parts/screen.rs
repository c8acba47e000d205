//! The frame of every screen but the selector: the way home, the title and the language switch.

use yew::prelude::*;

use super::{Icon, keep_focus};
use crate::browser::page;
use crate::formats::route::Route;
use crate::ui::hooks::use_effect_keeping;
use crate::ui::shell::{Shell, use_shell};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub children: Html,
}

#[function_component]
pub fn Screen(Props { title, children }: &Props) -> Html {
    let shell = use_shell();
    let t = shell.lang;
    let page_title = format!("{title} · {}", t.app_name());
    use_effect_keeping(page_title.clone(), move || {
        page::set_title(&page_title);
    });

    html! {
        <>
            <header class="bar">
                <a class="home" href={Route::Selector.to_string()} aria-label={t.home()}>
                    { Icon::Back.view() }
                    <span class="mark" />
                </a>
                <h1 tabindex="-1"><span key={title.as_str()}>{ title }</span></h1>
                { language_switch(&shell) }
            </header>
            <main>{ children.clone() }</main>
        </>
    }
}

pub fn language_switch(shell: &Shell) -> Html {
    let (other, shell) = (shell.lang.next(), shell.clone());
    html! {
        <button
            type="button"
            class="language"
            lang={other.tag()}
            onclick={move |_| shell.switch_language()}
            onmousedown={keep_focus()}
        >
            <span key={other.tag()}>{ other.own_name() }</span>
        </button>
    }
}
