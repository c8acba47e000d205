//! What one link of a duel says. It is enough to play on from, in a browser that has seen no other.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use guesswork::engine::bulls_cows::Rules;
use serde::{Deserialize, Serialize};

use crate::game_kind::Kind;
use crate::games::attempt::{Attempt, Tally};
use crate::games::challenge::{self, ChallengeId};
use crate::games::round::Round;
use crate::games::secret::Secret;
use crate::links::envelope::checksum;
use crate::links::sender::Tag;

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub duel: DuelId,
    /// `None` while the challenge's link, and every letter since, has not said.
    pub host: Option<Tag>,
    pub terms: Terms,
    pub sender: Side,
    /// Either name may be empty.
    pub sender_name: String,
    pub receiver_name: String,
    /// The last in which the sender has guessed, from 1.
    pub round: u16,
    /// The sender's score before that round.
    pub before: Score,
    /// The sender's game in that round.
    pub attempt: Attempt,
    /// How the receiver did in that round, if they have played it.
    pub receivers_tally: Option<Tally>,
    /// For the receiver to guess.
    pub secret: Option<Secret>,
}

/// The challenge that began a duel, and who answered it. So each answer to one challenge is its own duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuelId {
    pub checksum: u32,
    pub salt: u32,
    pub guest: Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Set the challenge.
    Host,
    /// Answered it.
    Guest,
}

/// What every secret of a duel is, so that both sides' games compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Terms {
    Number(Rules),
    Word,
}

/// One side's rounds. The others were drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub won: u16,
    pub lost: u16,
}

/// How a round ended for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won,
    Lost,
    Draw,
}

impl Letter {
    /// The start of an answer to the challenge that `guest` has `played`. `None` until it has ended.
    pub fn answering(played: &Round, guest: Tag, setter_name: &str) -> Option<Self> {
        let ChallengeId { checksum, salt, setter } = ChallengeId::parse(played.id())?;
        Some(Self {
            duel: DuelId { checksum, salt, guest },
            host: setter,
            terms: match played {
                Round::BullsCows(round) => Terms::Number(round.game.rules()),
                Round::Hangman(_) => Terms::Word,
            },
            sender: Side::Guest,
            sender_name: String::new(),
            receiver_name: setter_name.to_owned(),
            round: 1,
            before: Score::default(),
            attempt: Attempt::of(played)?,
            receivers_tally: None,
            secret: None,
        })
    }

    pub fn tag_of(&self, side: Side) -> Option<Tag> {
        match side {
            Side::Host => self.host,
            Side::Guest => Some(self.duel.guest),
        }
    }

    /// Whether both sides have played its round.
    pub fn ends_its_round(&self) -> bool {
        self.receivers_tally.is_some()
    }

    /// The round that its secret belongs to.
    pub fn round_of_secret(&self) -> u16 {
        if self.ends_its_round() { self.round + 1 } else { self.round }
    }

    /// The game of its secret. It is a challenge like any other, with one id wherever the link is opened.
    pub fn dealt(&self) -> Option<Round> {
        let place = format!("{} {} {}", self.duel, self.round_of_secret(), self.sender.name());
        Some(challenge::deal(self.secret.clone()?, checksum(place.as_bytes()), self.tag_of(self.sender)))
    }
}

impl DuelId {
    pub fn began_with(self, challenge: ChallengeId) -> bool {
        self.checksum == challenge.checksum && self.salt == challenge.salt
    }
}

impl Display for DuelId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:08x}{:08x}{}", self.checksum, self.salt, self.guest)
    }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }
}

impl Terms {
    pub fn kind(self) -> Kind {
        match self {
            Self::Number(_) => Kind::BullsCows,
            Self::Word => Kind::Hangman,
        }
    }
}

impl Score {
    /// The other side's.
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won }
    }

    pub fn after(self, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won => Self { won: self.won + 1, ..self },
            Verdict::Lost => Self { lost: self.lost + 1, ..self },
            Verdict::Draw => self,
        }
    }
}

impl Verdict {
    /// The lower cost wins. A game that was won with help counts as lost, and two lost games draw.
    pub fn of(own: Tally, rivals: Tally) -> Self {
        let rank = |tally: Tally| if tally.found && !tally.helped { tally.cost } else { u16::MAX };
        match rank(own).cmp(&rank(rivals)) {
            Ordering::Less => Self::Won,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Lost,
        }
    }
}
