//! A word of a homework, spelt from its meaning.

use std::rc::Rc;

use guesswork::engine::hangman::Entry;
use guesswork_storage::Store;
use yew::prelude::*;

use super::state::Action;
use crate::features::lists::shared_list::SharedList;
use crate::features::vocabulary::event::{Recall, WordEvent, WordEventKind};
use crate::games::round::HangmanRound;
use crate::games::spelling::{SpellingBoard, meaning_as_question};
use crate::games::{Next, ReplayDialog, now};
use crate::platform::focus;
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_layout_effect, use_store};
use crate::words::blanking::blanked;
use crate::words::spelling::{fits_too, spells};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
    /// Only its id and its entry are used.
    pub round: HangmanRound,
    /// The answer, once it has been given.
    pub spelt: Option<String>,
    pub is_last: bool,
    pub banner: Html,
    pub dispatch: Callback<Action>,
}

#[function_component]
pub fn Spelling(Props { list, round, spelt, is_last, banner, dispatch }: &Props) -> Html {
    let store = use_store();
    let entry = round.entry();
    let is_answered = spelt.is_some();
    use_layout_effect((), move || {
        if !is_answered {
            focus::move_to(".question h2");
        }
    });

    let meaning = if is_answered { entry.meaning.clone() } else { blanked(&entry.meaning, &entry.word) };
    let question =
        html! { <div class="question"><h2 tabindex="-1">{ meaning_as_question(&meaning) }</h2></div> };
    let fits_too = Callback::from({
        let list = list.clone();
        let entry = entry.clone();
        move |letters: String| fits_too(&letters, &entry, &list.list.entries)
    });
    let on_answer = dispatch.reform({
        let round_id = round.meta.id.clone();
        let entry = entry.clone();
        move |letters: String| {
            tell_word_book(&store, &entry, &letters);
            Action::Spell { round_id: round_id.clone(), letters }
        }
    });
    let round_id = round.meta.id.clone();
    let on_again = dispatch.reform(move |()| Action::NextSpelling { round_id: round_id.clone(), now: now() });
    let ending = if *is_last {
        html! { <ReplayDialog on_quit={on_again.clone()} {on_again} next={Next::Results} /> }
    } else {
        html! { <ReplayDialog on_quit={go_to(Route::Selector)} {on_again} next={Next::ListWord} /> }
    };
    html! {
        <SpellingBoard word={entry.word} answer={spelt.clone()} banner={banner.clone()} {question} {fits_too} {on_answer} {ending} />
    }
}

/// The book reads a word of Hangman from its round, and a spelling leaves no round.
fn tell_word_book(store: &Store, entry: &Entry, letters: &str) {
    let recall = if spells(letters, &entry.word) { Recall::Good } else { Recall::Failed };
    store.save(&WordEvent {
        entry: entry.clone(),
        from_list: true,
        kind: WordEventKind::Game(recall),
        when: now(),
    });
    store.ask_to_persist();
}
