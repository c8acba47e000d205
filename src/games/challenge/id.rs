//! The id of a round that came from a link. It holds enough to make the link again.

use std::fmt::{self, Display};

use crate::links::envelope::checksum;
use crate::links::sender::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeId {
    /// Of the puzzle, as the link spells it.
    pub checksum: u32,
    pub salt: u32,
    /// A released link does not say, nor does the result of a game that the computer dealt.
    pub setter: Option<Tag>,
}

impl ChallengeId {
    /// What every such id starts with.
    pub const PREFIX: &str = "link-";

    /// `None` for the id of any other round.
    pub fn parse(id: &str) -> Option<Self> {
        let hex = id.strip_prefix(Self::PREFIX)?;
        let number = |start: usize| u32::from_str_radix(hex.get(start..start + 8)?, 16).ok();
        Some(Self { checksum: number(0)?, salt: number(8)?, setter: number(16).and_then(Tag::from_number) })
    }
}

impl Display for ChallengeId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{:08x}{:08x}", Self::PREFIX, self.checksum, self.salt)?;
        match self.setter {
            Some(setter) => setter.fmt(out),
            None => Ok(()),
        }
    }
}

/// A round that came from a link gives that link's salt back, so whoever has played it is not asked again.
pub fn salt_of(round_id: &str) -> u32 {
    match ChallengeId::parse(round_id) {
        Some(id) => id.salt,
        None => checksum(round_id.as_bytes()),
    }
}
