//! The other games of the family: the total and time of each whole strategy, and seeded hints for the worker.

use std::io::{self, Write};
use std::time::Instant;

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Highest, Length, Rules, Zero};
use guesswork::solver::{Coach, book};
use guesswork_coach_worker::Request;

use crate::games::{PLAYERS, exchange, play};

/// How many games each player plays under each kind of code.
const GAMES: u64 = 2;

/// Prints a row for each kind of code that has a book.
pub fn print_totals(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "  {:<38}{:>8}{:>8}{:>9}", "book", "secrets", "total", "seconds")?;
    for (rules, path) in book::paths() {
        let start = Instant::now();
        let games = Coach::new().strategy(rules);
        let seconds = start.elapsed().as_secs_f64();
        let total: usize = games.iter().map(Vec::len).sum();
        let standing = if book::is_provable(rules) || book::is_solved(rules) { "proven" } else { "reached" };
        writeln!(out, "  {path:<38}{:>8}{total:>8}{seconds:>9.2}  {standing}", games.len())?;
    }
    Ok(())
}

/// Prints one line of JSON for each game, of four or five places, whose book is not compiled into the worker.
pub fn print_games(out: &mut dyn Write) -> io::Result<()> {
    let mut coach = Coach::new();
    let mut entropy = Seeded::new(0);
    for rules in book::kinds().filter(|&rules| is_timed(rules)) {
        for player in PLAYERS {
            for _ in 0..GAMES {
                let turns = play(rules, player, &mut entropy);
                let hint = |played| {
                    exchange(&mut coach, &Request::Advise { rules, turns: turns[..played].to_vec() })
                };
                let hints: Vec<String> = (0..turns.len()).map(hint).collect();
                writeln!(out, r#"{{"places": {}, "hints": [{}]}}"#, rules.length.digits(), hints.join(", "))?;
            }
        }
    }
    Ok(())
}

fn is_timed(rules: Rules) -> bool {
    let is_offered_with_no_book = rules.zero == Zero::NotFirst
        && rules.highest == Highest::Nine
        && (rules.repeats || rules.length == Length::Five);
    rules.length != Length::Three && (book::file_name(rules).is_some() || is_offered_with_no_book)
}
