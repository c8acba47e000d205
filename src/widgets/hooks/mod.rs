//! Hooks, and small helpers for wiring events to state.

mod batches;
mod callbacks;
mod effects;
mod kept_choice;
mod loaded;
mod packs;
mod preferences;
mod reducers;
mod store;
mod today;
mod worker;

pub use batches::use_batches;
pub use callbacks::{Counter, dispatch_action, go_to, set_to, use_counter, use_rerender};
pub use effects::{EveryRender, render_now, use_clear_when, use_effect_when, use_layout_effect};
pub use kept_choice::use_kept_choice;
pub use loaded::{Stored, use_loaded, use_records, use_records_as_of};
pub use packs::{Packs, use_files, use_packs, use_packs_for};
pub use preferences::{Preferences, PreferencesProvider, use_lang, use_preferences};
pub use reducers::{Reduced, use_saved_reducer};
pub use store::{use_changes, use_store};
pub use today::use_today;
pub use worker::{Answer, use_coach, use_coach_replies, use_list_worker, use_list_worker_replies};
