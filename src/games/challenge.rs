//! The link that holds one puzzle for someone else.

use guesswork::engine::bulls_cows::Game;
use guesswork::engine::hangman::{Entry, Word};

use super::round::{BullsCowsRound, HangmanRound, Origin, Round, RoundMeta};
use crate::links::envelope::{self, LinkError};
use crate::links::rules_name::{baseball_name, read_rules, rules_name};

/// The most characters in a challenge's clue.
pub const MAX_CLUE: usize = 120;

/// A token for `round`'s puzzle, without its moves. The same secret set twice gives two rounds
/// with two ids, and so two links, each of which can be played afresh.
pub fn seal(round: &Round) -> String {
    let salted = |puzzle: String| [puzzle.as_bytes(), &salt(round.id()).to_le_bytes()].concat();
    match round {
        Round::BullsCows(round) => envelope::seal_codes(&salted(number_puzzle(round)), round.game.rules()),
        Round::Hangman(round) => {
            let word = round.game.word();
            envelope::seal_words(&salted(format!("H{}\n{}", word.tagged(), round.clue)), word.language())
        }
    }
}

/// A round that came from a link is spelt as that link was, since its id has the spelling's checksum.
fn number_puzzle(BullsCowsRound { meta, game, .. }: &BullsCowsRound) -> String {
    let spelt_with = |name: String| format!("B{name}\n{}", game.secret());
    let baseball = spelt_with(baseball_name(game.rules()));
    let came_as_baseball = meta.id == link_id(baseball.as_bytes(), salt(&meta.id));
    if came_as_baseball { baseball } else { spelt_with(rules_name(game.rules())) }
}

fn link_id(puzzle: &[u8], salt: u32) -> String {
    format!("link-{:08x}{salt:08x}", envelope::checksum(puzzle))
}

fn salt(id: &str) -> u32 {
    // A round that came from a link gives that link back, so whoever has played it is not asked again.
    salt_in_link_id(id).unwrap_or_else(|| envelope::checksum(id.as_bytes()))
}

/// `None` unless [`link_id`] made `id`: the salt follows the eight hex digits of the checksum.
fn salt_in_link_id(id: &str) -> Option<u32> {
    let hex = id.strip_prefix("link-")?.get(8..)?;
    u32::from_str_radix(hex, 16).ok()
}

/// Whether `linked` came from the link in the shared result of `played`, whose player knows its secret.
pub fn is_result_of(linked: &Round, played: &Round) -> bool {
    linked.id() != played.id() && linked.secret() == played.secret() && salt(linked.id()) == salt(played.id())
}

/// The unplayed round in `token`. Its id is the same wherever the link is opened.
pub fn open(token: &str) -> Result<Round, LinkError> {
    read(&envelope::open(token)?).ok_or(LinkError::Damaged)
}

fn read(payload: &[u8]) -> Option<Round> {
    let (puzzle, salt) = payload.split_last_chunk()?;
    let id = link_id(puzzle, u32::from_le_bytes(*salt));
    let meta = RoundMeta::new(id, Origin::Challenge);
    let (first, second) = str::from_utf8(puzzle).ok()?.split_once('\n')?;
    match first.split_at_checked(1)? {
        ("B", rules) => {
            let rules = read_rules(rules)?;
            let game = Game::new(rules, rules.parse(second).ok()?).ok()?;
            Some(Round::BullsCows(BullsCowsRound::new(meta, game)))
        }
        ("H", word) => {
            let entry =
                Entry { word: Word::from_tagged(word)?, meaning: String::new(), clue: second.to_owned() };
            Some(Round::Hangman(HangmanRound::new(meta, entry)))
        }
        _ => None,
    }
}
