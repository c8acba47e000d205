//! Keeping the latest row of a list in view.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, ResizeObserver};

/// Scrolls a list to one of its rows before the next paint, and again whenever the list's size
/// changes, as it does when a hint or a message takes some of its room.
pub struct Follower {
    observer: ResizeObserver,
    _scroll: Closure<dyn FnMut()>,
}

impl Follower {
    pub fn new(list: HtmlElement, row: usize) -> Option<Self> {
        let row: HtmlElement = list.children().item(row as u32)?.unchecked_into();
        let scrolled = list.clone();
        let scroll = Closure::<dyn FnMut()>::new(move || {
            // The three are rounded, so without one more pixel the row's edge may be cut.
            let bottom = row.offset_top() + row.offset_height() + 1;
            scrolled.set_scroll_top(bottom - scrolled.client_height());
        });
        let observer = ResizeObserver::new(scroll.as_ref().unchecked_ref()).ok()?;
        observer.observe(&list);
        Some(Self { observer, _scroll: scroll })
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
