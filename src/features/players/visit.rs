//! Whose visit to an address this is: when to ask, and which screens a change of player must leave.

use guesswork_storage::{Player, Store};

use crate::platform::page;
use crate::routes::Route;

/// Whether `route` is a link that someone sends to be played. Its screen stores what the link holds.
pub fn is_sent(route: &Route) -> bool {
    matches!(
        route,
        Route::ChallengeLink(_)
            | Route::DuelLink(_)
            | Route::SharedList(_)
            | Route::Homework(_)
            | Route::Match(_)
    )
}

/// Whether its screen stores what the link holds, such as names and marks, and so would undo an erase.
pub fn stores_its_link(route: &Route) -> bool {
    is_sent(route) || matches!(route, Route::Result(_))
}

/// An address, as it stands to the tab's player.
pub struct Visit<'a> {
    pub route: &'a Route,
    /// How many the device has.
    pub players: usize,
    /// Whether this place in the tab's history is known to be that player's.
    pub is_claimed: bool,
}

impl<'a> Visit<'a> {
    /// That of the store's player to `route`, which is the page's address.
    pub fn here(store: &Store, route: &'a Route) -> Self {
        Self { route, players: store.players().len(), is_claimed: page::claimant() == store.folder() }
    }

    pub fn must_ask(&self) -> bool {
        is_sent(self.route) && self.players > 1 && !self.is_claimed
    }

    /// Whether a tab that has just changed its player must go to the selector.
    pub fn must_leave(&self) -> bool {
        match self.route {
            // These show what the last player had saved.
            Route::SavedList(_) | Route::Teams(_) | Route::Paper(_) | Route::Recorded(_) => true,
            Route::Reply(_) | Route::Rival(_) => true,
            // Its player has been deleted, and the one who is left would not be asked.
            route => is_sent(route) && self.players == 1,
        }
    }
}

/// Makes `player` this tab's, and gives them the address that is open.
pub fn hand_over(store: &Store, player: &Player) {
    page::claim(player.folder());
    store.switch_to(player);
}
