//! What a match is, in a picture and a few words.

use yew::prelude::*;

use crate::i18n::Lang;
use crate::widgets::player_cat;

pub fn poster(t: Lang, title: &str) -> Html {
    let step = |place: usize| html! { <span data-place={place.to_string()}>{ player_cat(place - 1) }</span> };
    html! {
        <header class="poster">
            <div class="winners" aria-hidden="true">{ for [2, 1, 3].map(step) }</div>
            <div>
                <h2 tabindex="-1">{ title }</h2>
                <p>{ t.match_explained() }</p>
            </div>
        </header>
    }
}
