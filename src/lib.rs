//! The page of Guesswork. `docs/architecture.md` maps its modules; the rules and the coach are the crate `guesswork`.

mod app;
mod features;
pub mod game_kind;
pub mod games;
pub mod i18n;
mod links;
mod names;
mod notices;
mod parts;
mod platform;
mod player_name;
mod routes;
mod saved_form;
mod saved_kinds;
mod screens;
mod search;
pub mod settings;
mod sorting;
#[cfg(test)]
mod test_rounds;
mod upgrade;
mod widgets;
mod words;

pub use app::start;
pub use features::selector::{GameSelector, plain_selector};
pub use parts::LONE_PARTS;
pub use routes::parts_by_address;

/// What only `tests/components` and the simulated term in `bench/term` need.
pub mod for_tests {
    pub use crate::app::open_store;
    pub use crate::features::homework::{HandIn, Homework, Id, Mode, Rules, WordResult, Work};
    pub use crate::platform::page::guard_leaving;
    pub use crate::widgets::hooks::{PreferencesProvider, render_now, use_layout_effect};
    pub use crate::widgets::keyed::keyed;
}
