//! Tells whoever listens that something saved has changed, in this tab or in another.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;

use super::local;
use crate::browser::channel::Channel;
use crate::browser::{page, random, storage};

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Slots,
    Records,
    /// Everything has been erased, so nothing that is on screen may be shown or saved again.
    Erased,
    /// There is a new [`Trouble`](super::Trouble).
    Troubles,
}

/// A listener hears changes for as long as this is kept.
pub type Subscription = Rc<Listener>;

type Listener = dyn Fn(Change);

const RECORDS: &str = "records";
const ERASED: &str = "erased";
/// Its value changes only when everything is erased.
const BOOKMARK: &str = "bookmark";

struct OtherTabs {
    channel: Option<Channel>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static LISTENERS: RefCell<Vec<Weak<Listener>>> = const { RefCell::new(Vec::new()) };
    static BOOKMARK_LEFT: RefCell<Option<String>> = const { RefCell::new(None) };
    static OTHER_TABS: OtherTabs = OtherTabs {
        channel: Channel::open(|message| tell(if message == ERASED { Change::Erased } else { Change::Records })),
        _listeners: [storage::on_change(|| tell(Change::Slots)), page::on_visibility_change(sleep_or_wake)],
    };
}

/// Calls `changed` after each change of this kind.
pub fn subscribe(wanted: Change, changed: impl Fn() + 'static) -> Subscription {
    let listener: Subscription = Rc::new(move |change| {
        if change == wanted {
            changed();
        }
    });
    keep(listener)
}

fn keep(listener: Subscription) -> Subscription {
    OTHER_TABS.with(|_| ());
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
    });
    listener
}

/// Tells this tab and the others of a change that this one has made.
pub fn announce(change: Change) {
    let message = match change {
        Change::Records => Some(RECORDS),
        Change::Erased => Some(ERASED),
        // The browser tells other tabs of the first, and the second is this tab's own.
        Change::Slots | Change::Troubles => None,
    };
    OTHER_TABS
        .with(|tabs| tabs.channel.as_ref().zip(message).map(|(channel, message)| channel.send(message)));
    tell(change);
}

fn tell(change: Change) {
    if change == Change::Erased {
        local::forget_copies();
        BOOKMARK_LEFT.take();
    }
    for listener in LISTENERS.with_borrow(Clone::clone).iter().filter_map(Weak::upgrade) {
        listener(change);
    }
}

/// A phone suspends a hidden tab, which then hears nothing. So it leaves a bookmark in storage, and
/// knows on waking that everything has been erased if that has gone.
fn sleep_or_wake() {
    let Ok(found) = storage::get(BOOKMARK) else { return };
    if page::is_hidden() {
        BOOKMARK_LEFT
            .set(found.or_else(|| Some(random::id()).filter(|id| storage::set(BOOKMARK, Some(id)).is_ok())));
    } else if BOOKMARK_LEFT.take().is_some_and(|left| Some(left) != found) {
        tell(Change::Erased);
    } else {
        tell(Change::Slots);
        tell(Change::Records);
    }
}
