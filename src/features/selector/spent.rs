//! Which slots have served their purpose. Each daily, puzzle, challenge and match has its own, so they would pile up.

use guesswork_storage::{SpentSlot, Store};

use crate::features::matches::contest::MatchRun;
use crate::features::matches::saved::{match_game_slot, match_run_slot};
use crate::features::puzzles::attempt::PuzzleAttempt;
use crate::features::puzzles::saved::attempt_slot;
use crate::games::history::counted_slot;
use crate::games::round::{Moment, Round};
use crate::links::puzzle_name::PuzzleName;

/// For this long an ending shows at once, and whatever the database does.
const DAYS_KEPT: u64 = 7;
const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

/// `now` is in Unix milliseconds.
pub async fn empty_spent_slots(store: Store, now: u64) {
    // If this fails, they wait for the next visit.
    let _ = store.empty_spent(spent_slots(&store, now)).await;
}

fn spent_slots(store: &Store, now: u64) -> Vec<SpentSlot> {
    let is_long_ago = |millis: u64| now.saturating_sub(millis) > DAYS_KEPT * DAY_MILLIS;
    let is_old = |end: Moment| is_long_ago(end.epoch_millis);
    let mut spent = Vec::new();
    for round in store.read_every::<Round>() {
        // Only a daily and a challenge are in the slot of their own id.
        if round.meta().ended.is_some_and(is_old) {
            spent.extend(store.spent_slot(&counted_slot(round.id()), &round));
        }
    }
    for attempt in store.read_every::<PuzzleAttempt>() {
        if let Some(result) = &attempt.result
            && (attempt.finished || matches!(attempt.name, PuzzleName::Daily(_)))
            && is_old(result.answered)
        {
            spent.extend(store.spent_slot(&attempt_slot(&attempt.name), result));
        }
    }
    for run in store.read_every::<MatchRun>() {
        if run.is_finished() && is_long_ago(run.last_played) {
            let id = run.contest.id();
            let news = run.news();
            spent.extend(store.spent_slot(&match_game_slot(&id), &news));
            spent.extend(store.spent_slot(&match_run_slot(&id), &news));
        }
    }
    spent
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Rules;
    use guesswork::solver::puzzle::Grade;
    use guesswork_storage::memory::{Device, finish};
    use guesswork_storage::{Slot, Store};

    use super::*;
    use crate::features::matches::contest::{GAMES, Match, MatchNews};
    use crate::features::puzzles::attempt::{FirstAnswer, PuzzleResult};
    use crate::game_kind::Kind;
    use crate::games::history::free_game_slot;
    use crate::games::round::Origin;
    use crate::test_rounds::{code, date, ended, meta, number};

    const DAY: &str = "2026-03-02";

    fn won(id: &str, origin: Origin) -> Round {
        number(ended(meta(id, origin), DAY, 0), Rules::default(), "1234 1234")
    }

    fn put(store: &Store, round: Round) {
        store.update(&counted_slot(round.id()), |_| Some(round));
    }

    fn answered(name: PuzzleName) -> PuzzleAttempt {
        let result = PuzzleResult {
            name: name.clone(),
            grade: Grade::ALL[0],
            on_ladder: false,
            verdict: FirstAnswer::Solved,
            answered: Moment { date: date(DAY), epoch_millis: 0 },
            begun_late: false,
        };
        PuzzleAttempt { result: Some(result), finished: true, ..PuzzleAttempt::new(name) }
    }

    fn answer_daily_puzzle(store: &Store) {
        let attempt = answered(PuzzleName::Daily(date(DAY)));
        store.update(&attempt_slot(&attempt.name), |_| Some(attempt));
    }

    fn play_match(store: &Store, salt: u32, games: usize) {
        let contest = Match { salt, rules: Rules::default(), secrets: [code("1234"); GAMES] };
        let mut run = MatchRun::new(contest.clone(), [0; 3], "Mina".into(), 0);
        for place in 0..games {
            let mut round = contest.round(place).unwrap();
            round.game.give_up();
            round.meta = ended(round.meta, DAY, 0);
            run.games.push(round.game.clone());
            store.update(&match_game_slot(&contest.id()), |_| Some(Round::BullsCows(round)));
        }
        store.update(&match_run_slot(&contest.id()), |_| Some(run));
    }

    /// How many rounds, puzzles and matches are in slots after a visit so many days later.
    fn left_after(store: &Store, days: u64) -> [usize; 3] {
        finish(empty_spent_slots(store.clone(), days * DAY_MILLIS));
        [
            store.read_every::<Round>().len(),
            store.read_every::<PuzzleAttempt>().len(),
            store.read_every::<MatchRun>().len(),
        ]
    }

    #[test]
    fn what_has_ended_leaves_its_slot_after_a_week_and_keeps_its_record() {
        let device = Device::default();
        let store = device.open_tab().store;
        let daily = Origin::Daily { date: date(DAY), on_time: true };
        put(&store, won(&Kind::BullsCows.daily_id(date(DAY)), daily));
        put(&store, won("link-1", Origin::Challenge));
        answer_daily_puzzle(&store);
        play_match(&store, 1, GAMES);
        device.settle();

        assert_eq!(left_after(&store, 7), [3, 1, 1]);
        assert_eq!(left_after(&store, 8), [0, 0, 0]);
        assert_eq!(finish(store.all::<Round>()).unwrap().len(), 2 + GAMES);
        assert_eq!(finish(store.all::<PuzzleResult>()).unwrap().len(), 1);
        assert!(finish(store.all::<MatchNews>()).unwrap()[0].own);
    }

    #[test]
    fn a_numbered_puzzle_leaves_its_slot_only_once_it_is_finished() {
        for (finished, left) in [(false, 1), (true, 0)] {
            let device = Device::default();
            let store = device.open_tab().store;
            let attempt = answered(PuzzleName::Numbered(Grade::ALL[0], 1));
            store.update(&attempt_slot(&attempt.name), |_| Some(PuzzleAttempt { finished, ..attempt }));
            device.settle();
            assert_eq!(left_after(&store, 8), [0, left, 0]);
        }
    }

    #[test]
    fn what_is_unfinished_unrecorded_or_a_free_game_stays() {
        let device = Device::default();
        let store = device.open_tab().store;
        put(&store, number(meta("link-1", Origin::Challenge), Rules::default(), "1234 5678"));
        store.update(&Slot::new("link-2"), |_| Some(won("link-2", Origin::Challenge)));
        store.update(&free_game_slot(Kind::BullsCows), |_| Some(won("free", Origin::Free)));
        play_match(&store, 1, GAMES - 1);
        device.settle();

        assert_eq!(left_after(&store, 100), [4, 0, 1]);
    }
}
