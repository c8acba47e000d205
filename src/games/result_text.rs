//! A finished round as text for a chat: how it went, with no digit or letter of it, and its link.

use guesswork::engine::bulls_cows::{Rules, Turn};
use guesswork::engine::hangman::Move;

use super::challenge::{self, Challenge};
use super::round::{Origin, Round};
use crate::i18n::Lang;
use crate::platform::location;
use crate::routes::Route;

/// `player_name` goes into a challenge's link with the moves, for whoever set it.
pub fn result_text(t: Lang, round: &Round, player_name: &str) -> String {
    let mut text = format!("{} · {}", t.app_name(), t.game_name(round.kind()));
    let route = match round.meta().origin {
        Origin::Daily { date, .. } => {
            text += &format!(" · {date}");
            Route::Daily(round.kind(), Some(date))
        }
        Origin::Challenge => Route::ChallengeLink(Challenge::as_played(round, player_name).seal()),
        _ => Route::ChallengeLink(challenge::seal(&without_clue(round.clone()))),
    };
    if let Round::BullsCows(round) = round {
        text += &rules_line(t, round.game.rules());
    }
    format!(
        "{text}\n{}\n{}\n{}",
        t.round_result(round),
        squares(round),
        location::absolute(&route.to_string())
    )
}

/// A further line for a shared text, since a count of guesses means little without the rules. The default needs none.
pub fn rules_line(t: Lang, rules: Rules) -> String {
    if rules == Rules::default() { String::new() } else { format!("\n{}", t.rules(rules)) }
}

/// A link shows its clue from the start, which would make the friend's game easier than this one.
fn without_clue(mut round: Round) -> Round {
    if let Round::Hangman(round) = &mut round {
        round.clue.clear();
    }
    round
}

/// Lamps are sorted, bulls first, so they tell nothing about places.
fn squares(round: &Round) -> String {
    match round {
        Round::BullsCows(round) => {
            let row = |turn: Turn| {
                let bulls = usize::from(turn.score.bulls);
                let cows = usize::from(turn.score.cows);
                let unlit = turn.guess.digits().len() - bulls - cows;
                ["🟢".repeat(bulls), "🔶".repeat(cows), "▫️".repeat(unlit)].concat()
            };
            round.game.turns().map(row).collect::<Vec<_>>().join("\n")
        }
        Round::Hangman(round) => {
            let square = |made: &Move| match made {
                _ if round.game.is_miss(made) => "❌",
                Move::Letter(_) => "🟢",
                Move::Word(_) => "🎯",
            };
            round.game.moves().iter().map(square).collect()
        }
    }
}
