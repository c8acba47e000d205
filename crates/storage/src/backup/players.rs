//! The players in a backup, and which of a device's players each of them is.

use serde::{Deserialize, Serialize};

use super::IsSameName;
use crate::line::Saved;
use crate::players::{MAX_PLAYERS, Player, free_colour};

/// No name that the page accepts is near it, and no id that it draws.
const MAX_FIELD_BYTES: usize = 400;

/// A backup's first line. An earlier release's backup has none.
#[derive(Serialize, Deserialize)]
pub struct Cast {
    /// Oldest first.
    pub(super) players: Vec<Profile>,
}

/// The lines that follow are those of the player at this place in the [`Cast`]. Before any, they are the first's.
#[derive(Serialize, Deserialize)]
pub(super) struct Section {
    pub place: usize,
}

/// A player, without the folder that they have on one device.
#[derive(Serialize, Deserialize)]
pub(super) struct Profile {
    ids: Vec<String>,
    name: Option<String>,
    colour: usize,
    namings: usize,
}

impl Saved for Cast {
    const KIND: &'static str = "players";

    fn is_valid(&self) -> bool {
        let fits_roster =
            |field: &String| (1..=MAX_FIELD_BYTES).contains(&field.len()) && !field.contains(['\t', '\n']);
        let is_valid = |player: &Profile| {
            !player.ids.is_empty() && player.ids.iter().chain(&player.name).all(fits_roster)
        };
        !self.players.is_empty() && self.players.iter().all(is_valid)
    }
}

impl Saved for Section {
    const KIND: &'static str = "player";
}

impl Profile {
    pub fn of(player: &Player) -> Self {
        let Player { ids, name, colour, namings, .. } = player.clone();
        Self { ids, name, colour, namings }
    }
}

/// The device would have more than [`MAX_PLAYERS`].
pub(super) struct TooMany {
    pub players: usize,
}

/// Merges `arriving` into `players`, each of whom has an id, and gives the place there of each who arrived.
pub(super) fn merge(
    players: &mut Vec<Player>,
    arriving: &[Profile],
    is_same_name: IsSameName,
    new_folder: impl Fn() -> String,
) -> Result<Vec<usize>, TooMany> {
    let matches = find_matches(players, arriving, is_same_name);
    let total = players.len() + matches.iter().filter(|found| found.is_none()).count();
    if total > MAX_PLAYERS {
        return Err(TooMany { players: total });
    }

    let mut places = Vec::new();
    for (profile, found) in arriving.iter().zip(matches) {
        let place = found.unwrap_or(players.len());
        if found.is_none() {
            let colour = colour_among(players, profile.colour);
            players.push(Player { folder: new_folder(), colour, ..Player::default() });
        }
        // With every id, a later backup finds them whichever way it goes.
        for id in &profile.ids {
            if !players[place].ids.contains(id) {
                players[place].ids.push(id.clone());
            }
        }
        places.push(place);
    }
    take_later_names(players, arriving, &places, is_same_name);
    Ok(places)
}

/// The player of a device that holds nothing becomes the backup's first, and so keeps only their folder.
pub(super) fn stand_in_for(player: &mut Player, profile: &Profile) {
    player.ids.clone_from(&profile.ids);
    player.colour = colour_among(&[], profile.colour);
}

/// For each who arrives, the place of the same person among `players`. No two get the same one.
fn find_matches(players: &[Player], arriving: &[Profile], is_same_name: IsSameName) -> Vec<Option<usize>> {
    if let ([only], [profile]) = (players, arriving)
        && !have_different_names(only, profile, is_same_name)
    {
        return vec![Some(0)];
    }
    let has_same_id = |player: &Player, profile: &Profile| player.ids.first() == profile.ids.first();
    let shares_an_id =
        |player: &Player, profile: &Profile| player.ids.iter().any(|id| profile.ids.contains(id));
    let mut matches = vec![None; arriving.len()];
    for is_same in [has_same_id, shares_an_id] {
        for (index, profile) in arriving.iter().enumerate() {
            if matches[index].is_none() {
                matches[index] = (0..players.len())
                    .find(|&place| is_same(&players[place], profile) && !matches.contains(&Some(place)));
            }
        }
    }
    matches
}

fn have_different_names(player: &Player, profile: &Profile, is_same_name: IsSameName) -> bool {
    match (&player.name, &profile.name) {
        (Some(here), Some(arriving)) => !is_same_name(here, arriving),
        _ => false,
    }
}

fn colour_among(players: &[Player], wanted: usize) -> usize {
    let is_free = wanted < MAX_PLAYERS && players.iter().all(|player| player.colour != wanted);
    if is_free { wanted } else { free_colour(players) }
}

/// The name that has been changed more often stands.
fn take_later_names(
    players: &mut [Player],
    arriving: &[Profile],
    places: &[usize],
    is_same_name: IsSameName,
) {
    // The old names all go first, since one player may have taken another's.
    for (profile, &place) in arriving.iter().zip(places) {
        if profile.name.is_some() && profile.namings > players[place].namings {
            players[place].name = None;
        }
    }
    for (profile, &place) in arriving.iter().zip(places) {
        if let Some(name) = &profile.name
            && players[place].name.is_none()
        {
            players[place].name = Some(free_name(players, name, is_same_name));
            players[place].namings = profile.namings;
        }
    }
}

/// `wanted`, or `wanted (2)` for a second person of that name.
fn free_name(players: &[Player], wanted: &str, is_same_name: IsSameName) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while players.iter().filter_map(|player| player.name.as_ref()).any(|taken| is_same_name(taken, &name)) {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    name
}
