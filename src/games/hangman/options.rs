//! The options of Hangman: devious mode, the picture, the keys and learning.

use yew::prelude::*;

use crate::games::moments::feedback_switches;
use crate::i18n::Lang;
use crate::settings::{Picture, Setting};
use crate::widgets::hooks::use_preferences;
use crate::widgets::{choices, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// False where a link, a list or the day has set the word.
    pub with_words: bool,
    /// False where a teacher has chosen the picture.
    pub with_picture: bool,
    /// False for another alphabet than English, which has its one layout.
    pub with_keys: bool,
}

#[function_component]
pub fn Options(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let settings = preferences.settings;
    let change = &preferences.change;
    html! {
        <>
            if props.with_words {
                { switch(t.devious(), t.devious_explained(), settings.devious_word,
                    &change.reform(Setting::DeviousWord)) }
                <p class="fine-print">{ t.options_apply_next() }</p>
            }
            if props.with_picture {
                { picture_choices(t, settings.picture, &change.reform(Setting::Picture)) }
            }
            if props.with_keys {
                { choices(t.option_keys(), &[false, true], &|qwerty| if qwerty { "QWERTY" } else { "A–Z" }.into(),
                    settings.qwerty, &change.reform(Setting::Qwerty)) }
            }
            { switch(t.option_learning(), t.option_learning_explained(), preferences.is_learning(),
                &change.reform(Setting::Learning)) }
            { feedback_switches(&preferences) }
        </>
    }
}

pub fn picture_choices(t: Lang, chosen: Picture, on_pick: &Callback<Picture>) -> Html {
    let name = |picture| match picture {
        Picture::Gallows => t.gallows().into(),
        Picture::Balloons => t.balloons().into(),
    };
    choices(t.option_picture(), &[Picture::Balloons, Picture::Gallows], &name, chosen, on_pick)
}
