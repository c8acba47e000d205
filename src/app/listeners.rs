//! What the root component listens to for as long as the page lives.

use std::cell::RefCell;
use std::rc::Rc;

use guesswork_storage::{Change, Store, Subscription};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::features::players::visit::{Visit, stores_its_link};
use crate::platform::page::{self, Signal};
use crate::platform::{clock, focus, keyboard, location};
use crate::routes::Route;
use crate::upgrade;
use crate::widgets::hooks::render_now;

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

/// The root component, as its listeners reach it.
pub struct Root {
    pub store: Store,
    /// The store of the screen that is on show.
    pub shown: Rc<RefCell<Store>>,
    pub rerender: Callback<()>,
    pub remount: Callback<()>,
    pub forget_notices: Callback<()>,
    /// The list of players.
    pub open_list: Callback<()>,
    pub close_list: Callback<()>,
}

impl Root {
    /// Listens until the result is dropped.
    pub fn listen(self) -> impl Sized {
        let Self { store, shown, rerender, remount, forget_notices, open_list, close_list } = self;
        let on_step = rerender.clone();
        (
            // Setting a state renders again, even to the value that it has.
            location::on_change(move || close_list.emit(())),
            location::on_step(move || on_step.emit(())),
            location::announce_promptly(),
            Signal::PlayersWanted.listen(move || open_list.emit(())),
            follow_erasing(store.clone(), remount, forget_notices),
            follow_players(store.clone(), shown, rerender),
            // Yew pauses after a slow render, and a key must not reach the screen that the last key replaced.
            keyboard::before_each_key(render_now),
            keyboard::on_shortcut(),
            focus::keep(&FOCUS_HOMES),
            page::on_return(move || spawn_local(follow_old_tabs(store.clone()))),
        )
    }
}

fn follow_erasing(store: Store, remount: Callback<()>, forget_notices: Callback<()>) -> Subscription {
    store.clone().subscribe(Change::Erased, move || {
        forget_notices.emit(());
        remount.emit(());
        // In the tab that erased, a link was opened afterwards, and on purpose.
        if !store.is_own_erase() && stores_its_link(&Route::parse(&location::fragment())) {
            location::replace(&Route::Selector.to_string());
        }
    })
}

fn follow_players(store: Store, shown: Rc<RefCell<Store>>, rerender: Callback<()>) -> Subscription {
    store.clone().subscribe(Change::Players, move || {
        let current = store.current();
        let has_switched = *shown.borrow() != current;
        if has_switched && Visit::here(&current, &Route::parse(&location::fragment())).must_leave() {
            location::replace(&Route::Selector.to_string());
        }
        rerender.emit(());
    })
}

/// The player may come from a tab of an old build, and have played on there.
async fn follow_old_tabs(store: Store) {
    // If the upgrade does not load, the next start tries again.
    let _ = upgrade::upgrade_slots(&store, clock::peek_millis()).await;
}
