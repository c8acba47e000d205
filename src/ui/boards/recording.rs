//! What ties a board to the history: the time of an ending, and the ending that stands.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::clock;
use crate::player::round::{Moment, Round};
use crate::store::changes::{self, Change};
use crate::store::history;
use crate::ui::hooks::use_effect_keeping;

pub fn now() -> Moment {
    Moment { date: clock::today(), epoch_millis: clock::epoch_millis() }
}

/// Calls `on_recorded` whenever the history has the round `id`. It may have been finished on another
/// device and imported, or here, by a browser that was killed before its slot reached the disk.
#[hook]
pub fn use_recorded(id: &str, on_recorded: Callback<Round>) {
    let id = id.to_owned();
    use_effect_keeping(id.clone(), move || {
        let look_up = move || {
            let (id, on_recorded) = (id.clone(), on_recorded.clone());
            // If the database fails the game goes on, and a second ending is dropped once it is back.
            spawn_local(async move {
                if let Ok(Some(round)) = history::find(&id).await {
                    on_recorded.emit(round);
                }
            });
        };
        look_up();
        changes::subscribe(Change::Records, look_up)
    });
}
