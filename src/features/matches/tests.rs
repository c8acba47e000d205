//! Playing a match, its standings and its link.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Game, Length, Rules, TurnLimit};
use guesswork::solver::puzzle::Grade;
use guesswork_generators::{mutated, seeded};
use guesswork_storage::memory::{Device, finish};
use guesswork_storage::{Reducer, Saved};
use proptest::prelude::*;

use super::contest::{Match, MatchNews, MatchResult, MatchRun, standings};
use super::link::{is_fit_name, open, room_for, seal};
use super::namesakes::distinct_names;
use super::saved::{match_game_slot, match_run_slot, read_run};
use super::stage::{Stage, overview};
use super::state::{Action, State};
use crate::features::doors::under_way::latest_match;
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use crate::games::round::{Moment, Round};
use crate::i18n::Lang;
use crate::links::envelope;
use crate::links::puzzle_name::PuzzleName;
use crate::test_rounds::{after, date};
use crate::upgrade::tests::samples::{self, assert_holds};
use crate::words::shuffle::shuffle;

fn contest() -> Match {
    let rules = Rules::default();
    Match {
        salt: 7,
        rules,
        secrets: ["0123", "4567", "8901", "2345", "6789"].map(|text| rules.parse(text).unwrap()),
    }
}

fn moment(epoch_millis: u64) -> Moment {
    Moment { date: date("2026-02-02"), epoch_millis }
}

/// Each game is won at the guess that `costs` names, or given up at once for 0. Each takes ten seconds, after a pause.
fn run(player: u8, name: &str, costs: &[usize]) -> MatchRun {
    let mut state = State::new(None);
    state.apply(Action::Join(MatchRun::new(contest(), [0, 0, player], name.into(), 0)));
    let wrong = contest().rules.parse("9753").unwrap();
    for (place, &cost) in costs.iter().enumerate() {
        let mut round = contest().round(place).unwrap();
        for turn in 1..=cost {
            let guess = if turn == cost { round.game.secret() } else { wrong };
            // Guesses after the tenth are refused.
            let _ = round.game.guess(guess);
        }
        round.game.give_up();
        let dealt = place as u64 * 60_000;
        round.meta.ended = Some(moment(dealt + 10_000));
        state.apply(Action::Viewed { millis: 10_000, now: dealt + 10_000 });
        // Next is tapped twice, and must count once.
        let next = Action::Next { finished: Round::BullsCows(round), now: dealt + 60_000 };
        state.apply(next.clone());
        state.apply(next);
    }
    let mut run = state.run.unwrap();
    if run.is_finished() {
        run.skill = Some(271);
    }
    run
}

fn result(player: u8, name: &str, costs: [usize; 5]) -> MatchResult {
    run(player, name, &costs).result().unwrap()
}

#[test]
fn a_loss_costs_eleven_and_the_clock_stops_between_games() {
    let result = result(1, "민아", [4, 0, 12, 1, 10]);
    assert_eq!((result.costs, result.total(), result.seconds), ([4, 11, 11, 1, 10], 37, 50));
}

fn given_up(place: usize, epoch_millis: u64) -> Round {
    let mut round = contest().round(place).unwrap();
    round.game.give_up();
    round.meta.ended = Some(moment(epoch_millis));
    Round::BullsCows(round)
}

fn viewed(from: u64, to: u64) -> Action {
    Action::Viewed { millis: to - from, now: to }
}

/// What the first game costs, in seconds.
fn time_of(views: impl IntoIterator<Item = Action>, ended: u64) -> u16 {
    let played = after(State::new(Some(run(1, "민아", &[]))), views);
    after(played, [Action::Next { finished: given_up(0, ended), now: ended }]).run.unwrap().seconds
}

#[test]
fn only_time_in_view_counts() {
    let later = 9 * 60 * 60 * 1000;
    assert_eq!(time_of([viewed(0, 3000), viewed(later, later + 4000)], later + 4000), 7);
}

#[test]
fn the_time_since_the_last_tick_counts_and_no_more() {
    assert_eq!(time_of([], 300), 1);
    assert_eq!(time_of([viewed(0, 2500)], 2900), 3);
    assert_eq!(time_of([viewed(0, 2500)], 3100), 4);
    assert_eq!(time_of([viewed(0, 2000)], 60_000), 3);
}

