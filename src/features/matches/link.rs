//! The link that holds a match, and the results that its sender has seen.
//!
//! The payload is `M`, the rules' name (4 bytes), the salt (4) and five secrets, and then the results.
//! A result is the player's id (3), five costs (3), the seconds (2), the skill or 0 (2), the name, and a byte that
//! says whether moves follow. Moves are, for each game, the number of guesses (1) and the guesses.

use guesswork::engine::bulls_cows::{Code, Game, TurnLimit};

use super::contest::{GAMES, Match, MatchResult, cost, loss};
use crate::links::codes::{read_code, write_codes};
use crate::links::compact_text::{read_text, take, write_text};
use crate::links::envelope::{self, LinkError, MAX_TOKEN};
use crate::links::rules_name::{read_rules, rules_name};
use crate::routes::Route;

/// The most bytes in a name: room for any player's, even with the number that a backup gives a namesake.
const MAX_NAME_BYTES: usize = 400;
/// The most results in a link.
const MAX_RESULTS: usize = 100;
/// Moves go in while the payload stays within this, which leaves 120 of 1,000 characters for the site's address.
const ROOM: usize = 645;

const KIND: u8 = b'M';
const NO_SKILL: u16 = 0;
const NO_MOVES: u8 = 0;
const MOVES: u8 = 1;

pub fn is_fit_name(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control)
}

/// How many of `results`, from the first, a link holds. Very long names leave room for fewer.
pub fn room_for(contest: &Match, results: &[MatchResult]) -> usize {
    let mut held = results.len().min(MAX_RESULTS);
    while envelope::token_length(payload(contest, &results[..held], 0).len()) > MAX_TOKEN {
        held -= 1;
    }
    held
}

/// Earlier results have the first claim on room, for themselves and for their moves.
pub fn seal(contest: &Match, results: &[MatchResult]) -> String {
    let results = &results[..room_for(contest, results)];
    let mut with_moves = results.len();
    loop {
        let bytes = payload(contest, results, with_moves);
        if bytes.len() <= ROOM || with_moves == 0 {
            return envelope::seal_codes(&bytes, contest.rules);
        }
        with_moves -= 1;
    }
}

pub fn route(contest: &Match, results: &[MatchResult]) -> Route {
    Route::Match(seal(contest, results))
}

pub fn open(token: &str) -> Result<(Match, Vec<MatchResult>), LinkError> {
    let payload = envelope::open(token)?;
    read(&mut payload.as_slice()).ok_or(LinkError::Damaged)
}

/// Only the first `with_moves` of the results keep their moves.
fn payload(contest: &Match, results: &[MatchResult], with_moves: usize) -> Vec<u8> {
    let mut bytes = vec![KIND];
    bytes.extend(rules_name(contest.rules).bytes());
    bytes.extend(contest.salt.to_be_bytes());
    write_codes(&mut bytes, &contest.secrets);
    for (place, result) in results.iter().enumerate() {
        let games = if place < with_moves { result.games.as_slice() } else { &[] };
        write_result(&mut bytes, result, games);
    }
    bytes
}

fn write_result(bytes: &mut Vec<u8>, result: &MatchResult, games: &[Game]) {
    bytes.extend(result.player);
    bytes.extend(pack_costs(result.costs));
    bytes.extend(result.seconds.to_be_bytes());
    bytes.extend(result.skill.unwrap_or(NO_SKILL).to_be_bytes());
    write_text(bytes, &result.name);
    bytes.push(if games.is_empty() { NO_MOVES } else { MOVES });
    for game in games {
        bytes.push(game.guesses().len() as u8);
        write_codes(bytes, game.guesses());
    }
}

fn read(bytes: &mut &[u8]) -> Option<(Match, Vec<MatchResult>)> {
    let contest = read_match(bytes)?;
    let mut results = Vec::new();
    while !bytes.is_empty() {
        if results.len() == MAX_RESULTS {
            return None;
        }
        results.push(read_result(&contest, bytes)?);
    }
    Some((contest, results))
}

fn read_match(bytes: &mut &[u8]) -> Option<Match> {
    let [KIND] = take(bytes)? else { return None };
    let rules = read_rules(str::from_utf8(&take::<4>(bytes)?).ok()?)?;
    if rules.limit == TurnLimit::Unlimited {
        return None;
    }
    let salt = u32::from_be_bytes(take(bytes)?);
    let secrets: Vec<Code> = (0..GAMES).map(|_| read_code(rules, bytes)).collect::<Option<_>>()?;
    Some(Match { salt, rules, secrets: secrets.try_into().ok()? })
}

fn read_result(contest: &Match, bytes: &mut &[u8]) -> Option<MatchResult> {
    let player = take(bytes)?;
    let costs = unpack_costs(take(bytes)?);
    let seconds = u16::from_be_bytes(take(bytes)?);
    let skill = match u16::from_be_bytes(take(bytes)?) {
        NO_SKILL => None,
        skill => Some(skill),
    };
    let name = read_text(bytes)?;
    let games: Vec<Game> = match take(bytes)? {
        [NO_MOVES] => Vec::new(),
        [MOVES] => {
            (0..GAMES).map(|place| read_game(contest.round(place)?.game, bytes)).collect::<Option<_>>()?
        }
        _ => return None,
    };
    let costs_are_possible = costs.iter().all(|cost| (1..=loss(contest.rules)).contains(cost));
    let moves_fit_costs = games.iter().zip(costs).all(|(game, claimed)| cost(game) == claimed);
    if !(is_fit_name(&name) && costs_are_possible && moves_fit_costs) {
        return None;
    }
    Some(MatchResult { player, name, costs, seconds, skill, games })
}

/// The first has a byte, and each of the others half of one.
fn pack_costs([first, second, third, fourth, fifth]: [u8; GAMES]) -> [u8; 3] {
    [first, second << 4 | third, fourth << 4 | fifth]
}

fn unpack_costs([high, middle, low]: [u8; 3]) -> [u8; GAMES] {
    [high, middle >> 4, middle & 0xf, low >> 4, low & 0xf]
}

/// A game that stops short was given up.
fn read_game(mut game: Game, bytes: &mut &[u8]) -> Option<Game> {
    let [guesses] = take(bytes)?;
    for _ in 0..guesses {
        game.guess(read_code(game.rules(), bytes)?).ok()?;
    }
    game.give_up();
    Some(game)
}
