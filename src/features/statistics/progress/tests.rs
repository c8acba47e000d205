//! Weeks, the sample, the chart's geometry, the costliest turn and its puzzle.

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::Coach;
use guesswork::solver::puzzle::Grade;
use guesswork_storage::Reducer;
use guesswork_storage::memory::{Device, finish};

use super::findings::{Finding, Findings, Sampled, most_reviews, reviewed, sample};
use super::habit::{habits, practice};
use super::scales::{Paths, Scales, points};
use super::weeks::{Span, WeeklyGames, rules_played};
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleResult};
use crate::games::coach::TurnKind;
use crate::games::round::{Moment, Origin, Round};
use crate::i18n::Hundredths;
use crate::links::puzzle_name::PuzzleName;
use crate::saved_kinds::KINDS;
use crate::test_rounds::{code, date, ended, meta, number, word};

const ONE_GUESS: &str = "1234 1234";
/// The second guess is wasted.
const REPEATS_A_GUESS: &str = "1234 5678 5678 1234";
/// One secret is left after four guesses, and the fifth is another.
const MISSES_THE_WIN: &str = "1234 1230 1235 5678 1239 1243 1234";

fn game(day: &str, moves: &str) -> Round {
    number(ended(meta("a", Origin::Free), day, 0), Rules::default(), moves)
}

fn weekly(rounds: &[Round]) -> WeeklyGames {
    WeeklyGames::new(rounds, Rules::default(), date("2027-01-01"))
}

fn review_all(sample: &[Sampled]) -> Findings {
    let mut coach = Coach::new();
    let mut findings = Findings::default();
    for Sampled { played, key, .. } in sample {
        let turns: Vec<_> = played.game.turns().collect();
        findings.apply(Finding::new(*key, &coach.review(played.game.rules(), &turns, drop).unwrap()));
    }
    findings
}

fn sample_of(rounds: &[Round]) -> Vec<Sampled> {
    sample(weekly(rounds).weeks_in(Span::All), 100)
}

#[test]
fn a_week_runs_from_sunday_to_saturday_across_a_new_year_and_in_any_order() {
    let days = ["2026-01-04", "2025-12-28", "2026-01-03", "2025-12-27"];
    let games = weekly(&days.map(|day| game(day, ONE_GUESS)));
    let weeks: Vec<_> = games.weeks_in(Span::All).iter().map(|week| (week.start, week.games.len())).collect();
    assert_eq!(weeks, [(date("2025-12-21"), 1), (date("2025-12-28"), 2), (date("2026-01-04"), 1)]);
}

#[test]
fn a_lost_game_counts_one_more_and_what_shows_no_skill_is_left_out() {
    let day = "2026-03-10";
    let mut helped = game(day, ONE_GUESS);
    helped.meta_mut().helped = true;
    let mut devious = game(day, ONE_GUESS);
    devious.meta_mut().origin = Origin::Devious;
    let colours = number(ended(meta("a", Origin::Free), day, 0), Rules::COLOURS, "1122 1122");
    let lost = game(day, &format!("1234{}", " 5678".repeat(10)));
    let given_up = game(day, "1234 5678!");
    let in_future = game("2036-01-01", ONE_GUESS);
    let hangman = word(ended(meta("a", Origin::Free), day, 0), "cat", "cat");
    let rounds = [game(day, REPEATS_A_GUESS), lost, helped, devious, given_up, in_future, colours, hangman];

    let games = weekly(&rounds);
    assert_eq!(games.weeks_in(Span::All)[0].average_guesses(), (3.0 + 11.0) / 2.0);
    assert_eq!(games.left_out, 4);
    assert_eq!(rules_played(&rounds), [Rules::COLOURS, Rules::default()]);
}

#[test]
fn a_span_counts_back_from_the_last_week_played_and_is_offered_only_if_it_adds_some() {
    let since = |day| weekly(&[game(day, ONE_GUESS), game("2025-03-30", ONE_GUESS)]);
    assert_eq!(since("2025-01-05").spans(), [Span::Quarter]);
    assert_eq!(since("2025-01-04").spans(), [Span::Quarter, Span::Year]);
    assert_eq!(since("0001-01-01").spans(), [Span::Quarter, Span::Year, Span::All]);
    assert_eq!(since("2025-01-04").weeks_in(Span::Quarter).len(), 1);
    assert_eq!(weekly(&[]).weeks_in(Span::Year), []);
}

#[test]
fn the_sample_takes_each_weeks_latest_games_in_turn_from_the_newest_week() {
    let days = ["2026-03-01", "2026-03-02", "2026-03-03", "2026-03-09", "2026-03-16", "2026-03-17"];
    let games = weekly(&days.map(|day| game(day, ONE_GUESS)));
    let days_of = |most| -> Vec<u8> {
        sample(games.weeks_in(Span::All), most).iter().map(|sampled| sampled.played.date.day()).collect()
    };
    assert_eq!(days_of(100), [17, 9, 3, 16, 2, 1]);
    assert_eq!(days_of(4), [17, 9, 3, 16]);
}

