//! A match: five secrets that everyone in a group plays alone, and the results that they pass round.

use std::collections::BTreeMap;

use guesswork::engine::bulls_cows::{Code, Game, Rules, TurnLimit};
use guesswork::engine::{Entropy, Outcome};
use serde::{Deserialize, Serialize};

use crate::games::coach::skill;
use crate::games::round::{BullsCowsRound, Origin, RoundMeta};
use crate::saved_form;

pub const GAMES: usize = 5;
/// How often the time of the game on the board is saved.
pub const TICK_MILLIS: u32 = 1000;
const WEEK_MILLIS: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// Tells apart two matches with the same secrets.
    pub salt: u32,
    #[serde(with = "saved_form")]
    pub rules: Rules,
    #[serde(with = "saved_form")]
    pub secrets: [Code; GAMES],
}

/// One player's five games, as they report them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchResult {
    /// Drawn at random, so that two players with one name are both kept.
    pub player: [u8; 3],
    pub name: String,
    pub costs: [u8; GAMES],
    pub seconds: u16,
    /// The total with the luck taken out, in tenths of a guess.
    pub skill: Option<u16>,
    /// All five, or none where a link had no room.
    #[serde(with = "saved_form")]
    pub games: Vec<Game>,
}

/// That a match exists, or one result in it, as this device has learnt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchNews {
    pub contest: Match,
    pub result: Option<MatchResult>,
    /// Whether the result was played here, or the match made here.
    pub own: bool,
    /// When the device learnt that the match exists, in Unix milliseconds.
    #[serde(default)]
    pub since: Option<u64>,
}

/// This device's way through a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRun {
    pub contest: Match,
    pub player: [u8; 3],
    pub name: String,
    /// In Unix milliseconds. No time before it is still to be counted.
    #[serde(rename = "dealt")]
    pub last_played: u64,
    /// Those that have ended.
    #[serde(with = "saved_form")]
    pub games: Vec<Game>,
    /// The time of `games`.
    pub seconds: u16,
    /// For how long the game after them has been in view.
    #[serde(default)]
    pub millis_in_view: u64,
    /// Whether the last of `games` is still on the board.
    #[serde(default)]
    pub is_at_ending: bool,
    pub skill: Option<u16>,
}

/// Fewest guesses first, and then the quickest. The other fields only make the order the same everywhere.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    total: u8,
    seconds: u16,
    name: String,
    player: [u8; 3],
    costs: [u8; GAMES],
}

impl Match {
    /// Five different secrets.
    pub fn draw(rules: Rules, entropy: &mut impl Entropy) -> Self {
        let rules = with_limit(rules);
        loop {
            let secrets = std::array::from_fn::<Code, GAMES, _>(|_| rules.draw(entropy));
            let has_repeat = (1..GAMES).any(|place| secrets[..place].contains(&secrets[place]));
            if !has_repeat {
                return Self { salt: entropy.next_u32(), rules, secrets };
            }
        }
    }

    pub fn id(&self) -> String {
        let secrets: String = self.secrets.iter().map(Code::to_string).collect();
        format!("{:08x}{secrets}", self.salt)
    }

    /// Game `place`, unplayed. Its id is the same on every device, so it counts once.
    pub fn round(&self, place: usize) -> Option<BullsCowsRound> {
        let game = Game::new(self.rules, *self.secrets.get(place)?).ok()?;
        // An id shows in addresses, so it holds no secret but this game's own.
        let id = format!("match-{:08x}-{place}-{}", self.salt, game.secret());
        Some(BullsCowsRound::new(RoundMeta::new(id, Origin::Match), game))
    }
}

/// The rules for a match, whose games need a limit on turns so that a loss has a price.
pub fn with_limit(rules: Rules) -> Rules {
    if rules.limit == TurnLimit::Unlimited { Rules { limit: TurnLimit::Ten, ..rules } } else { rules }
}

/// What a game costs when it is lost or given up: one more than the slowest win.
pub fn loss(rules: Rules) -> u8 {
    if rules.limit == TurnLimit::Twelve { 13 } else { 11 }
}

pub fn cost(game: &Game) -> u8 {
    if game.outcome() == Some(Outcome::Won) { game.guesses().len() as u8 } else { loss(game.rules()) }
}

impl MatchResult {
    pub fn total(&self) -> u8 {
        self.costs.iter().sum()
    }

