//! The end of a lesson: what moved today, and the way to more.

use yew::prelude::*;

use super::gains::Gains;
use super::plan::{Lesson, Source, Turn};
use super::question::{Asks, emoji, shows_meaning};
use super::source_choice::{SourceChoice, topic_select};
use super::standing::progress;
use super::workflow::Materials;
use crate::i18n::Lang;
use crate::platform::focus;
use crate::routes::Route;
use crate::widgets::hooks::{Preferences, set_to, use_layout_effect, use_preferences};
use crate::widgets::{Sheet, button, entry_row, link, marked_button};
use crate::words::pack::Pack;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: Lesson,
    pub materials: Materials,
    pub on_choose: Callback<Source>,
    pub on_more: Callback<()>,
}

#[function_component]
pub fn Summary(props: &Props) -> Html {
    let Props { lesson, materials, on_choose, .. } = props;
    let preferences = use_preferences();
    let t = preferences.lang;
    let choosing = use_state(|| false);
    use_layout_effect((), || focus::move_to(".summary h2"));
    let has_begun = lesson.words_begun > 0;
    if lesson.source == Source::Unchosen && !has_begun {
        return html! { <div class="page"><SourceChoice {on_choose} /><p class="fine-print">{ t.nothing_due() }</p></div> };
    }

    let gains = Gains::of(lesson, &materials.book);
    let on_close = set_to(&choosing, false);
    let chooses = on_choose.clone();
    html! {
        <div class="page wide summary lesson-summary" data-testid="lesson-summary">
            <div class="stack">
                <section class="card cheer">
                    <span class="mark" />
                    <h2 tabindex="-1">{ if has_begun { t.lesson_done() } else { t.nothing_due() } }</h2>
                    { tallies(t, &gains) }
                </section>
                { onward(t, props, set_to(&choosing, true)) }
            </div>
            <div class="stack">
                { group(&preferences, t.again_tomorrow(), &gains.again_tomorrow) }
                { group(&preferences, t.again_soon(), &gains.again_soon) }
                { group(&preferences, t.spelt_today(), &gains.spelt) }
                { group(&preferences, t.moved_up(), &gains.moved_up) }
                { group(&preferences, t.new_today(), &gains.new) }
            </div>
            if *choosing {
                <Sheet title={t.other_words()} on_close={on_close.clone()}>
                    <SourceChoice on_choose={on_close.reform(move |source| chooses.emit(source))} />
                </Sheet>
            }
        </div>
    }
}

fn tallies(t: Lang, gains: &Gains) -> Html {
    let tally = |name: &str, words: usize| {
        html! { if words > 0 { <div><dt>{ name }</dt><dd>{ format!("+{words}") }</dd></div> } }
    };
    html! {
        <dl class="tallies">
            { tally(t.tally_new(), gains.new.len()) }
            { tally(t.tally_up(), gains.moved_up.len()) }
            { tally(t.tally_spelt(), gains.spelt.len()) }
        </dl>
    }
}

/// The progress, more words if there are any, and where they are to come from.
fn onward(t: Lang, props: &Props, on_change: Callback<()>) -> Html {
    let Props { lesson, materials: Materials { book, supply, .. }, on_choose, on_more } = props;
    let is_chosen = lesson.source != Source::Unchosen;
    let more = lesson.more_words(book, &supply.words);
    let due = lesson.due_cards(book).count();
    let change_class = if more > 0 { "button" } else { "button primary" };
    let change_text = if is_chosen { t.other_words() } else { t.learn_new_words() };
    html! {
        <section class="card">
            if is_chosen {
                { progress(t, book, supply) }
            }
            if due > 0 {
                <p>{ t.more_are_due() }</p>
            } else if more == 0 && is_chosen {
                <p>{ t.no_new_words() }</p>
            }
            if let Some(Pack::Graded { shelf: Some(shelf), topic }) = lesson.source.pack() {
                { topic_select(t, topic, on_choose.reform(move |topic| Source::graded(shelf, topic))) }
            }
            if more > 0 {
                { marked_button("button primary", "lesson-more", &t.more_words(more), on_more.clone()) }
            }
            <div class="actions">
                { button(change_class, change_text, on_change) }
                { link("button", &Route::WordBook, t.word_book()) }
            </div>
        </section>
    }
}

fn group(preferences: &Preferences, title: &str, turns: &[&Turn]) -> Html {
    let row = |turn: &&Turn| {
        let mut entry = turn.entry.clone();
        if Asks::by_gloss(preferences.lang, &entry) == Asks::Clue || !shows_meaning(preferences, turn) {
            entry.meaning.clone_from(&entry.clue);
        }
        entry_row(&entry, emoji(turn))
    };
    html! {
        if !turns.is_empty() {
            <section class="card"><h3>{ title }</h3><ul class="rows">{ for turns.iter().map(row) }</ul></section>
        }
    }
}
