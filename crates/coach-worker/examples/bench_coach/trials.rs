//! Guesses tried in the reviews of seeded games, in the standard game and its kin.

use std::io::{self, Write};

use guesswork::engine::bulls_cows::{Rules, Turn};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::{Coach, book};
use guesswork_coach_worker::Request;

use crate::games::{PLAYERS, exchange, play};

/// How many games each player plays under each kind of code.
const GAMES: u64 = 8;

/// Only the early turns are tried, since later ones leave few secrets and are quick.
const TURNS: usize = 4;

/// Prints one line of JSON for each game.
pub fn print(out: &mut dyn Write) -> io::Result<()> {
    let mut coach = Coach::new();
    let mut entropy = Seeded::new(0);
    for (rules, _) in book::shelves() {
        for player in PLAYERS {
            for _ in 0..GAMES {
                let turns = play(rules, player, &mut entropy);
                let review = exchange(&mut coach, &Request::Review { rules, turns: turns.clone() });
                let requests = trials(rules, &turns, &mut entropy);
                let prices: Vec<String> = requests.iter().map(|trial| exchange(&mut coach, trial)).collect();
                writeln!(out, r#"{{"review": {review}, "prices": [{}]}}"#, prices.join(", "))?;
            }
        }
    }
    Ok(())
}

/// At each early turn, the guess that each kind of player would try.
fn trials(rules: Rules, game: &[Turn], entropy: &mut impl Entropy) -> Vec<Request> {
    let mut requests = Vec::new();
    for played in 0..game.len().min(TURNS) {
        let turns = &game[..played];
        for player in PLAYERS {
            let guess = player.guess(rules, turns, entropy);
            requests.push(Request::Price { rules, turns: turns.to_vec(), guess });
        }
    }
    requests
}
