//! A way of playing, as a card with its picture.

use yew::prelude::*;

use crate::i18n::Lang;
use crate::routes::Route;

pub struct Way {
    /// The style sheet gives it its picture by this.
    pub slug: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub route: Route,
    pub is_under_way: bool,
}

impl Way {
    /// `footer` goes under its link.
    pub fn view(&self, t: Lang, footer: Html) -> Html {
        html! {
            <li class="way" data-way={self.slug} data-state={self.is_under_way.then_some("under-way")}>
                <a class="way-link" href={self.route.to_string()}>
                    <span class="way-picture" />
                    <span class="way-text">
                        <b>{ self.name }</b>
                        { " " }
                        if self.is_under_way {
                            <span class="way-state">{ t.continue_game() }</span>
                        } else {
                            <span>{ self.about }</span>
                        }
                    </span>
                </a>
                { footer }
            </li>
        }
    }
}
