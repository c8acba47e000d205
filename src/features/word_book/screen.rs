//! The word book: the way to today's lesson, the progress, and every word that is being learnt.

use std::collections::HashSet;
use std::rc::Rc;

use guesswork::engine::Date;
use guesswork::engine::hangman::{Language, Word};
use guesswork_storage::Store;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::card_row::{CardActions, card_row, card_sheet};
use super::description::{Description, Meanings};
use super::lesson_card::LessonCard;
use crate::features::lesson::saved::lesson_slot;
use crate::features::vocabulary::book::{Card, WAITS, WordBook};
use crate::features::vocabulary::event::WordEventKind;
use crate::features::vocabulary::reading::{ReadOptions, use_word_book};
use crate::game_kind::Kind;
use crate::games::now;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::search::searchable;
use crate::settings::Setting;
use crate::sorting::sort_by_key;
use crate::widgets::hooks::{
    Preferences, set_to, use_clear_when, use_lang, use_packs_for, use_preferences, use_store, use_today,
};
use crate::widgets::{Question, Screen, button, link, question, switch, when_stored};
use crate::words::pack::Sought;

/// How many words each group lists at first, and how many more at a time.
const PAGE: usize = 50;
/// Fewer words than this are taken in at a glance.
const WORTH_SEARCHING: usize = 2;

#[function_component]
pub fn WordBookScreen() -> Html {
    let t = use_lang();
    let today = use_today();
    let loaded = use_word_book(today, ReadOptions::default());
    let content = when_stored(t, loaded, |book| html! { <Contents {book} {today} /> });
    html! { <Screen title={t.word_book()}>{ content }</Screen> }
}

#[derive(PartialEq, Properties)]
struct ContentsProps {
    book: Rc<WordBook>,
    today: Date,
}

#[function_component]
fn Contents(ContentsProps { book, today }: &ContentsProps) -> Html {
    let preferences = &use_preferences();
    let t = preferences.lang;
    let store = &use_store();
    let today = *today;
    let limit = use_state(|| PAGE);
    let query = use_state(String::new);
    let opened = use_state(|| None::<Word>);
    let removing = use_state(|| None::<Word>);
    let opened_card = opened.as_ref().and_then(|word| book.card(word));
    let card_to_remove = removing.as_ref().and_then(|word| book.card(word));
    use_clear_when(&opened, opened_card.is_none());
    use_clear_when(&removing, card_to_remove.is_none());
    let words = use_described(book, preferences);

    let found = Groups::matching(&query, &words, book, today);
    let group = |title: &'static str, cards: &[&Described]| {
        let row = |Described { card, told }: &Described| {
            card_row(t, card, told, today, set_to(&opened, Some(card.entry.word.clone())))
        };
        html! {
            if !cards.is_empty() {
                <section class="card">
                    <h2>{ title }{ " " }<small>{ cards.len() }</small></h2>
                    <ul class="rows">{ for cards.iter().copied().take(*limit).map(row) }</ul>
                    if cards.len() > *limit {
                        { button("button", &t.more_lists(cards.len() - *limit), set_to(&limit, *limit + PAGE)) }
                    }
                </section>
            }
        }
    };
    let actions = |card: &Card| {
        let on_close = set_to(&opened, None);
        let closing_after = |action: Callback<()>| on_close.reform(move |()| action.emit(()));
        CardActions {
            on_known: closing_after(marks(store, book, card, WordEventKind::MarkedKnown)),
            on_remove: closing_after(set_to(&removing, Some(card.entry.word.clone()))),
            on_close,
        }
    };
    html! {
        <div class="page wide word-book">
            <LessonCard {book} {today} />
            <div class="stack">
                if book.cards().count() >= WORTH_SEARCHING || !query.is_empty() {
                    { search_field(t, query.setter()) }
                }
                if book.cards().next().is_none() {
                    { empty_book(t) }
                } else if found.is_empty() {
                    <p class="fine-print" role="status">{ t.no_word_found() }</p>
                }
                { group(t.due(), &found.due) }
                { group(t.learning(), &found.learning) }
                { group(t.learnt(), &found.known) }
            </div>
            { about_card(preferences) }
            if let Some(Described { card, told }) = words.iter().find(|word| Some(&word.card) == opened_card) {
                { card_sheet(t, card, told, actions(card)) }
            }
            if let Some(card) = card_to_remove {
                { removal_question(t, store, book, card, set_to(&removing, None)) }
            }
        </div>
    }
}

