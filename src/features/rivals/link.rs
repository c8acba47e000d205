//! A letter as a link. `docs/duels.md` has its bytes.

use guesswork::engine::bulls_cows::Game;
use guesswork::engine::hangman::{Entry, Word};

use super::letter::{DuelId, Letter, Score, Side, Terms};
use crate::games::attempt::{Attempt, Board, Tally};
use crate::games::challenge::MAX_CLUE;
use crate::games::secret::Secret;
use crate::links::codes::{read_code, write_codes};
use crate::links::compact_text::{read_text, take, write_dense_text};
use crate::links::envelope::{self, LinkError, SHORT_PAYLOAD};
use crate::links::rules_name::{read_rules, rules_name};
use crate::links::sender::{MAX_NAME_BYTES, Tag, read_name, write_name, write_tag};
use crate::platform::location;
use crate::routes::Route;

const NUMBER: u8 = b'N';
const WORD: u8 = b'W';
const END_OF_TEXT: u8 = 0;
/// Two empty names take so many bytes.
const NO_NAMES: usize = 2;
/// The round after it must have a number too.
const LAST_ROUND: u16 = u16::MAX - 1;

/// The bits of the byte that says who sent a letter, and which parts it has.
const FROM_HOST: u8 = 1;
const WITH_RECEIVERS_TALLY: u8 = 2;
const WITH_BOARD: u8 = 4;
const WITH_SECRET: u8 = 8;

pub fn absolute_link(letter: &Letter) -> String {
    location::absolute(&Route::DuelLink(seal(letter)).to_string())
}

/// A link that must be short gives up the receiver's name, then the end of the sender's, and then the board.
pub fn seal(letter: &Letter) -> String {
    let must_be_short = letter.attempt.is_short() && !letter.secret.as_ref().is_some_and(Secret::has_clue);
    let mut bytes = all_but_names(letter, letter.attempt.board.as_ref());
    let limit = if must_be_short { SHORT_PAYLOAD } else { bytes.len() + 2 * MAX_NAME_BYTES };
    if bytes.len() + NO_NAMES > limit {
        bytes = all_but_names(letter, None);
    }
    let room = limit.saturating_sub(bytes.len() + 1);
    write_name(&mut bytes, &letter.sender_name, room);
    let room = limit.saturating_sub(bytes.len());
    write_name(&mut bytes, &letter.receiver_name, room);
    envelope::seal_with_sender(&bytes)
}

pub fn open(token: &str) -> Result<Letter, LinkError> {
    let payload = envelope::open(token)?;
    read(&mut payload.as_slice()).ok_or(LinkError::Damaged)
}

fn all_but_names(letter: &Letter, board: Option<&Board>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_terms(&mut bytes, letter.terms);
    bytes.extend(letter.duel.checksum.to_be_bytes());
    bytes.extend(letter.duel.salt.to_be_bytes());
    write_tag(&mut bytes, Some(letter.duel.guest));
    write_tag(&mut bytes, letter.host);
    bytes.push(
        bit(FROM_HOST, letter.sender == Side::Host)
            | bit(WITH_RECEIVERS_TALLY, letter.receivers_tally.is_some())
            | bit(WITH_BOARD, board.is_some())
            | bit(WITH_SECRET, letter.secret.is_some()),
    );
    for number in [letter.round, letter.before.won, letter.before.lost] {
        bytes.extend(number.to_be_bytes());
    }
    letter.attempt.tally.write(&mut bytes);
    if let Some(tally) = letter.receivers_tally {
        tally.write(&mut bytes);
    }
    if let Some(board) = board {
        write_board(&mut bytes, board);
    }
    if let Some(secret) = &letter.secret {
        write_secret(&mut bytes, secret);
    }
    bytes
}

fn bit(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}

