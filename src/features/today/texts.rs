//! Texts of the daily puzzles.

use guesswork::engine::Date;

use super::daily::{DayState, Ending};
use super::day_game::DayGame;
use super::diary::Standing;
use super::placing::Rank;
use crate::features::puzzles::attempt::FirstAnswer;
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, month_name, texts};

texts! {
    month(date: Date) => "{} {}" [month_name(date), date.year()], "{}년 {}월" [date.year(), date.month()];
    todays_puzzle => "Today’s game", "오늘의 문제 풀기";
    archive => "Past days", "지난 문제";
    past_puzzle(date: &str) => "Past day · {date}", "지난 문제 · {date}";
    yesterdays_puzzle(date: &str) => "Yesterday · {date}", "어제 문제 · {date}";
    skip_to_today => "Skip to today", "오늘 문제로";
    finish_yesterday => "Finish yesterday’s game", "어제 문제 이어 풀기";
    daily_too_late(date: &str) => "The game for {date} is not out yet.", "{date} 문제는 아직 안 나왔어요.";
    daily_too_early(first: &str) => "Daily games begin on {first}.", "문제는 {first}부터 있어요.";
    next_daily(hours: u32, minutes: u32) => "Tomorrow’s in {hours} h {minutes} min", "내일 문제까지 {hours}시간 {minutes}분";
    best_daily_streak(days: usize) => "Best: {}" [count(days, "day")], "최고 {days}일";
    weekdays => "Sun Mon Tue Wed Thu Fri Sat", "일 월 화 수 목 금 토";
    previous_month => "Previous month", "이전 달";
    next_month => "Next month", "다음 달";
    today => "Today", "오늘의 문제";
    this_week => "This week", "이번 주";
    games_won(won: usize) => "{won} of 3 won", "3개 중 {won}개 맞힘";
    none_played => "Three games are waiting", "세 문제가 기다려요";
    one_played => "One down, two to go", "이제 두 문제 남았어요";
    two_played => "Just one to go", "딱 한 문제 남았어요";
    all_played => "That’s today done!", "오늘 문제 끝!";
    all_three_won => "Three out of three!", "세 문제 다 맞혔어요!";
    play_game(game: &str) => "Play: {game}", "{game} 시작";
    keep_streak => "Finish yesterday’s to keep it", "어제 문제를 마저 맞히면 이어져요";
    verdict_solved => "Solved", "성공";
    verdict_helped => "Solved · helped", "성공 · 도움 받음";
    verdict_missed => "Missed", "실패";
    rank_first => "Your first game", "첫 번째 기록이에요";
    rank_best => "Your best yet!", "내 최고 기록이에요!";
    rank_equals_best => "Equals your best!", "내 최고 기록과 같아요!";
    rank_beats(beaten: usize, others: usize) => "Beats {} of your {} others" [Grouped(beaten), Grouped(others)],
        "다른 {}판 중 {}판보다 잘했어요" [Grouped(others), Grouped(beaten)];
    rank_behind(won: usize, others: usize) => "Other games won: {} of {}" [Grouped(won), Grouped(others)],
        "다른 {}판 중에는 {}판 맞혔어요" [Grouped(others), Grouped(won)];
    daily_puzzles_solved(solved: usize, answered: usize) => "{} of {} solved so far" [Grouped(solved), Grouped(answered)],
        "지금까지 {}문제 중 {}문제 맞혔어요" [Grouped(answered), Grouped(solved)];
}

impl Lang {
    pub fn day_game(self, game: DayGame) -> &'static str {
        match game {
            DayGame::Round(kind) => self.daily_name(kind),
            DayGame::Puzzle => self.daily_puzzle(),
        }
    }

    pub fn weekday(self, date: Date) -> &'static str {
        self.weekdays().split(' ').nth(date.weekday().into()).unwrap_or_default()
    }

    pub fn day_headline(self, played: usize) -> &'static str {
        match played {
            0 => self.none_played(),
            1 => self.one_played(),
            2 => self.two_played(),
            _ => self.all_played(),
        }
    }

    pub fn streak_line(self, standing: Standing) -> String {
        let streak = self.daily_streak(standing.streak.current);
        if standing.is_at_stake() { format!("{streak} · {}", self.keep_streak()) } else { streak }
    }

    pub fn ending(self, ending: &Ending) -> String {
        match ending {
            Ending::Round(round) => self.round_result(round),
            Ending::Puzzle(FirstAnswer::Solved) => self.verdict_solved().to_owned(),
            Ending::Puzzle(FirstAnswer::Helped) => self.verdict_helped().to_owned(),
            Ending::Puzzle(FirstAnswer::Missed) => self.verdict_missed().to_owned(),
        }
    }

    pub fn rank(self, rank: Rank) -> String {
        match rank {
            Rank::First => self.rank_first().to_owned(),
            Rank::Best => self.rank_best().to_owned(),
            Rank::EqualsBest => self.rank_equals_best().to_owned(),
            Rank::Beats { beaten, others } => self.rank_beats(beaten, others),
            Rank::Behind { won, others } => self.rank_behind(won, others),
        }
    }

    pub fn day_state(self, state: DayState) -> &'static str {
        match state {
            DayState::Waiting => self.day_waiting(),
            DayState::UnderWay => self.day_under_way(),
            DayState::Won => self.day_won(),
            DayState::Late => self.day_late(),
            DayState::Lost => self.day_lost(),
        }
    }
}
