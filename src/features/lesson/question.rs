//! What a turn tells of its word, in the page's language wherever the word has it.

use guesswork::engine::hangman::{Entry, Language};
use yew::prelude::*;

use super::plan::Turn;
use crate::features::vocabulary::event::Step;
use crate::games::hangman::SpeakButton;
use crate::games::spelling::{clue_as_question, meaning_as_question};
use crate::i18n::{Lang, language_of};
use crate::platform::focus;
use crate::widgets::hooks::{Preferences, use_lang, use_layout_effect};
use crate::widgets::{keep_focus, screen_reader_only};
use crate::words::blanking::BLANK;
use crate::words::spelling::with_gaps;

/// What a word is asked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asks {
    Meaning,
    Clue,
    Sentence,
    /// Every other letter, since nothing else is known of it.
    Letters,
}

impl Asks {
    pub fn of(t: Lang, turn: &Turn) -> Self {
        if turn.step == Step::FromExample && turn.around_the_word().is_some() {
            return Self::Sentence;
        }
        Self::by_gloss(t, &turn.entry)
    }

    /// The one in the page's language, if the word has it.
    pub fn by_gloss(t: Lang, entry: &Entry) -> Self {
        if !entry.clue.is_empty() && (entry.meaning.is_empty() || prefers_clue(t, entry)) {
            Self::Clue
        } else if !entry.meaning.is_empty() {
            Self::Meaning
        } else {
            Self::Letters
        }
    }
}

/// A clue is for someone who speaks the word's language, and a meaning for someone who is learning it.
fn prefers_clue(t: Lang, Entry { word, meaning, clue }: &Entry) -> bool {
    let is_only_korean_one =
        language_of(clue) == Lang::Korean.tag() && language_of(meaning) != language_of(clue);
    word.language().tag() == t.tag() || (t == Lang::Korean && is_only_korean_one)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    /// Whether another word fits the question and the blanks as well. The first letter then tells them apart.
    #[prop_or_default]
    pub has_twin: bool,
    /// Whether to say which language the word is in.
    #[prop_or_default]
    pub names_language: bool,
}

/// It takes the focus, so that a screen reader says it and the word's length.
#[function_component]
pub fn Question(Props { turn, has_twin, names_language }: &Props) -> Html {
    let t = use_lang();
    let is_answered = turn.recall.is_some();
    use_layout_effect((), move || {
        if !is_answered {
            focus::move_to(".question h2");
        }
    });
    let asks = Asks::of(t, turn);
    let word = &turn.entry.word;
    let is_first_step = turn.step == Step::FromMeaning;
    let is_spelling = turn.step == Step::Spelling;
    let shows_blank = asks == Asks::Sentence || (is_spelling && turn.around_the_word().is_some());
    html! {
        <div class="question">
            <h2 tabindex="-1">
                if is_first_step {
                    { emoji(turn) }
                }
                { wording(t, turn, asks) }
                { screen_reader_only(&t.length_of(word)) }
            </h2>
            if is_spelling && is_answered {
                { whole_sentence(turn) }
            } else if is_spelling {
                <p class="example-sentence">{ blanked_sentence(t, turn) }</p>
            }
            <div class="gloss-asks" onmousedown={keep_focus()}>
                if *names_language {
                    <small>{ t.language_name(word.language()) }</small>
                }
                <small>{ t.part_of_speech(&turn.part_of_speech) }</small>
                if shows_blank && turn.changes_form() {
                    <small>{ t.in_dictionary_form() }</small>
                }
                if *has_twin && asks != Asks::Letters && let Some(first) = word.letters().next() {
                    <small>{ t.starts_with(first) }</small>
                }
                if !is_first_step || asks == Asks::Letters {
                    <SpeakButton word={word.clone()} at_once=false />
                }
            </div>
        </div>
    }
}

fn wording(t: Lang, turn: &Turn, asks: Asks) -> Html {
    let shown = turn.shown();
    match asks {
        Asks::Meaning => meaning_as_question(&shown.meaning),
        Asks::Clue => clue_as_question(&shown.clue),
        Asks::Sentence => blanked_sentence(t, turn),
        Asks::Letters => html! { <span lang={turn.language().tag()}>{ with_gaps(&shown.word) }</span> },
    }
}

/// On the English page, the Korean for an English word of the packs is only for someone who is learning.
pub fn shows_meaning(preferences: &Preferences, turn: &Turn) -> bool {
    let is_from_english_pack = turn.language() == Language::English && !turn.from_list;
    preferences.lang == Lang::Korean || preferences.is_learning() || !is_from_english_pack
}

/// It only repeats the meaning, so a screen reader passes over it.
pub fn emoji(turn: &Turn) -> Html {
    html! {
        if !turn.emoji.is_empty() {
            <span class="emoji" aria-hidden="true">{ &turn.emoji }</span>
        }
    }
}

fn blanked_sentence(t: Lang, turn: &Turn) -> Html {
    html! {
        if let Some((before, after)) = turn.around_the_word() {
            <span class="sentence" lang={turn.language().tag()}>
                { before }<span aria-hidden="true">{ BLANK }</span><span lang={t.tag()}>{ screen_reader_only(t.missing_word()) }</span>{ after }
            </span>
        }
    }
}

/// The example with its word picked out, if there is one.
pub fn whole_sentence(turn: &Turn) -> Html {
    let Some((before, after)) = turn.around_the_word() else { return Html::default() };
    let word = &turn.example[before.len()..turn.example.len() - after.len()];
    html! { <p class="example-sentence" lang={turn.language().tag()}>{ before }<b>{ word }</b>{ after }</p> }
}