#[test]
fn two_tabs_in_view_count_each_second_once() {
    let views =
        [viewed(0, 1000), viewed(400, 1400), viewed(1000, 2000), viewed(1400, 2400), viewed(2000, 3000)];
    assert_eq!(time_of(views, 3000), 3);
    assert_eq!(time_of([viewed(0, 3000), viewed(0, 1000), viewed(1000, 3000)], 3000), 3);
}

#[test]
fn a_run_from_a_device_whose_clock_was_ahead_goes_on_counting() {
    let ahead = MatchRun { last_played: 99_000, ..run(1, "민아", &[]) };
    let state = after(State::new(Some(ahead)), [Action::Resume { now: 0 }, viewed(0, 1000)]);
    assert_eq!(state.run.unwrap().millis_in_view, 1000);
}

#[test]
fn a_game_counts_as_it_ends_and_stays_on_the_board_with_the_clock_stopped() {
    let store = Device::default().open_tab().store;
    let id = contest().id();
    store.update(&match_run_slot(&id), |_| Some(run(1, "민아", &[4])));
    store.update(&match_game_slot(&id), |_| Some(given_up(1, 60_500)));
    let ended = store.read(&match_run_slot(&id)).unwrap();
    assert_eq!((ended.games.len(), ended.place_on_board(), ended.seconds), (2, 1, 11));

    let next = Action::Next { finished: given_up(1, 60_500), now: 90_000 };
    let moved_on = after(State::new(Some(ended)), [viewed(60_000, 80_000), next]).run.unwrap();
    assert_eq!((moved_on.games.len(), moved_on.place_on_board(), moved_on.millis_in_view), (2, 2, 0));
}

#[test]
fn leaving_after_the_last_game_finishes_the_match() {
    let device = Device::default();
    let store = device.open_tab().store;
    let id = contest().id();
    store.update(&match_run_slot(&id), |_| Some(run(1, "민아", &[4; 4])));
    store.update(&match_game_slot(&id), |_| Some(given_up(4, 250_000)));
    device.settle();
    assert!(!store.read(&match_run_slot(&id)).unwrap().is_under_way(250_000));
    let news = finish(store.all::<MatchNews>()).unwrap();
    assert_eq!(news[0].result.as_ref().unwrap().costs, [4, 4, 4, 4, 11]);
}

#[test]
fn a_last_game_that_an_earlier_release_left_on_the_board_is_counted() {
    let store = Device::default().open_tab().store;
    let id = contest().id();
    store.replace(&match_run_slot(&id), &run(1, "민아", &[4; 4])).unwrap();
    store.replace(&match_game_slot(&id), &given_up(4, 250_000)).unwrap();
    assert!(read_run(&store, &id).unwrap().is_finished());
    assert_eq!(latest_match(&store, 0), None);
}

#[test]
fn only_the_maker_of_a_match_is_asked_to_invite() {
    let heard = MatchNews::of_match(contest(), 0);
    let made = MatchNews { own: true, ..heard.clone() };
    assert_eq!(overview(None, &[heard.clone(), made], &[]).stage, Stage::Hosting);
    assert_eq!(overview(None, &[heard], &[]).stage, Stage::NotJoined);
}

#[test]
fn namesakes_are_numbered_whatever_their_places() {
    let mut table = [result(9, "Mina", [3; 5]), result(5, "준", [4; 5]), result(2, "mina", [5; 5])];
    assert_eq!(distinct_names(&table), ["Mina #2", "준", "mina #1"]);
    table.reverse();
    assert_eq!(distinct_names(&table), ["mina #1", "준", "Mina #2"]);
}

#[test]
fn a_match_has_one_name_in_each_language() {
    let names = |salt| Lang::ALL.map(|t| t.match_name(&Match { salt, ..contest() }));
    assert_eq!(names(0), ["Bear Cup 1", "곰 대회 1"]);
    assert_eq!(names(81 * 16 + 8), ["Otter Cup 82", "수달 대회 82"]);
    assert_eq!(names(99 * 16 - 1), ["Whale Cup 99", "고래 대회 99"]);
}

