//! What ties a board to the history: the time of an ending, and the ending that stands.

use std::rc::{Rc, Weak};

use guesswork_storage::{Change, Store};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::round::{Moment, Round};
use crate::platform::clock;
use crate::widgets::hooks::{use_layout_effect, use_store};

pub fn now() -> Moment {
    Moment { date: clock::today(), epoch_millis: clock::epoch_millis() }
}

/// As [`now`], for a render: it stores nothing.
pub fn peek_now() -> Moment {
    Moment { date: clock::today(), epoch_millis: clock::peek_millis() }
}

/// Calls `on_recorded` whenever the history has the round `id`. It may have been finished on another
/// device and imported, or here, by a browser that was killed before its slot reached the disk.
#[hook]
pub fn use_recorded(id: &str, on_recorded: Callback<Round>) {
    let store = use_store();
    let id = id.to_owned();
    use_layout_effect(id.clone(), move || {
        // An answer that comes after the board has gone would put its round back into an emptied slot.
        let on_recorded = Rc::new(on_recorded);
        let listener = Rc::downgrade(&on_recorded);
        let look_up = {
            let store = store.clone();
            move || spawn_local(report_if_recorded(store.clone(), id.clone(), listener.clone()))
        };
        look_up();
        let subscription = store.subscribe(Change::Records, look_up);
        // Both live until the effect is cleaned up.
        (on_recorded, subscription)
    });
}

/// If the database fails the game goes on, and a second ending is dropped once it is back.
async fn report_if_recorded(store: Store, id: String, listener: Weak<Callback<Round>>) {
    if let Ok(Some(round)) = store.find(&id).await
        && let Some(on_recorded) = listener.upgrade()
    {
        on_recorded.emit(round);
    }
}
