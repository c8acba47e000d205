//! The document around the app: its language, title and meta tags, and `boot.js`.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, head, window};
use wasm_bindgen::JsCast;
use web_sys::{BeforeUnloadEvent, Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The language that the browser's preferences give, as `boot.js` has worked it out.
pub fn browser_language() -> String {
    document_element().get_attribute("data-browser-lang").unwrap_or_default()
}

/// Whether the page was opened from the home screen, and so has no address bar. `boot.js` works it out.
pub fn is_installed() -> bool {
    document_element().has_attribute("data-installed")
}

/// Where the site now lives, if `updates.js` has found that it has moved. Empty if nobody knows where.
pub fn new_home() -> Option<String> {
    document_element().get_attribute("data-moved")
}

/// Whether Back or Forward led to this screen, as `history.js` has worked out.
pub(super) fn is_return_visit() -> bool {
    document_element().has_attribute("data-returned")
}

/// For a step forward that the app takes itself. Some browsers tell `history.js` of it only later.
pub fn forget_return() {
    let _ = document_element().remove_attribute("data-returned");
}

/// The folder of the player that this place in the history is for, as `history.js` keeps it. Empty if nobody knows.
pub fn claimant() -> String {
    document_element().get_attribute("data-claimant").unwrap_or_default()
}

/// Makes this place in the history the player's, so that a reload or Back does not ask who is playing.
pub fn claim(folder: &str) {
    let _ = document_element().set_attribute("data-claimant", folder);
    Signal::Claimed.send();
}

/// Safari tells of a reload or a closing tab only in this way.
pub fn on_leave(left: fn()) -> EventListener {
    EventListener::new(&window(), "pagehide", move |_| left())
}

/// Whether another tab or app is in front of the page, or the screen is off.
pub fn is_hidden() -> bool {
    document().hidden()
}

/// A phone may drop a hidden page without its being left. `heard` is also called as the page shows again.
pub fn on_hide_or_leave(heard: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    let heard_leaving = heard.clone();
    [
        EventListener::new(&document(), "visibilitychange", move |_| heard()),
        EventListener::new(&window(), "pagehide", move |_| heard_leaving()),
    ]
}

/// Tells when the player comes back from another tab or window.
pub fn on_return(returned: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "focus", move |_| returned())
}

/// Has the browser ask before the page is left, whenever `must_ask` says so.
pub fn guard_leaving(must_ask: impl Fn() -> bool + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, move |event| {
        if must_ask() {
            event.prevent_default();
            // Chrome before 119 asks only if this is set. No browser shows the text.
            event.unchecked_ref::<BeforeUnloadEvent>().set_return_value("unsaved");
        }
    })
}

pub fn set_language(tag: &str) {
    let _ = document_element().set_attribute("lang", tag);
}

pub fn print() {
    super::in_app::warn_of_no_effect();
    let _ = window().print();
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

/// Scrolls the first element that matches `selector` just into view.
pub fn bring_into_view(selector: &str) {
    if let Some(element) = find(selector) {
        scroll_into_view(&element);
    }
}

/// Scrolls no further than it must.
pub fn scroll_into_view(element: &HtmlElement) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls the first element that matches `selector` to the top.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// An event on the document, to or from the scripts in `assets`.
#[derive(Clone, Copy)]
pub enum Signal {
    /// The app is about to mount.
    Starting,
    /// The app has stopped: show the message and the reload button.
    Crashed,
    /// The site has a [`new_home`].
    Moved,
    /// A pack or a worker could not be had, perhaps because the server has a newer build.
    DownloadFailed,
    /// A sheet has opened, which Back must close.
    SheetOpened,
    /// This place in the history has a new [`claimant`].
    Claimed,
    /// The screen has chosen where it is scrolled to, which `history.js` must not undo.
    Scrolled,
    /// A header's button asks for the list of players.
    PlayersWanted,
    /// The page has tried something that a chat app's browser may ignore.
    RealBrowserNeeded,
}

impl Signal {
    fn name(self) -> &'static str {
        match self {
            Self::Starting => "guesswork:starting",
            Self::Crashed => "guesswork:crashed",
            Self::Moved => "guesswork:moved",
            Self::DownloadFailed => "guesswork:download-failed",
            Self::SheetOpened => "guesswork:sheet",
            Self::Claimed => "guesswork:claimed",
            Self::Scrolled => "guesswork:scrolled",
            Self::PlayersWanted => "guesswork:players",
            Self::RealBrowserNeeded => "guesswork:real-browser",
        }
    }

    pub fn send(self) {
        let _ = Event::new(self.name()).and_then(|event| document().dispatch_event(&event));
    }

    pub fn listen(self, heard: impl Fn() + 'static) -> EventListener {
        EventListener::new(&document(), self.name(), move |_| heard())
    }
}

/// Styles that apply until it is dropped.
pub struct StyleSheet {
    style: Element,
}

impl StyleSheet {
    pub fn add(css: &str) -> Option<Self> {
        let style = document().create_element("style").ok()?;
        style.set_text_content(Some(css));
        head().append_child(&style).ok()?;
        Some(Self { style })
    }
}

impl Drop for StyleSheet {
    fn drop(&mut self) {
        self.style.remove();
    }
}