#[test]
fn the_skill_figure_is_the_total_without_the_luck_and_needs_all_five_games() {
    let skill = |costs: &[usize], luck| {
        let state = after(State::new(Some(run(1, "민아", costs))), [Action::Reviewed { luck }]);
        state.run.unwrap().skill
    };
    assert_eq!(skill(&[4; 5], -6.26), Some(263));
    assert_eq!(skill(&[1; 5], 5.0), Some(1));
    assert_eq!(skill(&[4; 4], -6.26), None);
}

#[test]
fn a_player_joins_plays_and_then_has_a_place_among_the_links_results() {
    let linked = [result(2, "준", [3; 5])];
    let begun = run(1, "민아", &[4]);
    let finished = run(1, "민아", &[4; 5]);
    assert_eq!(overview(None, &[], &linked).stage, Stage::NotJoined);
    assert_eq!(overview(Some(&begun), &[], &linked).stage, Stage::Playing(&begun));
    assert_eq!(overview(Some(&finished), &[], &linked).stage, Stage::Finished { own: 1 });
}

#[test]
fn an_own_result_from_a_backup_ends_a_match_that_was_begun_here() {
    let imported = MatchNews { own: true, ..MatchNews::of_result(contest(), result(1, "민아", [4; 5])) };
    let begun = run(2, "민아", &[4]);
    assert_eq!(overview(Some(&begun), &[imported], &[]).stage, Stage::Finished { own: 0 });
}

#[test]
fn twenty_players_with_ten_syllables_each_fit_in_a_thousand_characters() {
    let address = "https://a-rather-long-name.github.io/a-rather-long-repository-name/#/match/";
    for players in 1..=20 {
        let results: Vec<_> =
            (0..players).map(|player| result(player, "가나다라마바사아자차", [10; 5])).collect();
        let token = seal(&contest(), &results);
        assert!(address.len() + token.len() < 1000, "{players}: {}", token.len());
        let (_, opened) = open(&token).unwrap();
        assert!(
            opened.iter().zip(&results).all(|(one, other)| one.is_same(other))
                && opened.len() == results.len()
        );
        assert!(players > 15 || opened[0] == results[0], "the sender's moves, among {players}");
    }
}

#[test]
fn a_link_holds_any_players_name_whole() {
    for name in ["Александра".to_owned(), "가".repeat(20), "👩🏽\u{200d}🏫".repeat(20) + " (40)"]
    {
        let results = vec![result(1, &name, [4; 5])];
        assert_eq!(open(&seal(&contest(), &results)), Ok((contest(), results)));
    }
    assert!(!is_fit_name("") && !is_fit_name(&"a".repeat(401)));
}

#[test]
fn a_link_drops_the_last_results_before_it_is_too_long_to_open() {
    for (name, held) in [("가".repeat(20), 100), ("Ж".repeat(20), 65)] {
        let results: Vec<_> = (0..101).map(|player| result(player, &name, [4; 5])).collect();
        assert_eq!(room_for(&contest(), &results), held);
        assert_eq!(open(&seal(&contest(), &results)).unwrap().1.len(), held);
    }
}

#[test]
fn results_merge_in_any_order_and_any_number_of_times() {
    let slower = MatchResult { seconds: 99, ..result(3, "준", [5; 5]) };
    let best_first = [result(1, "<b>민아", [4; 5]), result(2, "준", [5; 5]), slower];
    let bare = best_first.clone().map(|result| MatchResult { games: Vec::new(), skill: None, ..result });
    let mut entropy = Seeded::new(1);
    for _ in 0..50 {
        let mut copies = [&best_first[..], &bare, &bare].concat();
        shuffle(&mut copies, &mut entropy);
        assert_eq!(standings(copies), best_first);
    }
}

#[test]
fn a_link_keeps_its_bytes_and_no_cut_of_it_opens() {
    let token = samples::MATCH_LINK.trim().trim_start_matches("#/match/");
    let results = vec![result(1, "민아", [2, 0, 1, 1, 1])];
    assert_eq!(open(token), Ok((contest(), results.clone())));
    assert_eq!(seal(&contest(), &results), token);
    assert!((0..token.len()).all(|end| open(&token[..end]).is_err()));
}

