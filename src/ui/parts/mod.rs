//! The pieces that screens are built from.

mod buttons;
mod forms;
mod icon;
mod messages;
mod restart_button;
mod screen;
mod share;
mod sheet;

pub use buttons::{button, icon_button, keep_focus, key, labelled_button, link, toggle_button};
pub use forms::{choices, field_value, file_button, select, switch, text_field};
pub use icon::Icon;
pub use messages::{Tone, alert, confetti, failure, game_over, notice_card, status, unseen, waiting};
pub use restart_button::RestartButton;
pub use screen::{Screen, language_switch};
pub use share::{ShareButton, link_field};
pub use sheet::{Sheet, question};
