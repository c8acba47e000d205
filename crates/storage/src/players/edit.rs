//! Adding and naming players. No board needs this, so call it only from what loads later.

use super::folder::{ADDED, LANGUAGE};
use super::{MAX_PLAYERS, Player, ROSTER, Roster};
use crate::backend::{StorageError, Stored};
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerError {
    /// The device has [`MAX_PLAYERS`] already.
    TooMany,
    /// A device always has a player. Erasing everything is the way to be rid of the last.
    OnlyPlayer,
    /// Storage is full, blocked or not answering, or another tab has just deleted the player.
    Storage,
}

impl From<StorageError> for PlayerError {
    fn from(_: StorageError) -> Self {
        Self::Storage
    }
}

impl Store {
    /// Adds a player, who starts with this one's language and nothing else. The tab goes on showing whom it
    /// did, until [`switch_to`](Self::switch_to). The caller has cleaned `name`, and refused one that is empty,
    /// long or taken.
    pub fn add_player(&self, name: &str) -> Result<Player, PlayerError> {
        let mut roster = self.roster_to_edit()?;
        if roster.players.len() >= MAX_PLAYERS {
            return Err(PlayerError::TooMany);
        }
        let mut player = Player {
            folder: self.new_folder(),
            ids: vec![self.host.random_id()],
            colour: free_colour(&roster.players),
            ..Player::default()
        };
        give_name(&mut player, name);
        roster.players.push(player.clone());
        self.write_roster(&roster)?;
        if let Some(language) = self.slots.get(&self.locate(LANGUAGE)) {
            self.warn_if_unsaved(self.slots.set(&self.of(&player).locate(LANGUAGE), Some(&language)));
        }
        self.follow_players();
        Ok(player)
    }

    /// Gives `player` their first name, or another. If it cannot be saved it is kept for the visit, with the
    /// usual warning, so that a match or a homework can go on.
    pub fn rename_player(&self, player: &Player, name: &str) -> Result<(), PlayerError> {
        let mut roster = self.roster_to_edit()?;
        let listed = roster.players.iter_mut().find(|listed| listed.folder == player.folder);
        give_name(listed.ok_or(PlayerError::Storage)?, name);
        self.write_roster_or_keep(&roster);
        self.follow_players();
        Ok(())
    }

    /// The random id of this handle's player, which goes along in a backup. Someone who plays alone gets
    /// theirs at the first call, so a render must not make it.
    pub fn player_id(&self) -> Stored<String> {
        let player = self.identified_players()?.into_iter().find(|player| player.folder == self.folder());
        Ok(player.ok_or(StorageError)?.ids.swap_remove(0))
    }

    /// Every player, each with an id that stays theirs.
    pub(crate) fn identified_players(&self) -> Stored<Vec<Player>> {
        let roster = self.roster_to_edit()?;
        if roster != self.roster() {
            self.write_roster_or_keep(&roster);
        }
        Ok(roster.players)
    }

    /// Every player in it has an id. It fails where the stored one could be written over unseen.
    pub(crate) fn roster_to_edit(&self) -> Stored<Roster> {
        if self.slot_backend().get(ROSTER).is_err() && !self.slot_backend().is_absent() {
            return Err(StorageError);
        }
        let mut roster = self.roster();
        for player in &mut roster.players {
            if player.ids.is_empty() {
                player.ids.push(self.host.random_id());
            }
        }
        Ok(roster)
    }

    /// After an error the roster is as it was.
    pub(crate) fn write_roster(&self, roster: &Roster) -> Stored<()> {
        let before = self.slots.get(ROSTER);
        let text = roster.to_text();
        // What is then stored tells: a later release's roster is left as it is, with no error.
        let _ = self.slots.set(ROSTER, Some(&text));
        if self.slot_backend().get(ROSTER) == Ok(Some(text)) {
            return Ok(());
        }
        let _ = self.slots.set(ROSTER, before.as_deref());
        Err(StorageError)
    }

    pub(crate) fn write_roster_or_keep(&self, roster: &Roster) {
        self.warn_if_unsaved(self.slots.set(ROSTER, Some(&roster.to_text())));
    }

    pub(crate) fn new_folder(&self) -> String {
        format!("{ADDED}{}", self.host.random_id())
    }
}

fn give_name(player: &mut Player, name: &str) {
    // These part the roster's fields and lines.
    let name = name.replace(['\t', '\n'], " ");
    if player.name.as_ref() != Some(&name) {
        player.name = Some(name);
        player.namings = player.namings.saturating_add(1);
    }
}

pub fn free_colour(players: &[Player]) -> usize {
    (0..MAX_PLAYERS).find(|&colour| players.iter().all(|player| player.colour != colour)).unwrap_or_default()
}
