//! The sheet in which a player chooses the free game's words and their difficulty.

use guesswork::engine::hangman::Language;
use yew::prelude::*;

use crate::games::round::HangmanRound;
use crate::i18n::Lang;
use crate::settings::{Setting, Settings};
use crate::widgets::hooks::{Packs, use_files, use_preferences};
use crate::widgets::{Sheet, button, failure, lazy_view, select, styled, waiting};
use crate::words::difficulty::Difficulty;
use crate::words::pack::{KOREAN, KOREAN_SHELVES, Pack, SHELVES, TOPICS};
use crate::words::pack_file::{self, CATALOGUE};

lazy_view!(pub static SHEET: Props = view, in play);

fn view(props: Props) -> Html {
    styled!["hangman/word-choice"; html! { <WordChoice ..props /> }]
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// The round on the board. Once it has a move, it keeps its word.
    pub round: HangmanRound,
    pub on_close: Callback<()>,
}

#[function_component]
fn WordChoice(Props { round, on_close }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let settings = preferences.settings;
    let packs = use_files(pack_file::files_of(settings.pack) | CATALOGUE);
    let set_pack = preferences.change.reform(Setting::Pack);
    let is_begun = !round.game.moves().is_empty();
    let choice_waits = is_begun && round.selection() != Some(settings.selection());
    let done = if choice_waits { t.words_wait() } else { t.words_chosen() };
    html! {
        <Sheet title={t.choose_words()} on_close={on_close.clone()}>
            { categories(t, &packs, settings.pack, &set_pack) }
            if let Some(retry) = packs.retry.clone() {
                { failure(t, t.packs_failed(), retry) }
            }
            { other_packs(t, &packs, settings, &set_pack) }
            if let Pack::Graded { shelf, topic } = settings.pack {
                <div class="graded-choice">
                    { shelf_select(t, settings.pack.language(), shelf, set_pack.reform(move |shelf| Pack::Graded { shelf, topic })) }
                    { topic_select(t, &packs, shelf, topic, set_pack.reform(move |topic| Pack::Graded { shelf, topic })) }
                </div>
            }
            { difficulties(t, settings.difficulty, &preferences.change.reform(Setting::Difficulty)) }
            { button("button primary", done, on_close.clone()) }
            <p class="fine-print">{ t.model_labelled() }</p>
        </Sheet>
    }
}

/// One of several buttons, of which the chosen one stays pressed.
#[derive(Default)]
struct Choice<'a> {
    test_id: Option<&'static str>,
    category: Option<&'static str>,
    emoji: &'a str,
    name: &'a str,
    chosen: bool,
}

impl Choice<'_> {
    fn view(self, onclick: Callback<MouseEvent>) -> Html {
        html! {
            <button type="button" data-testid={self.test_id} data-pack={self.category}
                aria-pressed={self.chosen.to_string()} {onclick}>
                if !self.emoji.is_empty() {
                    <span aria-hidden="true">{ self.emoji }</span>
                }
                { self.name }
            </button>
        }
    }
}

fn categories(t: Lang, packs: &Packs, chosen: Pack, set_pack: &Callback<Pack>) -> Html {
    let mut tiles = Vec::new();
    if let Some(catalogue) = packs.catalogue {
        for category in &catalogue.categories {
            let pack = Pack::Category(&category.id);
            let tile = Choice {
                test_id: Some("pack"),
                category: Some(&category.id),
                emoji: &category.emoji,
                name: t.category_name(category),
                chosen: pack == chosen,
            };
            tiles.push(tile.view(set_pack.reform(move |_| pack)));
        }
    } else if packs.retry.is_none() {
        tiles.push(waiting(t));
    }
    html! { <div class="categories" role="group" aria-label={t.categories()}>{ for tiles }</div> }
}

fn other_packs(t: Lang, packs: &Packs, settings: Settings, set_pack: &Callback<Pack>) -> Html {
    let deals_classic = match settings.pack {
        Pack::Classic => true,
        Pack::Graded { .. } => false,
        Pack::Category(id) => packs.catalogue.is_some() && packs.category(id).is_none(),
    };
    let graded_pack = settings.graded_pack();
    let classic = Choice { emoji: "⭐", name: t.pack_classic(), chosen: deals_classic, ..Choice::default() };
    let graded = Choice {
        emoji: "📚",
        name: t.pack_graded(),
        chosen: settings.pack == graded_pack,
        ..Choice::default()
    };
    let korean_pack = settings.korean_pack();
    let korean = Choice {
        emoji: "가",
        name: t.language_name(Language::Korean),
        chosen: settings.pack == korean_pack,
        ..Choice::default()
    };
    html! {
        <div class="other-packs">
            { classic.view(set_pack.reform(|_| Pack::Classic)) }
            { graded.view(set_pack.reform(move |_| graded_pack)) }
            { korean.view(set_pack.reform(move |_| korean_pack)) }
        </div>
    }
}

fn difficulties(t: Lang, chosen: Option<Difficulty>, on_pick: &Callback<Option<Difficulty>>) -> Html {
    let mixed = Choice { name: t.mixed(), chosen: chosen.is_none(), ..Choice::default() };
    let step = |difficulty| {
        let choice = Choice {
            test_id: Some("difficulty"),
            name: t.difficulty_name(difficulty),
            chosen: chosen == Some(difficulty),
            ..Choice::default()
        };
        choice.view(on_pick.reform(move |_| Some(difficulty)))
    };
    html! {
        <fieldset class="choices difficulties">
            <legend>{ t.difficulty() }</legend>
            <div>{ mixed.view(on_pick.reform(|_| None)) }{ for Difficulty::ALL.map(step) }</div>
        </fieldset>
    }
}

/// The name of a shelf or a topic. `None` is all of them.
type Filter = Option<&'static str>;

/// The choice of all, and then each name.
fn filters(names: &[&'static str]) -> Vec<Filter> {
    let mut all = vec![None];
    all.extend(names.iter().copied().map(Some));
    all
}

fn shelf_select(t: Lang, language: Language, chosen: Filter, on_pick: Callback<Filter>) -> Html {
    let shelves =
        if language == Language::Korean { KOREAN_SHELVES.map(Some).into() } else { filters(&SHELVES) };
    let text = |shelf: Filter| match shelf {
        None | Some(KOREAN) => t.all().to_owned(),
        Some(name) => t.shelf(name).to_owned(),
    };
    let options = shelves.iter().map(|&shelf| (text(shelf), shelf == chosen)).collect();
    select(t.option_level(), options, on_pick.reform(move |place| shelves.get(place).copied().flatten()))
}

/// Only the chosen shelf's files are here, so only its topics are counted, once they have come.
fn topic_select(t: Lang, packs: &Packs, shelf: Filter, chosen: Filter, on_pick: Callback<Filter>) -> Html {
    let count = |topic: Filter| Pack::Graded { shelf, topic }.select(&packs.words).count();
    let mut topics = filters(&TOPICS);
    if packs.ready {
        topics.retain(|&topic| topic == chosen || count(topic) > 0);
    }
    let text = |topic: Filter| {
        let name = topic.map_or(t.all(), |name| t.topic(name));
        if packs.ready { t.with_count(name, count(topic)) } else { name.to_owned() }
    };
    let options = topics.iter().map(|&topic| (text(topic), topic == chosen)).collect();
    select(t.option_topic(), options, on_pick.reform(move |place| topics.get(place).copied().flatten()))
}
