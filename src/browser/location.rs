//! The page's address.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed())
}

pub fn go(fragment: &str) {
    // It fails only in a sandboxed frame, where there is nowhere else to go.
    let _ = window().location().set_hash(fragment);
}

pub fn reload() {
    let _ = window().location().reload();
}

/// A link to this site with `fragment`, without any query that brought the player here.
pub fn absolute(fragment: &str) -> String {
    let location = window().location();
    let part = |part: Result<String, JsValue>| part.unwrap_or_default();
    part(location.origin()) + &part(location.pathname()) + fragment
}
