//! Streaks, which day is on show, where an ending leads, and what the card says.

use std::rc::Rc;

use guesswork::engine::bulls_cows::{Length, Rules};
use guesswork::engine::daily::FIRST_DAY;
use guesswork::solver::puzzle::Grade;

use super::daily::{Daily, DayState};
use super::day_game::DayGame;
use super::diary::{Diary, Streak};
use super::message::day_message;
use super::on_show::{NoPuzzle, Timing, opening_day, timing};
use super::onward::onward;
use super::placing::{Placing, Rank};
use super::week::week;
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use crate::features::puzzles::ladder::Ladder;
use crate::game_kind::Kind;
use crate::games::round::{Moment, Origin, Round};
use crate::i18n::Lang;
use crate::links::puzzle_name::PuzzleName;
use crate::test_rounds::{date, ended, meta, number, word};

/// A Monday.
const TODAY: &str = "2026-03-02";
const NUMBER: DayGame = DayGame::Round(Kind::BullsCows);
const WORD: DayGame = DayGame::Round(Kind::Hangman);
const PUZZLE: DayGame = DayGame::Puzzle;

/// A character for each day, with `|` just after today's: `W` won on time, `L` lost, `a` won from the
/// archive, and `.` not played. `m` was begun on time and won after midnight, and `w` a day later still.
/// `u` was begun on time and is unfinished, and `v` is the same but begun late.
fn history(days: &str) -> Vec<Daily> {
    let first = date(TODAY).plus_days(1 - days.find('|').unwrap() as i16);
    let daily = |(offset, day)| {
        let meta = meta("a", Origin::Daily { date: first.plus_days(offset), on_time: !"av".contains(day) });
        let ended_after = |days| ended(meta.clone(), &first.plus_days(offset + days).to_string(), 0);
        Daily::of_round(match day {
            '.' => word(meta, "cat", ""),
            'u' | 'v' => word(meta, "cat", "c"),
            'L' => word(ended_after(0), "cat", "!"),
            'm' => word(ended_after(1), "cat", "cat"),
            'w' => word(ended_after(2), "cat", "cat"),
            _ => word(ended_after(0), "cat", "cat"),
        })
    };
    (0..).zip(days.replace('|', "").chars()).filter_map(daily).collect()
}

fn diary(dailies: Vec<Daily>) -> Diary {
    Diary::new(date(TODAY), Rc::new(dailies), Vec::new())
}

fn puzzle_result(day: &str, answered: &str, verdict: FirstAnswer) -> PuzzleResult {
    PuzzleResult {
        name: PuzzleName::Daily(date(day)),
        grade: Grade::of_day(date(day)),
        on_ladder: false,
        verdict,
        answered: Moment { date: date(answered), epoch_millis: 0 },
        begun_late: false,
    }
}

#[track_caller]
fn assert_streak(days: &str, current: usize, best: usize) {
    let mut dailies = history(days);
    for _ in ["oldest first", "newest first"] {
        assert_eq!(diary(dailies.clone()).standing(WORD).streak, Streak { current, best });
        dailies.reverse();
    }
}

#[test]
fn wins_on_consecutive_days_add_up_across_the_end_of_a_month() {
    assert_streak(".|", 0, 0);
    assert_streak("WWWW|", 4, 4);
}

#[test]
fn the_streak_stands_until_today_is_lost() {
    assert_streak("LWW.|", 2, 2);
    assert_streak("WWL|", 0, 2);
    assert_streak("WWLW|", 1, 2);
}

#[test]
fn a_skipped_day_ends_the_streak_and_the_archive_does_not_mend_it() {
    assert_streak("WWW..|", 0, 3);
    assert_streak("WWW.W|", 1, 3);
    assert_streak("WWWaW|", 1, 3);
    assert_streak("WWWa.|", 0, 3);
}

#[test]
fn days_that_have_not_come_count_for_nothing_and_break_nothing() {
    assert_streak("WW|W", 2, 2);
    assert_streak("L|W", 0, 0);
    assert_streak("W|...WWW", 1, 1);
}

#[test]
fn each_game_has_its_own_streak() {
    assert_eq!(diary(history("WW|")).standing(NUMBER).streak, Streak::default());
}

