//! Finished rounds: one record for each id, so that each counts once.

use yew::platform::spawn_local;

use super::{load, read_records, report, save};
use crate::browser::{clock, records, storage};
use crate::formats::save::Saved;
use crate::player::round::{Moment, Round};

pub(super) const GAMES: &str = "game/";
const ASKED_TO_PERSIST: &str = "asked-to-persist";

pub(super) fn round_record(round: &Round) -> (String, String) {
    ([GAMES, &round.ticket().id].concat(), round.to_line())
}

/// Saves a round in its slot. One that has ended also joins the history.
pub fn save_round(key: &str, mut round: Round) {
    if round.outcome().is_some() {
        // Another tab, or this one a moment ago, may have recorded it already.
        let earlier = load::<Round>(key).filter(|saved| saved.ticket().id == round.ticket().id);
        let now = Moment { date: clock::today(), epoch_millis: clock::epoch_millis() };
        round.ticket_mut().ended.get_or_insert(earlier.and_then(|saved| saved.ticket().ended).unwrap_or(now));
        let (key, line) = round_record(&round);
        let recording = records::put(key, line);
        spawn_local(async {
            report(recording.await);
            // Firefox asks the player, who should not be asked after every game.
            if storage::get(ASKED_TO_PERSIST).is_none() && storage::set(ASKED_TO_PERSIST, "").is_ok() {
                storage::ask_to_persist().await;
            }
        });
    }
    save(key, &round);
}

/// The finished rounds whose ids start with `prefix`, in no particular order.
pub async fn rounds(prefix: &str) -> Vec<Round> {
    read_records(&[GAMES, prefix].concat()).await.unwrap_or_default()
}

pub async fn recorded(id: &str) -> Option<Round> {
    rounds(id).await.into_iter().find(|round| round.ticket().id == id)
}

/// Every finished round, in the order in which they ended.
pub async fn history() -> Vec<Round> {
    let mut rounds = rounds("").await;
    rounds.sort_unstable_by_key(|round| round.ticket().ended.map(|end| end.epoch_millis));
    rounds
}
