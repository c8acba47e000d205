//! How a duel is saved: as its letters, each of which is a record.

use guesswork_storage::{Merge, Record, Saved};
use serde::{Deserialize, Serialize};

use super::letter::{Letter, Side};
use super::link;
use crate::games::challenge::ChallengeId;
use crate::games::round::Moment;
use crate::saved_form::{self, SavedForm};

/// A letter that this player has sent or received.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptLetter {
    #[serde(with = "saved_form")]
    pub letter: Letter,
    /// This player's side in its duel.
    pub side: Side,
    /// When it was made, or first opened.
    pub at: Moment,
}

impl KeptLetter {
    pub fn is_own(&self) -> bool {
        self.letter.sender == self.side
    }
}

impl Saved for KeptLetter {
    const KIND: &'static str = "letter";
}

/// A letter that comes again, perhaps with a name, has the same id. One with another secret does not.
impl Record for KeptLetter {
    const MERGE: Merge<Self> = Merge::LatestEdit { edited: |kept| kept.at.epoch_millis };

    fn record_id(&self) -> String {
        let letter = &self.letter;
        let stage = if letter.ends_its_round() { "ended" } else { "open" };
        let dealt = letter.dealt().and_then(|round| ChallengeId::parse(round.id()));
        let secret = dealt.map_or(0, |id| id.checksum);
        format!("{}/{}-{stage}-{}-{secret:08x}", letter.duel, letter.round, letter.sender.name())
    }
}

/// A link opens in every later release, so a letter needs no second spelling.
impl SavedForm for Letter {
    type Form = String;

    fn to_form(&self) -> String {
        link::seal(self)
    }

    fn from_form(token: String) -> Option<Self> {
        link::open(&token).ok()
    }
}
