//! Seeded games as worker messages, each with the last reply that the native coach gives.

use std::io::{self, Write};

use guesswork::engine::bulls_cows::{Code, Game, Rules, Score, Turn};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::Coach;
use guesswork_coach_worker::{Request, answer};
use guesswork_worker::message::encode;

/// How many games each of the two players plays.
const GAMES: u64 = 200;

#[derive(Clone, Copy)]
pub enum Player {
    /// Guesses any secret that is still possible.
    Consistent,
    /// Guesses any code.
    Random,
    /// Changes at most one digit of the last guess, and shuffles it. That tells little, and so leaves large
    /// positions that the book does not have.
    Timid,
}

pub const PLAYERS: [Player; 3] = [Player::Consistent, Player::Random, Player::Timid];

impl Player {
    pub fn guess(self, rules: Rules, turns: &[Turn], entropy: &mut impl Entropy) -> Code {
        let guesses: Vec<Code> = match (self, turns.last()) {
            (Self::Consistent, _) => rules.secrets_after(turns).collect(),
            (Self::Timid, Some(last)) => {
                rules.codes().filter(|&code| new_digits(code, last.guess) <= 1).collect()
            }
            (Self::Random | Self::Timid, _) => rules.codes().collect(),
        };
        *entropy.pick(&guesses).expect("the secret fits")
    }
}

fn new_digits(code: Code, earlier: Code) -> usize {
    let Score { bulls, cows } = Score::of(code, earlier);
    code.digits().len() - usize::from(bulls + cows)
}

/// Prints one line of JSON for each game.
pub fn print(out: &mut dyn Write) -> io::Result<()> {
    let rules = Rules::default();
    let mut coach = Coach::new();
    for seed in 0..2 * GAMES {
        let player = if seed < GAMES { Player::Consistent } else { Player::Random };
        let turns = play(rules, player, &mut Seeded::new(seed));
        let hints: Vec<String> = (0..turns.len())
            .map(|played| exchange(&mut coach, &Request::Advise { rules, turns: turns[..played].to_vec() }))
            .collect();
        let review = exchange(&mut coach, &Request::Review { rules, turns });
        writeln!(out, r#"{{"hints": [{}], "review": {review}}}"#, hints.join(", "))?;
    }
    Ok(())
}

/// A request and its last reply, as JSON.
pub fn exchange(coach: &mut Coach, request: &Request) -> String {
    let request = encode(request);
    let mut reply = Vec::new();
    answer(coach, &request, |latest| reply = latest.to_vec());
    format!(r#"{{"request": {request:?}, "reply": {reply:?}}}"#)
}

pub fn play(rules: Rules, player: Player, entropy: &mut impl Entropy) -> Vec<Turn> {
    let mut game = Game::draw(rules, entropy);
    while game.outcome().is_none() {
        let turns: Vec<Turn> = game.turns().collect();
        game.guess(player.guess(rules, &turns, entropy)).expect("the guess is legal");
    }
    game.turns().collect()
}
