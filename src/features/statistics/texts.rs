//! Texts of the statistics.

use crate::features::today::daily::Daily;
use crate::games::round::Round;
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, texts};

texts! {
    win_rate => "Win rate", "성공률";
    streak => "Wins in a row", "연속 성공";
    best_streak => "Most in a row", "최고 연속";
    no_games_yet => "Finished games appear here.", "게임을 끝내면 여기에 기록이 쌓여요.";
    wins_by_guesses => "Wins by number of guesses", "몇 번 만에 맞혔을까요?";
    wins_by_misses => "Wins by number of misses", "몇 번 틀리고 맞혔을까요?";
    helped_games(games: usize) => "{} with help" [count(games, "game")], "도움 받은 {}판" [Grouped(games)];
    recent_games => "Recent games", "최근 게임";
    game_not_found => "This game is not saved on this device.", "이 기기에는 없는 게임이에요.";
    daily_calendar => "Daily calendar", "오늘의 문제 달력";
    daily => "Daily", "오늘의 문제";
    late_daily => "Late daily", "늦게 푼 오늘의 문제";
    free_games => "Free play", "자유 게임";
    which_game => "Game", "게임";
    games(games: usize) => "{}" [count(games, "game")], "{}판" [Grouped(games)];
    find_by_date => "Find a game by date", "날짜로 게임 찾기";
    past_games => "Past games", "지난 게임";
    which_date => "Date", "날짜";
    no_games_that_day => "No game ended on this day.", "이날 끝낸 게임은 없어요.";
    puzzles_solved => "Solved with no hint, of those answered", "힌트 없이 푼 문제 / 답을 낸 문제";
}

impl Lang {
    /// A finished round's date. A daily has that of its puzzle, whenever it was played.
    pub fn when_played(self, round: &Round) -> String {
        let Some(ended) = round.meta().ended else { return String::new() };
        let Some(daily) = Daily::of_round(round.clone()) else { return self.date(ended.date) };
        let what = if daily.counts_on(ended.date) { self.daily() } else { self.late_daily() };
        format!("{what} · {}", self.date(daily.date))
    }
}