    /// The score for the choices, of which more is better.
    pub fn skill_score(&self, rules: Rules) -> Option<u32> {
        let luckless_total = f64::from(self.skill?) / 10.0;
        skill::of_luckless_guesses(rules, luckless_total / GAMES as f64)
    }

    fn rank(&self) -> Rank {
        let Self { seconds, player, costs, .. } = *self;
        Rank { total: self.total(), seconds, name: self.name.clone(), player, costs }
    }

    /// Whether they are copies of one result, though one may lack the skill or the moves.
    pub fn is_same(&self, other: &Self) -> bool {
        self.rank() == other.rank()
    }
}

impl MatchNews {
    /// That the match exists, as is learnt `now`.
    pub fn of_match(contest: Match, now: u64) -> Self {
        Self { contest, result: None, own: false, since: Some(now) }
    }

    pub fn of_result(contest: Match, result: MatchResult) -> Self {
        Self { contest, result: Some(result), own: false, since: None }
    }
}

impl MatchRun {
    /// The first game is dealt `now`.
    pub fn new(contest: Match, player: [u8; 3], name: String, now: u64) -> Self {
        Self {
            contest,
            player,
            name,
            last_played: now,
            games: Vec::new(),
            seconds: 0,
            millis_in_view: 0,
            is_at_ending: false,
            skill: None,
        }
    }

    /// The place of the game that is being played, or whose ending is on show.
    pub fn place_on_board(&self) -> usize {
        if self.is_at_ending { self.games.len() - 1 } else { self.games.len() }
    }

    pub fn has_on_board(&self, round: &BullsCowsRound) -> bool {
        self.contest.round(self.place_on_board()).is_some_and(|dealt| dealt.meta.id == round.meta.id)
    }

    /// Counts the `millis` up to `now`, but for those that another tab has counted.
    pub fn count_time(&mut self, millis: u64, now: u64) {
        if self.is_at_ending || self.is_finished() {
            return;
        }
        let uncounted = now.saturating_sub(self.last_played);
        self.millis_in_view = self.millis_in_view.saturating_add(millis.min(uncounted));
        self.last_played = self.last_played.max(now);
    }

    /// Adds `round` to the games, if it is the one that was being played and has ended.
    pub fn take_ending(&mut self, round: &BullsCowsRound) {
        let Some(ended) = round.meta.ended else { return };
        if self.is_at_ending || !self.has_on_board(round) {
            return;
        }
        // The game has ended between two ticks.
        self.count_time(TICK_MILLIS.into(), ended.epoch_millis);
        let seconds = self.millis_in_view.div_ceil(1000);
        self.seconds = self.seconds.saturating_add(seconds.try_into().unwrap_or(u16::MAX));
        self.millis_in_view = 0;
        self.games.push(round.game.clone());
        self.is_at_ending = true;
    }

    pub fn is_finished(&self) -> bool {
        self.games.len() >= GAMES
    }

    /// One that has been left for a week is not, though it can still be finished.
    pub fn is_under_way(&self, now: u64) -> bool {
        !self.is_finished() && now.saturating_sub(self.last_played) < WEEK_MILLIS
    }

    /// Once all five games have been played.
    pub fn result(&self) -> Option<MatchResult> {
        let costs = self.games.iter().map(cost).collect::<Vec<u8>>().try_into().ok()?;
        let Self { player, name, seconds, skill, games, .. } = self.clone();
        Some(MatchResult { player, name, costs, seconds, skill, games })
    }

    /// Its record: that the match exists, and at the end the player's own result.
    pub fn news(&self) -> MatchNews {
        let result = self.result();
        MatchNews { contest: self.contest.clone(), own: result.is_some(), result, since: None }
    }
}

/// Each result once, the best first, with all that any copy of it tells. Their order makes no difference.
pub fn standings(results: impl IntoIterator<Item = MatchResult>) -> Vec<MatchResult> {
    let mut merged: BTreeMap<_, MatchResult> = BTreeMap::new();
    for result in results {
        let known = merged.entry(result.rank()).or_insert_with(|| result.clone());
        known.skill = known.skill.max(result.skill);
        // Any moves beat none. If two copies have different moves, the same one wins on every device.
        if result.games.iter().map(Game::guesses).gt(known.games.iter().map(Game::guesses)) {
            known.games = result.games;
        }
    }
    merged.into_values().collect()
}
