//! The page's address.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::{history, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::page;

thread_local! {
    static NAVIGATED: Cell<bool> = const { Cell::new(false) };
    /// The fragment that the listeners last heard of.
    static HEARD: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    HEARD.set(fragment());
    EventListener::new(&window(), "hashchange", move |_| {
        NAVIGATED.set(true);
        HEARD.set(fragment());
        changed();
    })
}

/// Whether the player has come to this address from another, as opposed to loading the page on it.
pub fn has_navigated() -> bool {
    NAVIGATED.get()
}

/// Whether the player has come to this address by a link or a button, and not by Back, Forward or loading the page.
pub fn has_come_by_link() -> bool {
    has_navigated() && !page::is_return_visit()
}

pub fn go(fragment: &str) {
    page::forget_return();
    // It fails only in a sandboxed frame, where there is nowhere else to go.
    let _ = window().location().set_hash(fragment);
    // The browser's own event comes later, and the screen that is being left must not render again.
    catch_up();
}

/// As [`go`], but Back does not return to the address that is left.
pub fn replace(fragment: &str) {
    let _ = window().location().replace(fragment);
    catch_up();
}

/// As [`replace`], but it stays the same place in the history, and the page does not scroll.
pub fn amend(fragment: &str) {
    let history = history();
    let state = history.state().unwrap_or_default();
    let _ = history.replace_state_with_url(&state, "", Some(fragment));
    catch_up();
}

/// What this place in the history keeps under `name`.
pub fn kept(name: &str) -> Option<String> {
    Reflect::get(&history().state().ok()?, &name.into()).ok()?.as_string()
}

/// Adds to the entry that `history.js` has made for this place.
pub fn keep(name: &str, value: &str) {
    let history = history();
    let entry = history.state().unwrap_or_default();
    if Reflect::set(&entry, &name.into(), &value.into()).is_ok() {
        let _ = history.replace_state(&entry, "");
    }
}

/// Tells the listeners of each link and each Back as it happens. `hashchange` can come after the next key.
pub fn announce_promptly() -> EventListener {
    EventListener::new(&window(), "popstate", |_| catch_up())
}

/// Tells of every step in the history, even of a link to the address that is already open.
pub fn on_step(stepped: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| stepped())
}

fn catch_up() {
    if HEARD.with_borrow(|heard| *heard != fragment()) {
        let _ = Event::new("hashchange").and_then(|event| window().dispatch_event(&event));
    }
}

/// A link to this site with `fragment`, without any query that brought the player here.
pub fn absolute(fragment: &str) -> String {
    let location = window().location();
    let part = |part: Result<String, JsValue>| part.unwrap_or_default();
    part(location.origin()) + &part(location.pathname()) + fragment
}