fn read(bytes: &mut &[u8]) -> Option<Letter> {
    let terms = read_terms(bytes)?;
    let checksum = u32::from_be_bytes(take(bytes)?);
    let salt = u32::from_be_bytes(take(bytes)?);
    let guest = Tag::from_number(u32::from_be_bytes(take(bytes)?))?;
    let host = Tag::from_number(u32::from_be_bytes(take(bytes)?));
    let [bits] = take(bytes)?;
    let has = |bit: u8| bits & bit != 0;
    let round = u16::from_be_bytes(take(bytes)?);
    let won = u16::from_be_bytes(take(bytes)?);
    let lost = u16::from_be_bytes(take(bytes)?);
    let tally = Tally::read(bytes)?;
    let receivers_tally = if has(WITH_RECEIVERS_TALLY) { Some(Tally::read(bytes)?) } else { None };
    let board = if has(WITH_BOARD) { Some(read_board(terms, bytes)?) } else { None };
    let secret = if has(WITH_SECRET) { Some(read_secret(terms, bytes)?) } else { None };
    let sender_name = read_name(bytes)?;
    let receiver_name = read_name(bytes)?;

    let score_is_possible = won.checked_add(lost)? < round && round <= LAST_ROUND;
    if !score_is_possible || !bytes.is_empty() {
        return None;
    }
    Some(Letter {
        duel: DuelId { checksum, salt, guest },
        host,
        terms,
        sender: if has(FROM_HOST) { Side::Host } else { Side::Guest },
        sender_name,
        receiver_name,
        round,
        before: Score { won, lost },
        attempt: Attempt { tally, board },
        receivers_tally,
        secret,
    })
}

fn write_terms(bytes: &mut Vec<u8>, terms: Terms) {
    match terms {
        Terms::Number(rules) => {
            bytes.push(NUMBER);
            bytes.extend(rules_name(rules).bytes());
        }
        Terms::Word => bytes.push(WORD),
    }
}

fn read_terms(bytes: &mut &[u8]) -> Option<Terms> {
    match take(bytes)? {
        [NUMBER] => read_rules(str::from_utf8(&take::<4>(bytes)?).ok()?).map(Terms::Number),
        [WORD] => Some(Terms::Word),
        _ => None,
    }
}

fn write_board(bytes: &mut Vec<u8>, board: &Board) {
    match board {
        Board::Number(game) => write_codes(bytes, &[game.secret()]),
        Board::Word { word, .. } => write_ended_text(bytes, &word.tagged()),
    }
    board.write_moves(bytes);
}

fn read_board(terms: Terms, bytes: &mut &[u8]) -> Option<Board> {
    Board::read_moves(read_bare_secret(terms, bytes)?, bytes)
}

fn write_secret(bytes: &mut Vec<u8>, secret: &Secret) {
    match secret {
        Secret::Number(game) => write_codes(bytes, &[game.secret()]),
        Secret::Word(entry) => {
            write_ended_text(bytes, &entry.word.tagged());
            write_ended_text(bytes, &entry.clue);
        }
    }
}

fn read_secret(terms: Terms, bytes: &mut &[u8]) -> Option<Secret> {
    let mut secret = read_bare_secret(terms, bytes)?;
    if let Secret::Word(entry) = &mut secret {
        entry.clue = read_ended_text(bytes)?;
        if entry.clue.chars().count() > MAX_CLUE {
            return None;
        }
    }
    Some(secret)
}

/// A code, or a word without its clue.
fn read_bare_secret(terms: Terms, bytes: &mut &[u8]) -> Option<Secret> {
    match terms {
        Terms::Number(rules) => Some(Secret::Number(Game::new(rules, read_code(rules, bytes)?).ok()?)),
        Terms::Word => Some(Secret::Word(Entry::from(Word::from_tagged(&read_ended_text(bytes)?)?))),
    }
}

fn write_ended_text(bytes: &mut Vec<u8>, text: &str) {
    write_dense_text(bytes, text);
    bytes.push(END_OF_TEXT);
}

fn read_ended_text(bytes: &mut &[u8]) -> Option<String> {
    let text = read_text(bytes)?;
    let [END_OF_TEXT] = take(bytes)? else { return None };
    Some(text)
}
