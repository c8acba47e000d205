//! One line, once in a while, that leads someone who is learning from a plain game to the lesson.

use guesswork::engine::hangman::Language;
use guesswork_storage::Store;
use yew::prelude::*;

use super::saved::lesson_slot;
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{use_preferences, use_store};
use crate::widgets::{Placement, lazy_view, link};
use crate::words::deck::deck_slot;
use crate::words::pack::Pack;

/// The offer comes after this word of a pack, and then after every so many.
const FIRST: usize = 3;
const EVERY: usize = 5;

lazy_view!(static OFFER: Pack = view, in play);

/// For the end of a game whose word came from `pack`.
pub fn lesson_offer(pack: Pack) -> Html {
    OFFER.show(Placement::Quiet, pack)
}

fn view(pack: Pack) -> Html {
    html! { <Offer {pack} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    pack: Pack,
}

#[function_component]
fn Offer(&Props { pack }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let store = use_store();
    let is_due = use_memo(pack, |&pack| is_due(&store, pack));
    let is_learning = preferences.is_learning() || pack.language() == Language::Korean;
    html! {
        if is_learning && *is_due {
            <p class="end-note">{ link("", &Route::Lesson, t.lesson_offer()) }</p>
        }
    }
}

fn is_due(store: &Store, pack: Pack) -> bool {
    let dealt = store.read(&deck_slot(pack)).map_or(0, |deck| deck.dealt.len());
    dealt % EVERY == FIRST && store.read(&lesson_slot()).is_none_or(|lesson| lesson.date != clock::today())
}
