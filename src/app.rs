//! The root component, and mounting it.

use std::cell::RefCell;
use std::rc::Rc;

use guesswork_storage::{Change, Store, Subscription};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::features::players::visit::Visit;
use crate::features::players::{PLAYERS_SHEET, WHO_IS_PLAYING};
use crate::notices::{self, Notices};
use crate::platform::page::{self, Signal};
use crate::platform::{clock, focus, keyboard, location, storage};
use crate::routes::Route;
use crate::screens::SELECTOR;
use crate::upgrade;
use crate::widgets::Placement;
use crate::widgets::hooks::{
    EveryRender, PreferencesProvider, Reduced, render_now, set_to, use_counter, use_layout_effect,
    use_rerender,
};

/// Where a lost focus goes: to what the player will use next, or else to the screen's title.
const FOCUS_HOMES: [&str; 8] = [
    "#sheet-title",
    "[open] #replay-title",
    ".ask-again",
    ".code-field input",
    ".verdict-picker",
    ".word",
    ".summary h2",
    "h1",
];

/// Mounts the app in place of the plain HTML selector, once any old saves have been upgraded.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|_| Signal::Crashed.send()));
    let store = open_store();
    spawn_local(async move {
        if matches!(Route::parse(&location::fragment()), Route::Selector) {
            // The plain selector stays until the live one can take its place. A failure is told once mounted.
            let _ = SELECTOR.load().await;
        }
        match (upgrade::upgrade_slots(&store, clock::peek_millis()).await, page::find("#app")) {
            (Ok(()), Some(root)) => {
                Signal::Starting.send();
                yew::Renderer::<App>::with_root_and_props(root.into(), Props { store }).render();
            }
            // To start without the old saves would look as if they were lost.
            _ => Signal::Crashed.send(),
        }
    });
}

pub fn open_store() -> Store {
    storage::open_store(upgrade::upgrade_records)
}

#[derive(PartialEq, Properties)]
struct Props {
    store: Store,
}

#[function_component]
fn App(Props { store }: &Props) -> Html {
    let rerender = use_rerender();
    let erasures = use_counter();
    let notices = use_reducer(Reduced::<notices::State>::default);
    let tell_notices = notices.dispatcher().to_callback();
    let shown = use_mut_ref(|| store.current());
    let is_list_open = use_state(|| false);
    let close_list = set_to(&is_list_open, false);
    use_layout_effect((), {
        let store = store.clone();
        let shown = shown.clone();
        let close_list = close_list.clone();
        let forget_notices = tell_notices.reform(|()| notices::Action::Forget);
        let open_list = set_to(&is_list_open, true);
        move || {
            let on_step = rerender.clone();
            (
                // Setting a state renders again, even to the value that it has.
                location::on_change(move || close_list.emit(())),
                location::on_step(move || on_step.emit(())),
                location::announce_promptly(),
                Signal::PlayersWanted.listen(move || open_list.emit(())),
                follow_erasing(store.clone(), erasures.increment, forget_notices),
                follow_players(store.clone(), shown, rerender),
                // Yew pauses after a slow render, and a key must not reach the screen that the last key replaced.
                keyboard::before_each_key(render_now),
                keyboard::on_shortcut(),
                focus::keep(&FOCUS_HOMES),
                page::on_return(move || spawn_local(follow_old_tabs(store.clone()))),
            )
        }
    });

    let store = store.current();
    let route = Route::parse(&location::fragment());
    let must_ask = Visit::here(&store, &route).must_ask();
    use_layout_effect(EveryRender, {
        let store = store.clone();
        move || {
            if !must_ask {
                page::claim(store.folder());
            }
            shown.replace(store);
        }
    });
    let screen = if must_ask {
        WHO_IS_PLAYING.show(Placement::Screen, close_list.clone())
    } else {
        route.clone().screen()
    };

    // The keys leave no state from the last address or the last player, nor from before everything was erased.
    html! {
        <ContextProvider<Store> key={format!("{} {}", erasures.count, store.folder())} context={store.clone()}>
            <PreferencesProvider>
                <div class="screen" key={format!("{route} {must_ask}")}>{ screen }</div>
                if *is_list_open && !must_ask {
                    { PLAYERS_SHEET.show(Placement::Inline, close_list) }
                }
                <Notices state={notices.0.clone()} dispatch={tell_notices} />
            </PreferencesProvider>
        </ContextProvider<Store>>
    }
}

fn follow_erasing(store: Store, remount: Callback<()>, forget_notices: Callback<()>) -> Subscription {
    store.clone().subscribe(Change::Erased, move || {
        forget_notices.emit(());
        remount.emit(());
        // In the tab that erased, a link was opened afterwards, and on purpose.
        if !store.is_own_erase() {
            leave_link();
        }
    })
}

/// Renders again when the players change. `shown` is the store of the screen that is on show.
fn follow_players(store: Store, shown: Rc<RefCell<Store>>, on_change: Callback<()>) -> Subscription {
    store.clone().subscribe(Change::Players, move || {
        let current = store.current();
        let has_switched = *shown.borrow() != current;
        if has_switched && Visit::here(&current, &Route::parse(&location::fragment())).must_leave() {
            location::replace(&Route::Selector.to_string());
        }
        on_change.emit(());
    })
}

/// The player may come from a tab of an old build, and have played on there.
async fn follow_old_tabs(store: Store) {
    // If the upgrade does not load, the next start tries again.
    let _ = upgrade::upgrade_slots(&store, clock::peek_millis()).await;
}

/// A screen stores what its link holds, such as names and marks, and so would undo an erase.
fn leave_link() {
    if matches!(
        Route::parse(&location::fragment()),
        Route::Result(_) | Route::Match(_) | Route::SharedList(_) | Route::Homework(_)
    ) {
        location::replace(&Route::Selector.to_string());
    }
}