/// The games are won at once, won on the last turn, lost, given up, and won at once.
fn mixed_run(rules: Rules) -> MatchRun {
    let contest = Match::draw(rules, &mut Seeded::new(1));
    let turns = contest.rules.limit.turns().unwrap();
    let mut run = MatchRun::new(contest.clone(), [1, 2, 3], "민아".into(), 0);
    for (place, misses) in [0, turns - 1, turns, 1, 0].into_iter().enumerate() {
        let mut game = contest.round(place).unwrap().game;
        for _ in 0..misses {
            game.guess(contest.secrets[0]).unwrap();
        }
        if place == 3 {
            game.give_up();
        } else if game.outcome().is_none() {
            game.guess(game.secret()).unwrap();
        }
        run.games.push(game);
    }
    run
}

#[test]
fn a_match_under_any_rules_survives_its_link_and_its_saves() {
    for rules in Rules::all() {
        let run = mixed_run(rules);
        let results = vec![run.result().unwrap()];
        assert_eq!(open(&seal(&run.contest, &results)), Ok((run.contest.clone(), results)), "{rules:?}");
        assert_eq!(MatchNews::from_line(&run.news().to_line()), Ok(run.news()));
        assert_eq!(MatchRun::from_line(&run.to_line()), Ok(run));
    }
}

#[test]
fn a_link_holds_a_code_that_is_too_large_for_two_bytes() {
    let rules = Rules { length: Length::Five, repeats: true, ..Rules::default() };
    let secrets = ["00000", "65535", "65536", "99999", "00256"].map(|text| rules.parse(text).unwrap());
    let contest = Match { salt: 7, rules, secrets };
    assert_eq!(open(&seal(&contest, &[])), Ok((contest, Vec::new())));
}

#[test]
fn a_loss_costs_more_than_a_win_on_the_last_turn_and_only_it_is_a_cross() {
    let unlimited = Rules { limit: TurnLimit::Unlimited, ..Rules::default() };
    for (rules, total, costs) in
        [(Rules::HARD_COLOURS, 40, "1 · 12 · × · × · 1"), (unlimited, 34, "1 · 10 · × · × · 1")]
    {
        let run = mixed_run(rules);
        let result = run.result().unwrap();
        assert_eq!(result.total(), total);
        assert_eq!(Lang::English.costs(run.contest.rules, &result), costs);
    }
}

fn puzzle_result() -> PuzzleResult {
    let grade = Grade::ALL[2];
    PuzzleResult {
        name: PuzzleName::Numbered(grade, 17),
        grade,
        on_ladder: true,
        verdict: FirstAnswer::Missed,
        answered: moment(1_770_000_000_000),
        begun_late: false,
    }
}

#[test]
fn each_line_opens() {
    let attempt =
        PuzzleAttempt { hints: 2, result: Some(puzzle_result()), ..PuzzleAttempt::new(puzzle_result().name) };
    assert_holds(samples::PUZZLE, vec![attempt]);
    assert_holds(samples::PUZZLE_RESULT, vec![puzzle_result()]);
    assert_holds(samples::MATCH, vec![run(1, "민아", &[2, 0])]);
    assert_holds(
        samples::MATCH_NEWS,
        vec![MatchNews { own: true, ..MatchNews::of_result(contest(), result(1, "민아", [1; 5])) }],
    );
    assert_holds(samples::BULLS_COWS_2, vec![Round::BullsCows(contest().round(0).unwrap())]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_sealed_payload_is_refused_or_has_games_that_add_up(
        payload in mutated(Just(envelope::open(&seal(&contest(), &[result(1, "민아", [2, 0, 1, 1, 3])])).unwrap()))
    ) {
        for result in open(&envelope::seal(&payload)).map(|(_, results)| results).unwrap_or_default() {
            prop_assert!((5..=65).contains(&result.total()) && is_fit_name(&result.name));
            prop_assert!(result.games.iter().map(Game::outcome).all(|outcome| outcome.is_some()));
        }
    }
}

#[test]
fn a_match_is_under_way_until_it_is_finished_or_left_for_a_week() {
    let day = 24 * 60 * 60 * 1000;
    let begun = run(1, "민아", &[4]);
    assert_eq!([6, 8].map(|days| begun.is_under_way(days * day)), [true, false]);
    assert!(!run(1, "민아", &[4; 5]).is_under_way(day));
}
