//! A secret that one person sets for another.

mod challenge_setter;
mod draft;
mod friends_word;
mod passing;
pub mod saved;
mod texts;

pub use challenge_setter::ChallengeSetter;
pub use friends_word::FriendsWord;
pub use passing::is_under_way_on_this_phone;
