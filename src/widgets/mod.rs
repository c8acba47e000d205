//! The pieces that screens and boards are built from.

mod buttons;
mod copy_by_hand;
pub mod entry_row;
pub mod forms;
pub mod hooks;
mod icon;
pub mod keyed;
mod lazy;
mod messages;
mod name_form;
mod player;
pub mod qr_code;
mod restart_button;
mod screen;
mod share;
mod sheet;
mod sheet_button;
pub mod styled;
mod user_text;

pub use buttons::{
    HINT_SHORTCUT, MEMO_SHORTCUT, button, hint_button, icon_button, keep_focus, key, labelled_button, link,
    marked_button, memo_button, peek_button, toggle_button,
};
pub use copy_by_hand::CopyByHand;
pub use entry_row::entry_row;
pub use forms::{bare_select, choices, file_button, select, switch, text_field};
pub use icon::Icon;
pub use keyed::keyed;
pub(crate) use lazy::lazy_view;
pub use lazy::{LazyView, Placement};
pub use messages::{
    Tone, alert, banner, confetti, failure, game_over, notice_card, screen_reader_line, screen_reader_only,
    status, waiting, when_stored,
};
pub use name_form::NameForm;
pub use player::{player_cat, players_button, use_player_among_others};
pub use qr_code::qr_code;
pub use restart_button::RestartButton;
pub use screen::{Screen, language_button, language_switch};
pub use share::{ShareButton, link_field, result_field, result_text};
pub use sheet::{Question, Sheet, question};
pub use sheet_button::SheetButton;
pub(crate) use styled::{sheets, styled};
pub use styled::{use_styles, with_styles};
pub use user_text::user_text;
