//! How the lesson stands, for other screens: the one button that leads to it, and the progress through its words.

use std::rc::Rc;

use guesswork::engine::Date;
use yew::prelude::*;

use super::plan::{Count, Lesson, Source};
use super::supply::{Supply, SupplyStatus, use_supply};
use crate::features::vocabulary::book::WordBook;
use crate::games::now;
use crate::games::round::Moment;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::hooks::use_lang;
use crate::widgets::{failure, keyed, link, user_text};

/// The way to the due words and the new ones, with how many are done.
pub fn lesson_button(t: Lang, lesson: Option<&Lesson>, book: &Rc<WordBook>, today: Date) -> Html {
    match lesson {
        Some(lesson) if lesson.is_todays(Moment { date: today, ..now() }) && lesson.count().done > 0 => {
            following_source(lesson, html! { <CountedButton lesson={lesson.clone()} {book} /> })
        }
        _ => link("button primary", &Route::Lesson, t.lesson()),
    }
}

/// How many of the chosen words have been met and are known; or, until some are chosen, what a lesson is.
pub fn lesson_progress(t: Lang, lesson: Option<&Lesson>, book: &Rc<WordBook>) -> Html {
    match lesson {
        Some(lesson) if lesson.source != Source::Unchosen => {
            following_source(lesson, html! { <SourceProgress lesson={lesson.clone()} {book} /> })
        }
        _ => html! { <p>{ t.lesson_explained() }</p> },
    }
}

/// `use_supply` needs a new key for another list.
fn following_source(lesson: &Lesson, view: Html) -> Html {
    keyed(lesson.source.list_id().unwrap_or_default(), view)
}

#[derive(PartialEq, Properties)]
struct Props {
    lesson: Lesson,
    book: Rc<WordBook>,
}

#[function_component]
fn CountedButton(Props { lesson, book }: &Props) -> Html {
    let t = use_lang();
    let mut lesson = lesson.clone();
    // Words may have been missed or removed since the lesson was last open.
    if let SupplyStatus::Ready(supply) = use_supply(&lesson.source) {
        lesson.follow(book, &supply.words);
    }
    let Count { done, all } = lesson.count();
    link("button primary", &Route::Lesson, &format!("{} · {done} / {all}", t.lesson()))
}

#[function_component]
fn SourceProgress(Props { lesson, book }: &Props) -> Html {
    let t = use_lang();
    match use_supply(&lesson.source) {
        SupplyStatus::Ready(supply) => progress(t, book, &supply),
        SupplyStatus::Waiting => html! { <div class="progress" /> },
        SupplyStatus::Failed { message, retry } => failure(t, message, retry),
    }
}

/// "63 of 777 known" over a bar. Until a word is known, it tells how many have been met.
pub fn progress(t: Lang, book: &WordBook, supply: &Supply) -> Html {
    let cards = Vec::from_iter(supply.words.iter().filter_map(|entry| book.card(&entry.word)));
    let met = cards.len();
    let known = cards.iter().filter(|card| card.known).count();
    let all = supply.words.len();
    let headline = if known > 0 {
        t.known_of(known, all)
    } else if met > 0 {
        t.met_of(met, all)
    } else {
        t.words_to_meet(all)
    };
    let part = |class: &'static str, words: usize| {
        html! { if words > 0 { <i {class} style={format!("flex-grow:{words}")} /> } }
    };
    html! {
        <div class="progress">
            <p><b>{ headline }</b>{ " " }<small>{ user_text(&supply.name) }</small></p>
            <div class="progress-bar">{ part("known", known) }{ part("met", met - known) }{ part("to-meet", all - met) }</div>
            <small>{ if known > 0 { t.met_of(met, all) } else { t.known_once_spelt().to_owned() } }</small>
        </div>
    }
}
