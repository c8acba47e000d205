//! The link that holds one secret for someone else. `docs/formats.md` has its bytes.

mod id;
mod puzzle;

use guesswork_storage::Store;

pub use self::id::ChallengeId;
use super::attempt::{Attempt, Board, Tally};
use super::round::{Origin, Round, RoundMeta};
use super::secret::Secret;
use crate::links::compact_text::take;
use crate::links::envelope::{self, LinkError, SHORT_PAYLOAD};
use crate::links::sender::{MAX_NAME_BYTES, Tag, read_name, write_name, write_tag};
use crate::platform::{location, random};
use crate::routes::Route;

/// The most characters in a challenge's clue.
pub const MAX_CLUE: usize = 120;

/// The first byte of a payload that says who sent it. Any other starts with its puzzle.
const WITH_SENDER: u8 = b'S';

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// Its id is the same wherever the link is opened. A link leaves its moves out.
    pub round: Round,
    /// It may be empty.
    pub sender_name: String,
    /// How the sender did, if they are sharing their result. Otherwise they set the secret.
    pub attempt: Option<Attempt>,
}

/// A new challenge. The same secret set twice gives two rounds, each of which can be played afresh.
pub fn set(secret: Secret, setter: Tag) -> Round {
    deal(secret, u32::from_le_bytes(random::bytes()), Some(setter))
}

/// The round that everyone gets who has this secret, salt and setter.
pub fn deal(secret: Secret, salt: u32, setter: Option<Tag>) -> Round {
    let mut round = secret.into_round(RoundMeta::new(String::new(), Origin::Challenge));
    let checksum = envelope::checksum(puzzle::write(&round).as_bytes());
    round.meta_mut().id = ChallengeId { checksum, salt, setter }.to_string();
    round
}

/// The absolute link that the setter of `round` sends.
pub fn link(round: &Round, setter_name: &str) -> String {
    let challenge = Challenge { round: round.clone(), sender_name: setter_name.to_owned(), attempt: None };
    location::absolute(&Route::ChallengeLink(challenge.seal()).to_string())
}

/// A token for `round`'s secret, with no name and no moves.
pub fn seal(round: &Round) -> String {
    Challenge { round: round.clone(), sender_name: String::new(), attempt: None }.seal()
}

pub fn open(token: &str) -> Result<Challenge, LinkError> {
    Challenge::read(&envelope::open(token)?).ok_or(LinkError::Damaged)
}

/// Whether `round` is a challenge that the store's player set.
pub fn is_own(store: &Store, round: &Round) -> bool {
    ChallengeId::parse(round.id()).and_then(|id| id.setter).is_some_and(|setter| setter.is_own(store))
}

/// Whether `linked` came from the link in the shared result of `played`, whose player knows its secret.
pub fn is_result_of(linked: &Round, played: &Round) -> bool {
    linked.secret() == played.secret() && was_shared_with(played, id::salt_of(linked.id()))
}

/// Whether a link with `salt` began as the shared result of `played`.
pub fn was_shared_with(played: &Round, salt: u32) -> bool {
    ChallengeId::parse(played.id()).is_none() && id::salt_of(played.id()) == salt
}

impl Challenge {
    /// The result of a finished round, for its player to share.
    pub fn as_played(round: &Round, player_name: &str) -> Self {
        Self { round: round.clone(), sender_name: player_name.to_owned(), attempt: Attempt::of(round) }
    }

    pub fn setter(&self) -> Option<Tag> {
        ChallengeId::parse(self.round.id())?.setter
    }

    /// Empty if the link does not say.
    pub fn setter_name(&self) -> &str {
        if self.attempt.is_none() { &self.sender_name } else { "" }
    }

    pub fn seal(&self) -> String {
        let salt = id::salt_of(self.round.id());
        let salted = [puzzle::write(&self.round).as_bytes(), &salt.to_le_bytes()].concat();
        if self.setter().is_some() || self.attempt.is_some() {
            return envelope::seal_with_sender(&self.with_sender(&salted));
        }
        match &self.round {
            Round::BullsCows(round) => envelope::seal_codes(&salted, round.game.rules()),
            Round::Hangman(round) => envelope::seal_words(&salted, round.game.word().language()),
        }
    }

    fn with_sender(&self, salted: &[u8]) -> Vec<u8> {
        let mut bytes = vec![WITH_SENDER];
        bytes.extend((salted.len() as u16).to_be_bytes());
        bytes.extend(salted);
        write_tag(&mut bytes, self.setter());

        let mut result = Vec::new();
        if let Some(Attempt { tally, board }) = &self.attempt {
            tally.write(&mut result);
            if let Some(board) = board {
                board.write_moves(&mut result);
            }
        }
        let room = if self.must_be_short() {
            SHORT_PAYLOAD.saturating_sub(bytes.len() + result.len())
        } else {
            MAX_NAME_BYTES
        };
        write_name(&mut bytes, &self.sender_name, room);
        bytes.extend(result);
        bytes
    }

    fn must_be_short(&self) -> bool {
        let has_clue = matches!(&self.round, Round::Hangman(round) if !round.clue.is_empty());
        !has_clue && self.attempt.as_ref().is_none_or(Attempt::is_short)
    }

    fn read(payload: &[u8]) -> Option<Self> {
        let [WITH_SENDER, after_kind @ ..] = payload else {
            let (secret, id) = puzzle::read(payload)?;
            return Some(Self { round: round_of(secret, id), sender_name: String::new(), attempt: None });
        };
        let (length, rest) = after_kind.split_first_chunk()?;
        let (salted, mut rest) = rest.split_at_checked(u16::from_be_bytes(*length).into())?;
        let (secret, mut id) = puzzle::read(salted)?;
        id.setter = Tag::from_number(u32::from_be_bytes(take(&mut rest)?));
        let sender_name = read_name(&mut rest)?;
        let attempt = if rest.is_empty() { None } else { Some(read_attempt(secret.clone(), rest)?) };
        Some(Self { round: round_of(secret, id), sender_name, attempt })
    }
}

fn round_of(secret: Secret, id: ChallengeId) -> Round {
    secret.into_round(RoundMeta::new(id.to_string(), Origin::Challenge))
}

fn read_attempt(secret: Secret, mut bytes: &[u8]) -> Option<Attempt> {
    let tally = Tally::read(&mut bytes)?;
    let board = if bytes.is_empty() { None } else { Some(Board::read_moves(secret, &mut bytes)?) };
    if bytes.is_empty() { Some(Attempt { tally, board }) } else { None }
}
