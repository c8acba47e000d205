//! The options of Hangman: the words, devious mode, the picture and the keys.

use yew::prelude::*;

use crate::i18n::Lang;
use crate::player::pack::{GradedWord, LEVELS, Pack, TOPICS};
use crate::player::settings::Picture;
use crate::state::settings::Setting;
use crate::ui::boards::moments::feedback_switches;
use crate::ui::hooks::use_packs;
use crate::ui::hooks::use_preferences;
use crate::ui::parts::{choices, failure, select, switch, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// False where a link, a list or the day has set the word.
    pub with_words: bool,
    /// False where a teacher has chosen the picture.
    pub with_picture: bool,
}

#[function_component]
pub fn Options(props: &Props) -> Html {
    let preferences = use_preferences();
    let (t, settings, change) = (preferences.lang, preferences.settings, &preferences.change);
    html! {
        <>
            if props.with_words {
                <WordChoices />
            }
            if props.with_picture {
                { picture_choices(t, settings.picture, &change.reform(Setting::Picture)) }
            }
            { choices(t.option_keys(), &[false, true], &|qwerty| if qwerty { "QWERTY" } else { "A–Z" }.into(),
                settings.qwerty, &change.reform(Setting::Qwerty)) }
            { feedback_switches(&preferences) }
        </>
    }
}

#[function_component]
fn WordChoices() -> Html {
    let preferences = use_preferences();
    let (t, settings) = (preferences.lang, preferences.settings);
    let graded = settings.pack != Pack::Classic;
    let packs = use_packs(graded);
    let set_pack = preferences.change.reform(Setting::Pack);

    let family = if graded { settings.pack } else { Pack::EVERYTHING };
    let family_name = |pack| match pack {
        Pack::Classic => t.with_count(t.pack_classic(), pack.select(&packs.words).count()),
        Pack::Graded { .. } => t.pack_graded().into(),
    };
    html! {
        <>
            { choices(t.option_pack(), &[Pack::Classic, family], &family_name, settings.pack, &set_pack) }
            { match (settings.pack, packs.retry.clone()) {
                (Pack::Classic, _) => Html::default(),
                (_, Some(retry)) => failure(t, t.packs_failed(), retry),
                _ if !packs.ready => waiting(t),
                (Pack::Graded { level, topic }, _) => level_and_topic(t, &packs.words, level, topic,
                    &set_pack),
            } }
            { switch(t.devious(), t.devious_explained(), settings.devious_word,
                &preferences.change.reform(Setting::DeviousWord)) }
            <p class="fine-print">{ format!("{} {}", t.options_apply_next(), t.model_labelled()) }</p>
        </>
    }
}

type Name = Option<&'static str>;

fn level_and_topic(
    t: Lang,
    words: &[GradedWord],
    level: Name,
    topic: Name,
    set_pack: &Callback<Pack>,
) -> Html {
    // Each list offers only what has words, given the other's choice.
    let list = |label,
                names: &[&'static str],
                name_of: &dyn Fn(&str) -> &'static str,
                pack_of: &dyn Fn(Name) -> Pack| {
        let (mut packs, mut options) = (Vec::new(), Vec::new());
        for name in [None].into_iter().chain(names.iter().copied().map(Some)) {
            let (pack, count) = (pack_of(name), pack_of(name).select(words).count());
            if count > 0 {
                packs.push(pack);
                options.push((
                    t.with_count(name.map_or(t.all(), name_of), count),
                    pack == Pack::Graded { level, topic },
                ));
            }
        }
        select(
            label,
            options,
            set_pack.reform(move |index: usize| packs.get(index).copied().unwrap_or(Pack::EVERYTHING)),
        )
    };
    html! {
        <div class="field-pair">
            { list(t.option_level(), &LEVELS, &|level| t.level(level),
                &|level| Pack::Graded { level, topic }) }
            { list(t.option_topic(), &TOPICS, &|topic| t.topic(topic),
                &|topic| Pack::Graded { level, topic }) }
        </div>
    }
}

pub fn picture_choices(t: Lang, chosen: Picture, on_pick: &Callback<Picture>) -> Html {
    let name = |picture| match picture {
        Picture::Gallows => t.gallows().into(),
        Picture::Balloons => t.balloons().into(),
    };
    choices(t.option_picture(), &[Picture::Balloons, Picture::Gallows], &name, chosen, on_pick)
}
