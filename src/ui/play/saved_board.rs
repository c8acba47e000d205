//! A board whose round is saved at every move, and kept in step with other tabs.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::board;
use crate::browser::storage;
use crate::player::round::{Origin, Round};
use crate::ui::hooks::use_effect_keeping;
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
    let (show, key, given) = (shown.setter(), slot.clone(), round.clone());
    use_effect_keeping(round.clone(), move || {
        show.set(given.clone());
        // The round before must not stay in the slot, or following the slot would bring it back.
        if store::load(&key).is_some_and(|saved: Round| saved.ticket().id != given.ticket().id) {
            store::save(&key, &given);
        }
        // A daily or a challenge may have been finished on another device, and imported since.
        if matches!(given.ticket().origin, Origin::Daily { .. } | Origin::Challenge)
            && given.outcome().is_none()
        {
            let (show, key, id) = (show.clone(), key.clone(), given.ticket().id.clone());
            spawn_local(async move {
                if let Some(finished) = store::recorded(&id).await {
                    store::save(&key, &finished);
                    show.set(finished);
                }
            });
        }
        storage::on_change(Rc::new(move || store::load(&key).into_iter().for_each(|saved| show.set(saved))))
    });

    let key = slot.clone();
    let on_change = Callback::from(move |round| store::save_round(&key, round));
    board((*shown).clone(), Sitting { on_change, ..sitting.clone() })
}
