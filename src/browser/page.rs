//! The document around the app: its language, title and meta tags, and `boot.js`.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

/// `boot.js` sets it before the first paint, from the player's choice or the browser's languages.
pub fn language() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

pub fn set_language(tag: &str) {
    let _ = document_element().set_attribute("lang", tag);
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Scrolls the first element that matches `selector` into view.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// Swaps `#app` for an empty one. Yew listens on its root, so two builds must not share it.
pub fn fresh_root() -> Option<Element> {
    let old = find("#app")?;
    let fresh: Element = old.clone_node().ok()?.unchecked_into();
    old.replace_with_with_node_1(&fresh).ok()?;
    Some(fresh)
}

/// An event on the document, for `boot.js` or for another build of the app.
#[derive(Clone, Copy)]
pub enum Signal {
    /// A build is about to mount, so any earlier one must leave.
    Starting,
    /// The app has stopped: show the message and the reload button.
    Crashed,
    /// This screen is not in the first download: load the whole app.
    NeedsEverything,
}

impl Signal {
    fn name(self) -> &'static str {
        match self {
            Self::Starting => "guesswork:starting",
            Self::Crashed => "guesswork:crashed",
            Self::NeedsEverything => "guesswork:needs-everything",
        }
    }

    pub fn send(self) {
        let _ = Event::new(self.name()).and_then(|event| document().dispatch_event(&event));
    }

    pub fn once(self, heard: impl FnOnce() + 'static) {
        EventListener::once(&document(), self.name(), |_| heard()).forget();
    }
}
