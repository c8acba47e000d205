//! How a challenge's link spells its secret.

use guesswork::engine::bulls_cows::Game;
use guesswork::engine::hangman::{Entry, Word};

use super::id::ChallengeId;
use crate::games::round::{BullsCowsRound, Round};
use crate::games::secret::Secret;
use crate::links::envelope::checksum;
use crate::links::rules_name::{baseball_name, read_rules, rules_name};

pub fn write(round: &Round) -> String {
    match round {
        Round::BullsCows(round) => write_number(round),
        Round::Hangman(round) => format!("H{}\n{}", round.game.word().tagged(), round.clue),
    }
}

/// A round that came from a link is spelt as that link was, since its id has the spelling's checksum.
fn write_number(BullsCowsRound { meta, game, .. }: &BullsCowsRound) -> String {
    let spelt_with = |name: String| format!("B{name}\n{}", game.secret());
    let baseball = spelt_with(baseball_name(game.rules()));
    let came_as_baseball =
        ChallengeId::parse(&meta.id).is_some_and(|id| id.checksum == checksum(baseball.as_bytes()));
    if came_as_baseball { baseball } else { spelt_with(rules_name(game.rules())) }
}

/// Reads a puzzle and the salt that follows it.
pub fn read(salted: &[u8]) -> Option<(Secret, ChallengeId)> {
    let (puzzle, salt) = salted.split_last_chunk()?;
    let (first, second) = str::from_utf8(puzzle).ok()?.split_once('\n')?;
    let secret = match first.split_at_checked(1)? {
        ("B", rules) => {
            let rules = read_rules(rules)?;
            Secret::Number(Game::new(rules, rules.parse(second).ok()?).ok()?)
        }
        ("H", word) => Secret::Word(Entry { clue: second.to_owned(), ..Word::from_tagged(word)?.into() }),
        _ => return None,
    };
    Some((secret, ChallengeId { checksum: checksum(puzzle), salt: u32::from_le_bytes(*salt), setter: None }))
}
