//! For screens that put one round after another into a slot, and take finished games away.

use std::cell::Cell;

use guesswork_storage::Slot;
use yew::prelude::*;

use super::round::Round;
use super::round_slot::{Replace, State};
use crate::platform::location;
use crate::widgets::hooks::use_saved_reducer;

/// The round to show from `slot`, and a callback that replaces it with another or with none.
#[hook]
pub fn use_dealer(slot: Slot<Round>) -> (Option<Round>, Callback<Option<Round>>) {
    let (state, dispatch) = use_saved_reducer(slot, State);
    let State(in_slot) = (*state).clone();
    let over = in_slot.as_ref().is_some_and(|round| round.outcome().is_some());
    let left_over = use_ended_before_arrival(over);
    let round = if left_over { None } else { in_slot.clone() };
    let replace = dispatch.reform(move |next| Replace { seen: in_slot.clone(), next });
    (round, replace)
}

/// An end screen outlives a reload and Back, but a link to its screen asks for a new game. This is true for as long
/// as a game that was `over` when the player came by a link has not been replaced.
#[hook]
pub fn use_ended_before_arrival(over: bool) -> bool {
    let still_over = use_ref(|| Cell::new(location::has_come_by_link()));
    still_over.set(still_over.get() && over);
    still_over.get()
}
