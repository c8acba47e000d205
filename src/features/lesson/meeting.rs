//! A new word, shown and said before it is ever asked.

use guesswork::engine::hangman::{Entry, Language, Word};
use yew::prelude::*;

use super::plan::Turn;
use super::question::{Asks, emoji, shows_meaning, whole_sentence};
use super::state::Reply;
use crate::games::hangman::SpeakButton;
use crate::i18n::language_of;
use crate::platform::{focus, keyboard};
use crate::widgets::hooks::{EveryRender, Preferences, dispatch_action, use_layout_effect, use_preferences};
use crate::widgets::{keep_focus, labelled_button, user_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    pub banner: Html,
    pub on_reply: Callback<Reply>,
}

#[function_component]
pub fn Meeting(Props { turn, banner, on_reply }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let word = &turn.entry.word;
    use_layout_effect((), || focus::move_to("#new-word"));
    use_number_keys(on_reply.clone());
    let choice = |class, test_id, key: &str, text, reply| {
        let key_cap = html! { <><kbd>{ key }</kbd>{ " " }</> };
        labelled_button(class, Some(test_id), key_cap, text, dispatch_action(on_reply, reply))
    };
    html! {
        <div class="page meeting">
            { banner.clone() }
            <section class="card">
                if turn.emoji.is_empty() {
                    <span class="mark" />
                }
                { emoji(turn) }
                <div class="stack">
                    <h2 id="new-word" data-testid="new-word" tabindex="-1" lang={word.language().tag()} aria-describedby="new-word-told"
                        style={format!("--length:{}", longest_part(word))}>{ word.as_str() }</h2>
                    <div class="gloss-asks" onmousedown={keep_focus()}>
                        <small>{ t.part_of_speech(&turn.part_of_speech) }</small>
                        <SpeakButton word={word.clone()} at_once=true />
                    </div>
                    <div id="new-word-told" class="stack">{ glosses(&preferences, turn) }{ whole_sentence(turn) }</div>
                </div>
            </section>
            <div class="actions">
                { choice("button primary", "new-word-learn", "1", t.learn_it(), Reply::Learn) }
                { choice("button", "new-word-known", "2", t.know_it(), Reply::KnowIt) }
            </div>
            <p class="fine-print">{ t.know_it_explained() }</p>
        </div>
    }
}

/// In widths of a Latin letter. A phrase may wrap, and a word must not.
fn longest_part(phrase: &Word) -> usize {
    let characters = phrase.as_str().split(' ').map(|part| part.chars().count()).max().unwrap_or(0);
    if phrase.language() == Language::Korean { (characters * 3).div_ceil(2) } else { characters }
}

/// The one in the page's language comes first.
fn glosses(preferences: &Preferences, turn: &Turn) -> Html {
    let Entry { meaning, clue, .. } = &turn.entry;
    let is_clue_first = Asks::by_gloss(preferences.lang, &turn.entry) == Asks::Clue;
    let meaning = html! {
        if shows_meaning(preferences, turn) && !meaning.is_empty() {
            <p class="meaning" data-testid="meaning" lang={language_of(meaning)}>{ user_text(meaning) }</p>
        }
    };
    let clue = html! {
        if !clue.is_empty() {
            <p class="clue" lang={language_of(clue)}>{ user_text(clue) }</p>
        }
    };
    html! {
        <div class="glosses">
            if is_clue_first { { clue }{ meaning } } else { { meaning }{ clue } }
        </div>
    }
}

/// Enter is not among them: many people follow the last word's 1 with it, and would pass this one unseen.
#[hook]
fn use_number_keys(on_reply: Callback<Reply>) {
    use_layout_effect(EveryRender, move || {
        keyboard::on_key(move |event, stroke| match stroke.as_digit() {
            _ if event.repeat() => {}
            Some('1' | '１') => on_reply.emit(Reply::Learn),
            Some('2' | '２') => on_reply.emit(Reply::KnowIt),
            _ => {}
        })
    });
}
