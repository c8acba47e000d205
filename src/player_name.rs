//! Which names a player may have, and remembering one that is given for something else.

use guesswork_storage::{Player, Store};

use crate::i18n::{Lang, texts};
use crate::names::{comparable, seen_characters};

/// The most characters in a name, as a reader counts them.
pub const MAX_NAME: usize = 20;
/// One character can be any number of code points. This is room for twenty of an Indic script.
const MAX_CODE_POINTS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameError {
    Empty,
    TooLong,
    Taken,
}

/// Whether a tidied `name` may stand beside those of the `others`.
pub fn check(name: &str, others: &[Player]) -> Result<(), NameError> {
    if name.chars().count() > MAX_CODE_POINTS {
        return Err(NameError::TooLong);
    }
    match seen_characters(name).len() {
        0 => return Err(NameError::Empty),
        1..=MAX_NAME => {}
        _ => return Err(NameError::TooLong),
    }
    let wanted = comparable(name);
    // A player with no name has a label in each language.
    let mut labels = others.iter().flat_map(|other| Lang::ALL.map(|t| t.player_label(other)));
    if labels.any(|label| comparable(&label) == wanted) { Err(NameError::Taken) } else { Ok(()) }
}

/// Whether the store's player may take `name`.
pub fn check_for(store: &Store, name: &str) -> Result<(), NameError> {
    let mut others = store.players();
    others.retain(|other| other.folder() != store.folder());
    check(name, &others)
}

/// The player's name, or nothing, for a field to start with.
pub fn own_name(store: &Store) -> String {
    store.player().name.unwrap_or_default()
}

/// Gives `name` to a player who has none, unless they may not have it.
pub fn remember_name(store: &Store, name: &str) {
    if store.player().name.is_none() {
        take_name(store, name);
    }
}

/// Makes `name` the player's, unless they may not have it.
pub fn take_name(store: &Store, name: &str) {
    let player = store.player();
    if player.name.as_deref() != Some(name) && check_for(store, name).is_ok() {
        // If this fails, the name is only asked for again.
        let _ = store.rename_player(&player, name);
    }
}

texts! {
    player_name_too_long(most: usize) => "That name is too long: at most {most} characters.", "이름이 너무 길어요. {most}자까지 쓸 수 있어요.";
    player_name_taken => "That name is already taken. Try another, or add a number.",
        "이미 있는 이름이에요. 다른 이름을 쓰거나 숫자를 붙여 보세요.";
}

impl Lang {
    pub fn name_error(self, error: NameError) -> String {
        match error {
            NameError::Empty => self.name_needed().to_owned(),
            NameError::TooLong => self.player_name_too_long(MAX_NAME),
            NameError::Taken => self.player_name_taken().to_owned(),
        }
    }
}
