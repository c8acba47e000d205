//! A board whose round is saved at every move, and kept in step with other tabs.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::board;
use crate::player::round::{Origin, Round};
use crate::ui::hooks::{use_during_render, use_other_tabs};
use crate::ui::sitting::Sitting;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The key that it is saved under.
    pub slot: String,
    pub round: Round,
    pub sitting: Sitting,
}

#[function_component]
pub fn SavedBoard(Props { slot, round, sitting }: &Props) -> Html {
    let shown = use_state(|| round.clone());
    use_during_render(round.clone(), || {
        shown.set(round.clone());
        // The round before must not stay in the slot, or following the slot would bring it back.
        if store::load(slot).is_some_and(|saved: Round| saved.ticket().id != round.ticket().id) {
            store::save(slot, round);
        }
        if matches!(round.ticket().origin, Origin::Daily { .. } | Origin::Challenge)
            && round.outcome().is_none()
        {
            spawn_local(show_if_recorded(round.ticket().id.clone(), slot.clone(), shown.setter()));
        }
    });
    use_other_tabs(slot.clone(), shown.setter().to_callback());

    let key = slot.clone();
    let on_change = Callback::from(move |round| store::save_round(&key, round));
    board((*shown).clone(), Sitting { on_change, ..sitting.clone() })
}

/// A daily or a challenge may have been finished on another device, and imported since.
async fn show_if_recorded(id: String, slot: String, shown: UseStateSetter<Round>) {
    if let Some(finished) = store::recorded(&id).await {
        store::save(&slot, &finished);
        shown.set(finished);
    }
}
