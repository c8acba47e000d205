//! Tells the lesson what has arrived, and shows its current step.

use guesswork_storage::SavedReducer;
use yew::prelude::*;

use super::asking::{Spelling, guessing_board};
use super::meeting::Meeting;
use super::plan::{Lesson, Purpose};
use super::question::Asks;
use super::queue::NextTurn;
use super::saved::lesson_word_slot;
use super::state::{Action, Reply};
use super::summary::Summary;
use super::supply::{SupplyStatus, use_supply};
use super::today::today;
use super::workflow::{Materials, NextStep, needs_other_packs, next_step};
use crate::features::vocabulary::book::WordBook;
use crate::features::vocabulary::reading::{ReadOptions, use_word_book};
use crate::games::round::Round;
use crate::games::{now, round_slot};
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_layout_effect, use_packs, use_saved_reducer};
use crate::widgets::{banner, button, keyed, link, notice_card, waiting};
use crate::words::pack::Pack;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: Lesson,
    pub dispatch: Callback<Action>,
}

#[function_component]
pub fn Turns(Props { lesson, dispatch }: &Props) -> Html {
    let t = use_lang();
    let supply = use_supply(&lesson.source);
    let recent = Vec::from_iter(lesson.latest.clone());
    // The summary promises what tomorrow brings, so it must know of a word that another tab has lost meanwhile.
    let keeps_games = !lesson.turns.is_empty() && !lesson.is_over();
    let book = use_word_book(lesson.date, ReadOptions { recent, keeps_games });
    let materials = use_materials(lesson, &book, &supply);
    use_arrivals(lesson, materials.clone(), dispatch.clone());
    let Some(materials) = materials else { return waiting_or_failure(t, supply, book) };

    let turns_seen = lesson.turns.len();
    let on_reply = dispatch.reform(move |reply| Action::Reply { reply, turns_seen, today: today() });
    let banner = heading(t, lesson);
    let view = match next_step(lesson, &materials) {
        NextStep::Meet(turn) => html! { <Meeting turn={turn.clone()} {banner} {on_reply} /> },
        NextStep::Guess { turn, round } => guessing_board(turn, round, &materials, banner, &on_reply),
        NextStep::Spell(turn) => {
            html! { <Spelling turn={turn.clone()} {materials} {banner} {on_reply} /> }
        }
        NextStep::Summary => {
            let on_choose = dispatch.reform(|source| Action::Choose(source, today()));
            let on_more = on_reply.reform(|()| Reply::More);
            html! { <Summary lesson={lesson.clone()} {materials} {on_choose} {on_more} /> }
        }
        NextStep::Deal(_) | NextStep::Wait => waiting(t),
    };
    keyed(turns_seen, view)
}

/// `None` until the whole book and the supply have come. It fetches the pack files that the next turn will need.
#[hook]
fn use_materials(lesson: &Lesson, book: &Stored<WordBook>, supply: &SupplyStatus) -> Option<Materials> {
    let at_hand = use_packs(Pack::Classic).words;
    let next = match (book, supply) {
        (Stored::Ready(book), SupplyStatus::Ready(supply)) => lesson.next_turn(book, &supply.words),
        _ => None,
    };
    let needed = match next {
        Some(NextTurn::Fresh(turn)) if needs_other_packs(&turn, &at_hand) => Some(turn.pack()),
        _ => None,
    };
    let packs = use_packs(needed.unwrap_or_default());
    let (Stored::Ready(book), SupplyStatus::Ready(supply)) = (book, supply) else { return None };
    Some(Materials {
        book: book.clone(),
        supply: supply.clone(),
        has_tried_all_packs: needed.is_some() && (packs.ready || packs.retry.is_some()),
        packs: packs.words,
    })
}

/// Hands the reducer what comes from outside the lesson: the materials, and the games that end on its board.
#[hook]
fn use_arrivals(lesson: &Lesson, materials: Option<Materials>, dispatch: Callback<Action>) {
    // The reducer keeps no materials, so it is given them again whenever any tab has moved on.
    use_layout_effect((materials.clone(), lesson.moved_on, lesson.turns.len()), {
        let dispatch = dispatch.clone();
        move || {
            if let Some(materials) = materials {
                dispatch.emit(Action::DealFrom(materials, now()));
            }
        }
    });
    // A game counts as it ends, though the player may never press Next.
    let (board, _) = use_saved_reducer(lesson_word_slot(), round_slot::State);
    let ended = board.saved().filter(|round| round.outcome().is_some());
    use_layout_effect(ended.clone(), move || {
        if let Some(Round::Hangman(round)) = ended {
            dispatch.emit(Action::Played(round));
        }
    });
}

fn waiting_or_failure(t: Lang, supply: SupplyStatus, book: Stored<WordBook>) -> Html {
    let try_again = |retry| button("button primary", t.retry(), retry);
    match (supply, book) {
        (SupplyStatus::Failed { message, retry }, _) => {
            // Offline, a pack that was never fetched will not come, and others are at hand.
            let other_words = link("button", &Route::WordBook, t.change_words());
            notice_card(message, html! { <>{ try_again(retry) }{ other_words }</> })
        }
        (_, Stored::Failed(retry)) => notice_card(t.storage_not_answering(), try_again(retry)),
        _ => waiting(t),
    }
}

fn heading(t: Lang, lesson: &Lesson) -> Html {
    let Some(turn) = lesson.current() else { return Html::default() };
    let step = t.lesson_step(turn.step, Asks::of(t, turn));
    let text = match turn.purpose {
        Purpose::Meet => t.new_word().to_owned(),
        Purpose::Retry => format!("{} · {step}", t.second_try()),
        Purpose::Learn | Purpose::Prove | Purpose::Review => {
            format!("{} · {step}", t.word_of(lesson.words_asked(), lesson.count().all))
        }
    };
    banner(&text, link("", &Route::WordBook, t.word_book()))
}
