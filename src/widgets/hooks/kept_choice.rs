//! A choice of what to look at, which Back and a reload find as it was.

use yew::prelude::*;

use crate::platform::location;

/// The choice that this place in the history keeps under `name`, and the way to change it.
/// A screen that a link has led to has none yet.
#[hook]
pub fn use_kept_choice(name: &'static str) -> (Option<String>, Callback<String>) {
    let choice = use_state(|| location::kept(name));
    let setter = choice.setter();
    let choose = Callback::from(move |value: String| {
        location::keep(name, &value);
        setter.set(Some(value));
    });
    (Option::clone(&choice), choose)
}
