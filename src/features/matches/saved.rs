//! How matches are saved: this device's run and its board, and a record for each thing that has been learnt.

use guesswork_storage::{Merge, Record, Saved, Slot, Store};

use super::contest::{GAMES, Match, MatchNews, MatchResult, MatchRun};
use super::link::{is_fit_name, open, seal};
use crate::games::history::record_if_ended;
use crate::games::round::Round;
use crate::links::envelope::checksum;

impl Saved for MatchRun {
    const KIND: &'static str = "match";

    fn is_valid(&self) -> bool {
        is_fit_name(&self.name)
            && fits_a_link(&self.contest, &[])
            && self.games.len() <= GAMES
            && !(self.is_at_ending && self.games.is_empty())
            && self.games.iter().all(|game| game.outcome().is_some())
    }
}

impl Saved for MatchNews {
    const KIND: &'static str = "match-news";

    fn is_valid(&self) -> bool {
        fits_a_link(&self.contest, self.result.as_slice())
    }
}

/// Copies of one result may differ in what they tell, and each is kept.
impl Record for MatchNews {
    const MERGE: Merge<Self> = Merge::Union;

    fn record_id(&self) -> String {
        let whose = if self.own { "own" } else { "heard" };
        let token = seal(&self.contest, self.result.as_slice());
        format!("{}/{whose}-{:08x}", self.contest.id(), checksum(token.as_bytes()))
    }
}

/// A link's reader checks every rule of a match.
fn fits_a_link(contest: &Match, results: &[MatchResult]) -> bool {
    open(&seal(contest, results)).is_ok()
}

pub fn match_run_slot(match_id: &str) -> Slot<MatchRun> {
    Slot::new(match_id).on_save(|store, run: &MatchRun| {
        if run.is_finished() {
            store.save(&run.news());
        }
    })
}

/// A game counts in the history and in its match as it ends, whether or not the player goes on.
pub fn match_game_slot(match_id: &str) -> Slot<Round> {
    Slot::new(&format!("match-{match_id}")).on_save(|store, round| {
        record_if_ended(store, round);
        pass_on_ending(store, round);
    })
}

pub fn read_run(store: &Store, match_id: &str) -> Option<MatchRun> {
    Some(with_ending(store, store.read(&match_run_slot(match_id))?))
}

/// `run`, with any ending that its board holds. Earlier releases left that out until the player went on.
pub fn with_ending(store: &Store, mut run: MatchRun) -> MatchRun {
    if let Some(Round::BullsCows(round)) = store.read(&match_game_slot(&run.contest.id())) {
        run.take_ending(&round);
    }
    run
}

fn pass_on_ending(store: &Store, round: &Round) {
    let Round::BullsCows(round) = round else { return };
    if round.meta.ended.is_none() {
        return;
    }
    // A round's id must not give away the other secrets, so it does not name its match's slot.
    for mut run in store.read_every::<MatchRun>() {
        if run.has_on_board(round) {
            run.take_ending(round);
            store.update(&match_run_slot(&run.contest.id()), |_| Some(run));
        }
    }
}
