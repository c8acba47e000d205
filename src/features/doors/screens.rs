//! The two doors.

use guesswork_storage::{Change, Store};
use yew::prelude::*;

use super::under_way;
use super::way::Way;
use crate::features::friends::is_under_way_on_this_phone;
use crate::features::matches::link::seal;
use crate::features::rivals::rival_list;
use crate::game_kind::Kind;
use crate::i18n::Lang;
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{use_changes, use_lang, use_store};
use crate::widgets::{Screen, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn FriendsDoor(&Props { kind }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    use_changes(Change::Slots);
    let far_apart = Way {
        slug: "far-apart",
        name: t.far_apart(),
        about: t.about_far_apart(),
        route: Route::Challenge(kind),
        is_under_way: false,
    };
    let one_phone = Way {
        slug: "one-phone",
        name: t.on_this_phone(),
        about: match kind {
            Kind::BullsCows => t.about_numbers_on_this_phone(),
            Kind::Hangman => t.word_for_a_friend(),
        },
        route: Route::TwoPlayers(kind),
        is_under_way: is_under_way_on_this_phone(&store, kind),
    };
    html! {
        <Screen title={t.game_name(kind)}>
            <div class="page wide door">
                <h2>{ t.with_friends() }</h2>
                <ul class="ways">
                    { far_apart.view(t, Html::default()) }
                    { one_phone.view(t, Html::default()) }
                    if kind == Kind::BullsCows {
                        { group(t, &store) }
                    }
                </ul>
                // They come from the database, and so last, where they push nothing aside.
                { rival_list(kind) }
            </div>
        </Screen>
    }
}

/// While it leads to a match that is under way, a second link leads to all the others.
fn group(t: Lang, store: &Store) -> Html {
    let way = Way {
        slug: "group",
        name: t.a_group(),
        about: t.about_group(),
        route: Route::NewMatch,
        is_under_way: false,
    };
    let Some(run) = under_way::latest_match(store, clock::peek_millis()) else {
        return way.view(t, Html::default());
    };
    let route = Route::Match(seal(&run.contest, &[]));
    Way { route, is_under_way: true, ..way }.view(t, link("way-more", &Route::NewMatch, t.other_matches()))
}

#[function_component]
pub fn ComputerDoor() -> Html {
    let t = use_lang();
    let store = use_store();
    use_changes(Change::Slots);
    let duel = Way {
        slug: "duel",
        name: t.duel(),
        about: t.about_computer_duel(),
        route: Route::ComputerDuel,
        is_under_way: under_way::computer_duel(&store),
    };
    let guesses = Way {
        slug: "guesses",
        name: t.computer_guesses(),
        about: t.about_computer_guesses(),
        route: Route::ComputerGuesses,
        is_under_way: under_way::computer_guessing(&store),
    };
    html! {
        <Screen title={t.bulls_cows()}>
            <div class="page wide door">
                <h2>{ t.with_computer() }</h2>
                <ul class="ways">{ for [duel, guesses].map(|way| way.view(t, Html::default())) }</ul>
            </div>
        </Screen>
    }
}