#[test]
fn a_daily_may_run_past_midnight_but_not_be_left_for_days() {
    assert_streak("WmWW|", 4, 4);
    assert_streak("WwWW|", 2, 2);
}

#[test]
fn a_streak_can_be_saved_while_yesterdays_game_waits() {
    assert_streak("WWu.|", 2, 2);
    assert_streak("WWv.|", 0, 2);
    assert_streak("WWu..|", 0, 2);
    assert_streak("WWuL|", 0, 2);
    let at_stake = |days| diary(history(days)).standing(WORD).is_at_stake();
    assert_eq!(["Wu.|", "WW.|", "WWu|", ".u.|"].map(at_stake), [true, false, false, false]);
}

#[test]
fn the_link_of_a_daily_leads_to_yesterdays_game_while_it_waits() {
    let today = date(TODAY);
    let opens_on = |days| {
        let diary = diary(history(days));
        let day = opening_day(diary.find(WORD, today.plus_days(-1)), diary.find(WORD, today), today);
        format!("{} {day}", diary.standing(WORD).route(WORD))
    };
    assert_eq!(opens_on("u.|"), "#/hangman/daily 2026-03-01");
    assert_eq!(opens_on("uW|"), "#/hangman/daily/2026-03-01 2026-03-02");
    assert_eq!(opens_on("v.|"), "#/hangman/daily 2026-03-02");
    assert_eq!(opens_on("W.|"), "#/hangman/daily 2026-03-02");
}

#[test]
fn the_history_has_the_last_word_over_a_slot() {
    let diary = Diary::new(date(TODAY), Rc::new(history("L|")), history("W|"));
    assert_eq!((diary.standing(WORD).state, diary.standing(WORD).streak.best), (DayState::Lost, 0));
}

#[test]
fn a_hint_begins_a_puzzle_and_a_look_does_not() {
    let opened = PuzzleAttempt::new(PuzzleName::Daily(date("2026-03-01")));
    assert_eq!(Daily::of_attempt(&opened), None);
    let hinted = PuzzleAttempt { hints: 1, ..opened };
    assert!(Daily::of_attempt(&hinted).unwrap().waits_on(date(TODAY)));
    assert!(!Daily::of_attempt(&PuzzleAttempt { begun_late: true, ..hinted }).unwrap().waits_on(date(TODAY)));
}

#[test]
fn a_puzzle_counts_by_the_rule_of_the_other_two() {
    let state =
        |answered, verdict| Daily::of_result(&puzzle_result(TODAY, answered, verdict)).unwrap().state();
    assert_eq!(state(TODAY, FirstAnswer::Helped), DayState::Won);
    assert_eq!(state("2026-03-03", FirstAnswer::Solved), DayState::Won);
    assert_eq!(state("2026-03-04", FirstAnswer::Solved), DayState::Late);
    assert_eq!(state(TODAY, FirstAnswer::Missed), DayState::Lost);
}

#[test]
fn daily_puzzles_move_neither_the_players_grade_nor_their_next_number() {
    let days = ["2026-03-02", "2026-03-03", "2026-03-09", "2026-03-15"];
    let ladder = Ladder::new(days.map(|day| puzzle_result(day, day, FirstAnswer::Solved)).to_vec());
    let first = Grade::ALL[0];
    assert_eq!(ladder.next_of(ladder.grade), PuzzleName::Numbered(first, 1));
    assert_eq!((ladder.score(first).answered, ladder.daily_score().solved), (0, 4));
}

#[test]
fn puzzles_open_from_the_first_day_until_tomorrow_and_today_always_has_one() {
    let today = date(TODAY);
    let too_early = FIRST_DAY.plus_days(-1);
    assert_eq!(timing(FIRST_DAY, None, today), Ok(Timing::Past));
    assert_eq!(timing(today.plus_days(1), None, today), Ok(Timing::Tomorrow));
    assert_eq!(timing(today.plus_days(2), None, today), Err(NoPuzzle::NotOutYet));
    assert_eq!(timing(too_early, None, today), Err(NoPuzzle::BeforeTheFirst));
    assert_eq!(timing(too_early, None, too_early), Ok(Timing::Today));
}

