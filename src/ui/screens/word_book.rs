//! The word book: missed words that are due, being learnt, and learnt.

use yew::prelude::*;

use crate::browser::clock;
use crate::engine::Date;
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::Kind;
use crate::player::word_book::{Card, WAITS, WordBook};
use crate::store::history;
use crate::ui::hooks::{Packs, Stored, set_to, use_lang, use_packs, use_records};
use crate::ui::parts::{Screen, button, entry_row, link, notice_card, when_stored};

/// How many words each group lists until the player asks for all.
const FIRST_ROWS: usize = 50;

#[function_component]
pub fn WordBookScreen() -> Html {
    let (t, today) = (use_lang(), clock::today());
    let book = use_records(async move { Ok(WordBook::of(&history::all().await?, today)) });
    // A daily can end before its meaning has been fetched.
    let packs = use_packs(
        matches!(&book, Stored::Ready(book) if book.cards().any(|card| card.entry.meaning.is_empty())),
    );
    let limit = use_state(|| FIRST_ROWS);

    let group = |title: &'static str, cards: Vec<&Card>| {
        html! {
            <section class="card">
                <h2>{ title }{ " " }<small>{ cards.len() }</small></h2>
                <ul class="rows">
                    { for cards.iter().take(*limit).map(|card| row(t, card, &packs, today)) }
                </ul>
                if cards.len() > *limit {
                    { button("button", &t.show_all(cards.len()), set_to(&limit, usize::MAX)) }
                }
            </section>
        }
    };
    let content = when_stored(t, book, |book| {
        if book.cards().next().is_none() {
            return notice_card(
                t.word_book_empty(),
                link("button primary", &Route::Free(Kind::Hangman), t.hangman()),
            );
        }
        let (due, rest): (Vec<&Card>, Vec<&Card>) = book.cards().partition(|card| card.is_due(today));
        let (learnt, learning) = rest.into_iter().partition(|card| card.learnt());
        html! {
            <div class="page">
                if due.is_empty() {
                    <p class="lead">{ t.nothing_due() }</p>
                } else {
                    { link("button primary", &Route::Practice, &t.review_words(due.len())) }
                }
                <p class="fine-print">{ t.word_book_how() }</p>
                { group(t.due(), due) }
                { group(t.learning(), learning) }
                { group(t.learnt(), learnt) }
            </div>
        }
    });
    html! { <Screen title={t.word_book()}>{ content }</Screen> }
}

fn row(t: Lang, card: &Card, packs: &Packs, today: Date) -> Html {
    let explained = card.entry.meaning.is_empty().then(|| packs.find(&card.entry.word)).flatten();
    let wait = usize::try_from(card.due.days_since(today)).ok().filter(|&days| days > 0 && !card.learnt());
    let pip = |stage: usize| html! { <i class={if stage < card.stage { "bull" } else { "pending" }} /> };
    entry_row(
        explained.unwrap_or(&card.entry),
        html! {
            <span>
                <span class="pips" role="img" aria-label={t.box_of(card.stage, WAITS.len())}>
                    { for (0..WAITS.len()).map(pip) }
                </span>
                <small>{ wait.map(|days| t.due_in(days)) }</small>
            </span>
        },
    )
}