struct Described {
    card: Card,
    told: Description,
}

/// Worked out when the book or the packs change, and not at each letter of a search.
#[hook]
fn use_described(book: &Rc<WordBook>, preferences: &Preferences) -> Rc<Vec<Described>> {
    let store = use_store();
    let studied = use_memo((), |()| store.read(&lesson_slot()).and_then(|lesson| lesson.source.pack()));
    // Only the packs have examples, and a daily can end before its meaning has been fetched.
    let words =
        Vec::from_iter(book.cards().map(|card| Sought { word: &card.entry.word, from_list: card.from_list }));
    let packs = use_packs_for(&words, studied.unwrap_or_default());
    let meanings = if preferences.is_learning() { Meanings::All } else { Meanings::TeachersOnly };
    use_memo((book.clone(), packs.ready, packs.words.len(), meanings), |_| {
        let describe = |card: &Card| Described {
            card: card.clone(),
            told: Description::of(card, &packs.words, meanings),
        };
        let mut cards = Vec::from_iter(book.cards());
        sort_by_key(&mut cards, |card| alphabetical_place(&card.entry.word));
        cards.into_iter().map(describe).collect()
    })
}

/// By language, and then by its alphabet, in which `árbol` is not after `zorro`. Hangul is in order already.
fn alphabetical_place(word: &Word) -> Vec<usize> {
    let mut place = vec![word.language() as usize];
    if word.language() != Language::Korean {
        place
            .extend(word.letters().filter_map(|letter| word.alphabet().keys().position(|key| key == letter)));
    }
    place
}

#[derive(Default)]
struct Groups<'a> {
    due: Vec<&'a Described>,
    learning: Vec<&'a Described>,
    known: Vec<&'a Described>,
}

impl<'a> Groups<'a> {
    fn matching(query: &str, words: &'a [Described], book: &WordBook, today: Date) -> Self {
        let query = searchable(query);
        let due_words: HashSet<String> =
            book.due(today).iter().map(|card| card.entry.word.tagged()).collect();
        let mut groups = Self::default();
        for word in words.iter().filter(|word| word.told.matches(&query)) {
            if due_words.contains(&word.card.entry.word.tagged()) {
                groups.due.push(word);
            } else if word.card.known {
                groups.known.push(word);
            } else {
                groups.learning.push(word);
            }
        }
        groups
    }

    fn is_empty(&self) -> bool {
        self.due.is_empty() && self.learning.is_empty() && self.known.is_empty()
    }
}

fn empty_book(t: Lang) -> Html {
    html! {
        <section class="card empty">
            <p>{ t.word_book_empty() }</p>
            { link("button", &Route::Free(Kind::Hangman), t.play_hangman()) }
        </section>
    }
}

fn about_card(preferences: &Preferences) -> Html {
    let t = preferences.lang;
    let on_toggle = preferences.change.reform(Setting::Learning);
    let wait = |&days: &i16| html! { <b>{ t.wait_of(days.unsigned_abs().into()) }</b> };
    html! {
        <section class="card">
            { switch(t.option_learning(), t.option_learning_explained(), preferences.is_learning(), &on_toggle) }
            <div class="waits" aria-hidden="true">{ for WAITS[1..].iter().map(wait) }</div>
            <p class="fine-print">{ t.word_book_how() }</p>
        </section>
    }
}

fn search_field(t: Lang, query: UseStateSetter<String>) -> Html {
    let oninput =
        move |event: InputEvent| query.set(event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{ t.search_words() }</span>
            <input type="search" autocomplete="off" autocapitalize="none" {oninput} />
        </label>
    }
}

fn removal_question(
    t: Lang,
    store: &Store,
    book: &Rc<WordBook>,
    card: &Card,
    on_close: Callback<()>,
) -> Html {
    let title = t.remove_word_question(card.entry.word.as_str());
    let asked = Question { title: &title, cost: t.remove_word_cost(), yes: t.remove_word() };
    question(t, asked, marks(store, book, card, WordEventKind::Removed), on_close)
}

fn marks(store: &Store, book: &Rc<WordBook>, card: &Card, kind: WordEventKind) -> Callback<()> {
    let book = book.clone();
    let card = card.clone();
    let store = store.clone();
    Callback::from(move |()| {
        for mark in book.marks(&card, kind, now()) {
            store.save(&mark);
        }
    })
}