#[test]
fn yesterdays_puzzle_is_past_unless_it_was_begun_on_its_day() {
    let today = date(TODAY);
    let yesterday = today.plus_days(-1);
    assert_eq!(timing(yesterday, history("..|").first(), today), Ok(Timing::Past));
    assert_eq!(timing(yesterday, history("v.|").first(), today), Ok(Timing::Past));
    assert_eq!(timing(yesterday, history("u.|").first(), today), Ok(Timing::Yesterday));
    assert_eq!(timing(yesterday, history("u.|").first(), today.plus_days(1)), Ok(Timing::Past));
}

#[test]
fn each_ending_leads_to_the_next_unplayed_game_and_the_last_to_the_card() {
    let leads = |game, timing, played: &[DayGame]| {
        onward(game, timing, played.to_vec(), date(TODAY)).map(|onward| onward.route.to_string())
    };
    assert_eq!(leads(NUMBER, Timing::Today, &[]).unwrap(), "#/hangman/daily");
    assert_eq!(leads(NUMBER, Timing::Today, &[WORD]).unwrap(), "#/puzzle/daily");
    assert_eq!(leads(PUZZLE, Timing::Today, &[WORD]).unwrap(), "#/bulls-and-cows/daily");
    assert_eq!(leads(WORD, Timing::Today, &[NUMBER, PUZZLE]).unwrap(), "#/today");
    assert_eq!(leads(WORD, Timing::Yesterday, &[]).unwrap(), "#/hangman/daily/2026-03-02");
    assert_eq!(leads(WORD, Timing::Past, &[]), None);
}

#[test]
fn the_week_runs_from_monday_to_sunday() {
    for today in [TODAY, "2026-03-08"] {
        let dots = week(&Diary::new(date(today), Rc::new(history("WW|L")), Vec::new()));
        assert_eq!((dots[0].date, dots[6].date), (date(TODAY), date("2026-03-08")));
        assert_eq!(dots.iter().map(|dot| dot.won()).collect::<Vec<_>>(), [1, 0, 0, 0, 0, 0, 0]);
    }
}

#[test]
fn the_message_has_what_has_been_played_so_far_and_no_secret() {
    let mut dailies = history("WW|");
    let under_way = meta("a", Origin::Daily { date: date(TODAY), on_time: true });
    dailies.extend(Daily::of_round(number(under_way, Rules::default(), "1234 5678")));
    dailies.extend(Daily::of_result(&puzzle_result(TODAY, TODAY, FirstAnswer::Missed)));
    assert_eq!(
        day_message(Lang::English, &diary(dailies), "link"),
        "Guesswork · 2026-03-02\n🎈 Hangman: Won · 0 misses 🔥2\n🧩 Daily puzzle: Missed\n🟢\nlink"
    );
}

#[test]
fn a_daily_is_placed_among_the_other_games_with_its_rules() {
    let game = |id, moves| number(meta(id, Origin::Free), Rules::default(), moves);
    let rank = |daily: &Round, others: &[Round]| {
        Placing::of(daily, &[others, std::slice::from_ref(daily)].concat()).rank()
    };
    let in_two = game("daily", "1234 5678 1234");
    let unlike = [
        word(meta("a", Origin::Free), "cat", "cat"),
        number(meta("a", Origin::Devious), Rules::default(), "1234 1234"),
        number(meta("a", Origin::Free), Rules { length: Length::Three, ..Rules::default() }, "123 123"),
    ];
    assert_eq!(rank(&in_two, &unlike), Rank::First);
    assert_eq!(rank(&in_two, &[game("a", "1234!")]), Rank::Best);
    assert_eq!(rank(&in_two, &[game("a", "1234 5678 1234")]), Rank::EqualsBest);
    let others = [game("a", "1234 1234"), game("b", "1234!"), game("c", "1234 5678 1234")];
    assert_eq!(rank(&in_two, &others), Rank::Beats { beaten: 1, others: 3 });
    assert_eq!(rank(&game("daily", "1234!"), &others), Rank::Behind { won: 2, others: 3 });
}
