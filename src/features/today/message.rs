//! The day as text for a chat: how each game went, with no digit or letter of any.

use super::day_game::DayGame;
use super::diary::Diary;
use super::week::{Dot, week};
use crate::game_kind::Kind;
use crate::i18n::Lang;

pub fn day_message(t: Lang, diary: &Diary, link: &str) -> String {
    let mut lines = vec![format!("{} · {}", t.app_name(), diary.today)];
    lines.extend(DayGame::ALL.into_iter().filter_map(|game| game_line(t, diary, game)));
    if diary.played().is_empty() {
        lines.push(t.none_played().to_owned());
    }
    let days_so_far = week(diary).into_iter().filter(|dot| dot.date <= diary.today);
    lines.push(days_so_far.map(|dot| dot_emoji(&dot)).collect());
    lines.push(link.to_owned());
    lines.join("\n")
}

/// `None` until the game has ended.
fn game_line(t: Lang, diary: &Diary, game: DayGame) -> Option<String> {
    let ending = diary.find(game, diary.today)?.ending.as_ref()?;
    let emoji = match game {
        DayGame::Round(Kind::BullsCows) => "⚾",
        DayGame::Round(Kind::Hangman) => "🎈",
        DayGame::Puzzle => "🧩",
    };
    // Someone in the chat who has never been here knows the game by its own name.
    let name = match game {
        DayGame::Round(kind) => t.game_name(kind),
        DayGame::Puzzle => t.daily_puzzle(),
    };
    let mut line = format!("{emoji} {name}: {}", t.ending(ending));
    let standing = diary.standing(game);
    if standing.streak.current > 1 && !standing.is_at_stake() {
        line += &format!(" 🔥{}", standing.streak.current);
    }
    Some(line)
}

fn dot_emoji(dot: &Dot) -> &'static str {
    if dot.is_full() {
        "⭐"
    } else if dot.won() > 0 {
        "🟢"
    } else if dot.is_played() {
        "❌"
    } else {
        "⚪"
    }
}