#[test]
fn luck_is_taken_out_of_each_week_that_has_a_review() {
    let games = weekly(&[game("2026-03-01", ONE_GUESS), game("2026-03-08", "1234 5678 5678 5678 1234")]);
    let weeks = games.weeks_in(Span::All);
    let sample = sample(weeks, 100);
    let luckless = |findings: &Findings| -> Vec<_> {
        let points = points(weeks, &reviewed(&sample, findings));
        points.iter().map(|point| point.luckless.map(|guesses| Hundredths::of(guesses).0)).collect()
    };
    // A win at the first guess is all luck: 26,274 / 5,040.
    assert_eq!(luckless(&review_all(&sample[1..])), [Some(521), None]);
    assert!(luckless(&review_all(&sample))[1] >= Some(721));
}

#[test]
fn a_line_joins_neighbouring_weeks_and_bridges_a_gap_apart() {
    let rounds =
        [game("2026-03-01", ONE_GUESS), game("2026-03-08", REPEATS_A_GUESS), game("2026-03-22", ONE_GUESS)];
    let points = points(weekly(&rounds).weeks_in(Span::All), &[]);
    let scales = Scales::new(&points, Some(4.5));
    assert_eq!(scales.grid().collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    assert_eq!(
        scales.paths(&points, |point| Some(point.guesses)),
        Paths {
            dots: "M1250 10000h0M3750 5000h0M8750 10000h0".into(),
            joins: "M1250 10000L3750 5000".into(),
            gaps: "M3750 5000L8750 10000".into(),
        }
    );
    assert_eq!(scales.nearest(&points, 6000), Some(&points[1]));
    // The second week is too near the first to be named.
    assert_eq!(scales.landmarks(&points), [&points[2], &points[0]]);
}

#[test]
fn one_week_stands_in_the_middle_and_a_wide_range_has_few_grid_lines() {
    let points = points(weekly(&[game("2026-03-01", ONE_GUESS)]).weeks_in(Span::All), &[]);
    assert_eq!(Scales::new(&points, None).x(0), 5000);
    assert_eq!(Scales::new(&points, None).landmarks(&points), [&points[0]]);
    assert_eq!(Scales::new(&points, None).grid().collect::<Vec<_>>(), [1, 2]);
    assert_eq!(Scales::new(&points, Some(38.0)).grid().collect::<Vec<_>>(), [1, 9, 17, 25, 33, 41]);
}

#[test]
fn the_costliest_kind_comes_first_and_perfect_play_has_none() {
    let costliest = |moves: [&str; 2]| {
        let sample = sample_of(&moves.map(|moves| game("2026-03-01", moves)));
        let findings = review_all(&sample);
        habits(&reviewed(&sample, &findings)).first().map(|habit| (habit.kind, habit.cost.0))
    };
    assert_eq!(costliest([ONE_GUESS, REPEATS_A_GUESS]), Some((TurnKind::RepeatedGuess, 50)));
    assert_eq!(costliest([ONE_GUESS, ONE_GUESS]), None);
}

#[test]
fn the_puzzle_is_a_missed_secret_first_and_gives_way_once_it_is_answered() {
    let found_at_once = "5678 5670 5671 1234 5679 5678";
    let sample = sample_of(&[game("2026-03-01", MISSES_THE_WIN), game("2026-03-02", found_at_once)]);
    let findings = review_all(&sample);
    let reviewed = reviewed(&sample, &findings);
    let mut results = Vec::new();
    for secret in ["1234", "5678"] {
        let puzzle = practice(&reviewed, None, &results).unwrap().name.puzzle().unwrap();
        assert_eq!(puzzle.secret(), code(secret));
        results.push(PuzzleResult {
            name: PuzzleName::of(&puzzle),
            grade: Grade::ALL[0],
            on_ladder: false,
            verdict: FirstAnswer::Solved,
            answered: Moment { date: date("2026-03-03"), epoch_millis: 0 },
            begun_late: false,
        });
    }
    assert_eq!(practice(&reviewed, None, &results), None);
}

#[test]
fn only_slow_reviews_are_kept_and_never_in_a_backup_nor_after_erasing() {
    let findings = review_all(&sample_of(&[game("2026-03-01", MISSES_THE_WIN)]));
    let store = Device::default().open_tab().store;
    for rules in [Rules::default(), Rules::HARD_COLOURS] {
        store.update(&Findings::slot(rules), |_| Some(findings.clone()));
    }
    assert_eq!(store.read_every::<Findings>(), [findings]);
    assert_eq!(finish(store.export(KINDS)), Ok(Vec::new()));
    finish(store.erase_everything()).unwrap();
    assert_eq!(store.read_every::<Findings>(), []);
}

#[test]
fn the_findings_hold_a_whole_sample_and_then_drop_the_oldest() {
    let mut sample = sample_of(&[game("2026-03-01", ONE_GUESS)]);
    let mut findings = review_all(&sample);
    let mut finding = *findings.of(&sample[0]).unwrap();
    let room = most_reviews(Rules::default()) as u32;
    for key in 0..=room {
        finding.key = key;
        findings.apply(finding);
    }
    let is_kept = [0, 1, room].map(|key| {
        sample[0].key = key;
        findings.of(&sample[0]).is_some()
    });
    assert_eq!(is_kept, [false, true, true]);
}
