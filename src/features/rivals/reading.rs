//! Reading a player's duels from the store, and keeping a letter in it.

use std::rc::Rc;

use guesswork_storage::{Record, StorageError, Store};
use yew::prelude::*;

use super::duel::{Duel, duels};
use super::letter::{Letter, Side};
use super::saved::KeptLetter;
use crate::games::attempt::Board;
use crate::games::challenge::{self, ChallengeId};
use crate::games::history::{self, counted_slot};
use crate::games::now;
use crate::games::round::{Moment, Round};
use crate::platform::clock;
use crate::widgets::hooks::{Stored, use_loaded, use_records};

/// How many milliseconds a link waits for the database.
const LONGEST_WAIT: i32 = 3_000;

/// What the database holds of a player's duels. Even one duel needs the others, to number a namesake.
#[derive(Default, PartialEq)]
pub struct Correspondence {
    letters: Vec<KeptLetter>,
    /// The finished games that came from links.
    games: Vec<Round>,
    /// Whether the letter that it was read for answers a result that this player shared.
    answers_own_result: bool,
}

impl Correspondence {
    pub async fn read(store: &Store) -> Result<Self, StorageError> {
        let letters: Vec<KeptLetter> = store.all().await?;
        let games =
            if letters.is_empty() { Vec::new() } else { store.search(ChallengeId::PREFIX, "").await? };
        Ok(Self { letters, games, answers_own_result: false })
    }

    /// As [`read`](Self::read), with what it takes to place `letter` if its duel is new.
    pub async fn read_for(store: &Store, letter: &Letter) -> Result<Self, StorageError> {
        let mut found = Self::read(store).await?;
        if found.letters.iter().all(|kept| kept.letter.duel != letter.duel) {
            // The secret may have been played before the player said that the letter was theirs.
            if let Some(dealt) = letter.dealt() {
                found.games.extend(store.find(dealt.id()).await?);
            }
            found.answers_own_result = answers_own_result(store, letter).await?;
        }
        Ok(found)
    }

    /// A game that has just ended is in its slot before the database says so.
    pub fn find_round(&self, store: &Store, id: &str) -> Option<Round> {
        self.games.iter().find(|round| round.id() == id).cloned().or_else(|| store.read(&counted_slot(id)))
    }

    pub fn duels(&self, store: &Store) -> Vec<Duel> {
        duels(self.letters.clone(), &|id| self.find_round(store, id))
    }

    /// The player's side in the duel of `letter`. `None` if it is other people's, or theirs in another browser.
    pub fn side_in(&self, store: &Store, letter: &Letter) -> Option<Side> {
        if let Some(kept) = self.letters.iter().find(|kept| kept.letter.duel == letter.duel) {
            return Some(kept.side);
        }
        if self.answers_own_result {
            return Some(Side::Host);
        }
        [Side::Guest, Side::Host]
            .into_iter()
            .find(|&side| letter.tag_of(side).is_some_and(|tag| tag.is_own(store)))
    }

    /// The duel of `letter`, which counts whether it has been kept or not.
    pub fn duel_with(&self, store: &Store, letter: &Letter, side: Side, now: Moment) -> Duel {
        let arrived = self.as_kept(letter, side, now);
        let mut letters = self.letters.clone();
        letters.retain(|kept| kept.letter.duel != letter.duel || kept.record_id() != arrived.record_id());
        letters.push(arrived);
        let mut duels = duels(letters, &|id| self.find_round(store, id));
        duels.retain(|duel| duel.id == letter.duel);
        duels.swap_remove(0)
    }

    /// A letter that comes again keeps its first time, and so its place among the others.
    pub fn as_kept(&self, letter: &Letter, side: Side, now: Moment) -> KeptLetter {
        let mut arrived = KeptLetter { letter: letter.clone(), side, at: now };
        let id = arrived.record_id();
        if let Some(earlier) = self.letters.iter().find(|kept| kept.record_id() == id) {
            arrived.at = earlier.at;
        }
        arrived
    }

    /// Whether the player set the challenge `id`, as a duel's first secret or a later one.
    pub fn has_set(&self, id: ChallengeId) -> bool {
        self.letters.iter().any(|kept| {
            let set_first = kept.side == Side::Host && kept.letter.duel.began_with(id);
            let set_here =
                kept.is_own() && kept.letter.dealt().is_some_and(|round| round.id() == id.to_string());
            set_first || set_here
        })
    }
}

/// A shared result's link does not say who sent it, but its sender's history has the game.
async fn answers_own_result(store: &Store, letter: &Letter) -> Result<bool, StorageError> {
    let secret = match &letter.attempt.board {
        _ if letter.host.is_some() || letter.sender == Side::Host => return Ok(false),
        Some(Board::Number(game)) => game.secret().to_string(),
        Some(Board::Word { word, .. }) => word.to_string(),
        None => return Ok(false),
    };
    let played = history::with_secret(store, &secret).await?;
    Ok(played.iter().any(|round| challenge::was_shared_with(round, letter.duel.salt)))
}

/// Keeps a letter that the player has just made.
pub fn keep_own(store: &Store, letter: Letter) {
    store.save(&KeptLetter { side: letter.sender, letter, at: now() });
    store.ask_to_persist();
}

#[hook]
pub fn use_all_letters() -> Stored<Correspondence> {
    use_records(async |store| Correspondence::read(store).await)
}

/// `None` until the database has answered. If it fails or is slow, a letter is enough to play on from.
#[hook]
pub fn use_correspondence_for(letter: Option<Letter>) -> Option<Rc<Correspondence>> {
    let found = use_records(async move |store| match &letter {
        Some(letter) => Correspondence::read_for(store, letter).await,
        None => Ok(Correspondence::default()),
    });
    let has_waited = use_loaded(0, clock::wait(LONGEST_WAIT)).is_some();
    match found {
        Stored::Waiting if !has_waited => None,
        Stored::Waiting | Stored::Failed(_) => Some(Rc::default()),
        Stored::Ready(found) => Some(found),
    }
}
