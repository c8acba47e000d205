//! The players of a device, and which of them a tab shows.
//!
//! A [`Store`] is one player's for its whole life, so nothing that began for one can land in another's data.
//! The page shows [`Store::current`], and asks for it again after each [`Change::Players`] and
//! [`Change::Erased`]. If it is then another handle, everything is mounted afresh with that one.

mod delete;
mod edit;
pub(crate) mod folder;
mod roster;

pub use edit::PlayerError;
pub(crate) use edit::free_colour;
pub(crate) use roster::{ROSTER, Roster};

use self::folder::{FIRST, is_deleted};
use crate::store::{Change, Store};

pub const MAX_PLAYERS: usize = 40;

/// The folder of a tab's player, among its own slots. Among the shared ones, that of the player last chosen.
const CHOSEN: &str = "player";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Only the device's first player, or one from a backup, can be without.
    pub name: Option<String>,
    /// Below [`MAX_PLAYERS`], and no other player's on this device. It is the lowest that was free.
    pub colour: usize,
    pub(crate) folder: String,
    /// Their own random id, and then those of the players from other devices who were merged into them.
    pub(crate) ids: Vec<String>,
    /// How often a name has been given, so that a backup can tell the later of two.
    pub(crate) namings: usize,
}

impl Player {
    /// It tells them from every other player that this device has had, as [`Store::folder`] does.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// Every id that they have had on any device. There is none until [`Store::player_id`] has made one.
    pub fn ids(&self) -> &[String] {
        &self.ids
    }
}

impl Store {
    /// Oldest first, and never none. It reads one slot, so a render may call it.
    pub fn players(&self) -> Vec<Player> {
        self.roster().players
    }

    /// The player whose handle this is.
    pub fn player(&self) -> Player {
        let listed = self.players().into_iter().find(|player| player.folder == self.folder());
        listed.unwrap_or_else(|| Player { folder: self.folder().to_owned(), ..Player::default() })
    }

    /// The handle of the player whom this tab shows.
    pub fn current(&self) -> Self {
        self.in_folder(&self.current_folder.borrow())
    }

    /// A handle for `player`, such as for their backup. The tab goes on showing whom it did.
    pub fn of(&self, player: &Player) -> Self {
        self.in_folder(&player.folder)
    }

    /// The handle of the player who owns what earlier releases stored. They may have been deleted.
    pub fn first(&self) -> Self {
        self.in_folder(FIRST)
    }

    /// Whether this handle's player has gone. Nothing is then written through it.
    pub fn is_deleted(&self) -> bool {
        is_deleted(self.slot_backend(), self.folder())
    }

    /// Makes `player` this tab's, and the one on whom a new tab opens. Other tabs keep their own.
    pub fn switch_to(&self, player: &Player) -> Self {
        // If this fails, a new tab opens on another player, and its header says so.
        let _ = self.slot_backend().set(CHOSEN, Some(&player.folder));
        self.current_folder.replace(player.folder.clone());
        // The preparation may have work to do for this player.
        self.is_prepared.set(false);
        self.follow_players();
        self.remember_current();
        self.current()
    }

    pub(crate) fn roster(&self) -> Roster {
        Roster::parse(&self.slots.get(ROSTER).unwrap_or_default())
    }

    /// The player whom this tab had before a reload, or else the one last chosen, or else the oldest.
    pub(crate) fn choose_current(&self) {
        let mut chosen = self.players().swap_remove(0).folder;
        for slots in [self.slot_backend(), &*self.tab_slots] {
            if let Ok(Some(folder)) = slots.get(CHOSEN)
                && !is_deleted(self.slot_backend(), &folder)
            {
                chosen = folder;
            }
        }
        self.current_folder.replace(chosen);
    }

    /// Call it when the roster may have changed. A tab whose player has gone moves to another.
    pub(crate) fn follow_players(&self) {
        if self.current().is_deleted() {
            self.choose_current();
        }
        self.remove_own_lines_of_deleted();
        self.tell_listeners(Change::Players);
    }

    pub(crate) fn remember_current(&self) {
        // If this fails, a reload opens as a new tab would.
        let _ = self.tab_slots.set(CHOSEN, Some(&self.current_folder.borrow()));
    }
}
