//! Choosing where new words come from: a band or a level of English or Korean, on any topic or on one, or a list.

use std::cmp::Reverse;

use guesswork::engine::hangman::Language;
use yew::prelude::*;

use super::plan::Source;
use super::saved::lesson_slot;
use crate::features::lists::saved_list::SavedList;
use crate::i18n::Lang;
use crate::names::isolated;
use crate::sorting::sort_by_key;
use crate::widgets::hooks::{Stored, dispatch_action, use_preferences, use_records, use_store};
use crate::widgets::{button, choices, failure, select};
use crate::words::pack::{BANDS, KOREAN_LEVELS, LEVELS, TOPICS};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_choose: Callback<Source>,
}

#[function_component]
pub fn SourceChoice(Props { on_choose }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let store = use_store();
    // It starts at the language that is being studied, or else played.
    let language = use_state(|| {
        let studied = store.read(&lesson_slot()).and_then(|lesson| lesson.source.pack());
        studied.unwrap_or(preferences.settings.pack).language()
    });
    let pick_language = language.setter();
    let topic = use_state(|| None);
    let pick_topic = topic.setter();
    let choice = |class, text: &str, source| button(class, text, dispatch_action(on_choose, source));
    let shelves = |class, shelves: &[&'static str]| {
        let each = shelves.iter().map(|&shelf| choice(class, t.shelf(shelf), Source::graded(shelf, *topic)));
        html! { <div class="field-pair">{ for each }</div> }
    };
    let lists = match use_records(async |store| store.all::<SavedList>().await) {
        Stored::Ready(lists) if !lists.is_empty() => {
            let mut lists = Vec::from_iter(lists.iter());
            sort_by_key(&mut lists, |saved| Reverse(saved.edited));
            let each = lists.iter().map(|saved| {
                choice(
                    "button",
                    &isolated(&t.list_title(&saved.shared.list.name)),
                    Source::List(saved.id.clone()),
                )
            });
            html! { <><h3>{ t.my_lists() }</h3><div class="actions sources">{ for each }</div></> }
        }
        Stored::Failed(retry) => failure(t, t.storage_not_answering(), retry),
        Stored::Ready(_) | Stored::Waiting => Html::default(),
    };
    html! {
        <section class="card">
            <h2>{ t.which_words() }</h2>
            <p>{ t.lesson_explained() }</p>
            { language_choice(t, *language, Callback::from(move |language| pick_language.set(language))) }
            { topic_select(t, *topic, Callback::from(move |topic| pick_topic.set(topic))) }
            if *language == Language::Korean {
                { shelves("button primary", &KOREAN_LEVELS[..1]) }
                { shelves("button", &KOREAN_LEVELS[1..]) }
            } else {
                { shelves("button primary", &BANDS) }
                <h3>{ t.option_level() }</h3>
                { shelves("button", &LEVELS) }
            }
            { lists }
            <p class="fine-print">{ t.model_labelled() }</p>
        </section>
    }
}

fn language_choice(t: Lang, chosen: Language, on_pick: Callback<Language>) -> Html {
    let name = |language| t.language_name(language).to_owned();
    choices(t.words_language(), &[Language::English, Language::Korean], &name, chosen, &on_pick)
}

/// `None` is all topics.
pub fn topic_select(t: Lang, chosen: Option<&str>, on_pick: Callback<Option<&'static str>>) -> Html {
    let mut options = vec![(t.any_topic().to_owned(), chosen.is_none())];
    options.extend(TOPICS.map(|topic| (t.topic(topic).to_owned(), chosen == Some(topic))));
    let topic_at = |place: usize| TOPICS.get(place.checked_sub(1)?).copied();
    select(t.option_topic(), options, on_pick.reform(topic_at))
}
