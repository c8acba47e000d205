//! A duel as one of its players sees it, derived from their letters and their games.

use super::letter::{DuelId, Letter, Score, Side, Terms, Verdict};
use super::namesakes::count_namesakes;
use super::saved::KeptLetter;
use crate::games::attempt::Attempt;
use crate::games::challenge::ChallengeId;
use crate::games::round::{Moment, Round};
use crate::games::secret::Secret;
use crate::links::sender::Tag;
use crate::sorting::sort_by_key;

/// A duel can be left at any round, so the selector stops asking for the next link after this long.
const DAYS_OF_ASKING: u64 = 7;
const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

/// Finds one of the player's rounds by its id, whether it has ended or not.
pub type FindRound<'a> = &'a dyn Fn(&str) -> Option<Round>;

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub id: DuelId,
    pub terms: Terms,
    pub side: Side,
    host: Option<Tag>,
    /// Empty until a link gives it.
    pub rival_name: String,
    /// How many earlier rivals have that name.
    pub earlier_namesakes: usize,
    pub last_letter: Moment,
    /// In order, and never none. Rounds that were played in another browser may be missing.
    bouts: Vec<Bout>,
    /// The player's own letters, oldest first.
    sent: Vec<Letter>,
}

/// One round of a duel: a game for each side.
#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub number: u16,
    pub before: Score,
    /// The letter that has the player's secret to guess.
    pub dealer: Option<Letter>,
    pub own: Option<Attempt>,
    pub rivals: Option<Attempt>,
    /// The side whose letter first told its result, if any has.
    pub told_by: Option<Side>,
}

/// What the player can do next.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Guess the secret in this letter.
    Guess(Letter),
    /// Add a secret to this letter, and send it.
    Set(Letter),
    /// Wait for the answer to `secret`, which was sent in `draft`.
    Sent { draft: Letter, secret: Secret },
    /// Wait, with nothing to send again.
    Wait,
}

/// Every duel that `letters` belong to, oldest first.
pub fn duels(mut letters: Vec<KeptLetter>, find_round: FindRound) -> Vec<Duel> {
    sort_by_key(&mut letters, |kept| kept.at.epoch_millis);
    let mut by_duel: Vec<Vec<KeptLetter>> = Vec::new();
    for kept in letters {
        match by_duel.iter_mut().rfind(|others| others[0].letter.duel == kept.letter.duel) {
            Some(others) => others.push(kept),
            None => by_duel.push(vec![kept]),
        }
    }
    let mut duels: Vec<Duel> = by_duel.iter().map(|letters| Duel::of(letters, find_round)).collect();
    count_namesakes(&mut duels);
    duels
}

impl Duel {
    /// `letters` are of one duel, oldest first, and not none.
    fn of(letters: &[KeptLetter], find_round: FindRound) -> Self {
        let first = &letters[0];
        let mut duel = Self {
            id: first.letter.duel,
            terms: first.letter.terms,
            side: first.side,
            host: letters.iter().find_map(|kept| kept.letter.host),
            rival_name: rival_name(letters),
            earlier_namesakes: 0,
            last_letter: letters[letters.len() - 1].at,
            bouts: Vec::new(),
            sent: letters.iter().filter(|kept| kept.is_own()).map(|kept| kept.letter.clone()).collect(),
        };
        // What has been told of a whole round comes first, so that both sides agree on it.
        let (ending, others): (Vec<_>, Vec<_>) =
            letters.iter().partition(|kept| kept.letter.ends_its_round());
        for kept in ending.into_iter().chain(others) {
            duel.take_in(&kept.letter, find_round);
        }
        for bout in &mut duel.bouts {
            if let Some(attempt) = bout.game(find_round).as_ref().and_then(Attempt::of) {
                add_attempt(&mut bout.own, attempt);
            }
        }
        duel
    }

    fn take_in(&mut self, letter: &Letter, find_round: FindRound) {
        let is_own = letter.sender == self.side;
        let bout = self.bout_mut(letter.round, if is_own { letter.before } else { letter.before.reversed() });
        let (senders, receivers) =
            if is_own { (&mut bout.own, &mut bout.rivals) } else { (&mut bout.rivals, &mut bout.own) };
        add_attempt(senders, letter.attempt.clone());
        if let Some(tally) = letter.receivers_tally {
            add_attempt(receivers, Attempt { tally, board: None });
            bout.told_by.get_or_insert(letter.sender);
        }

        if letter.secret.is_some() {
            let score = bout.score();
            let bout = self.bout_mut(letter.round_of_secret(), score);
            // A rival may change their secret, but not one that the player has begun on.
            if !is_own && bout.game(find_round).is_none_or(|round| round.untouched()) {
                bout.dealer = Some(letter.clone());
            }
        }
    }

    /// `before` is used only if the round is new.
    fn bout_mut(&mut self, number: u16, before: Score) -> &mut Bout {
        let place = self.bouts.partition_point(|bout| bout.number < number);
        if self.bouts.get(place).is_none_or(|bout| bout.number != number) {
            let bout = Bout { number, before, dealer: None, own: None, rivals: None, told_by: None };
            self.bouts.insert(place, bout);
        }
        &mut self.bouts[place]
    }

    pub fn bout(&self, number: u16) -> Option<&Bout> {
        self.bouts.iter().find(|bout| bout.number == number)
    }

    pub fn latest(&self) -> &Bout {
        &self.bouts[self.bouts.len() - 1]
    }

    /// The rounds that both have played, newest first.
    pub fn finished(&self) -> impl Iterator<Item = &Bout> {
        self.bouts.iter().rev().filter(|bout| bout.verdict().is_some())
    }

    pub fn score(&self) -> Score {
        self.latest().score()
    }

    pub fn rival(&self) -> Option<Tag> {
        match self.side {
            Side::Host => Some(self.id.guest),
            Side::Guest => self.host,
        }
    }

    /// The round in which the player guessed the game `id`, if that was in this duel.
    pub fn round_of_game(&self, id: &str) -> Option<u16> {
        if self.side == Side::Guest && ChallengeId::parse(id).is_some_and(|id| self.id.began_with(id)) {
            return Some(1);
        }
        let is_its_game = |bout: &&Bout| bout.dealt().is_some_and(|round| round.id() == id);
        self.bouts.iter().find(is_its_game).map(|bout| bout.number)
    }

    /// The board that `letter` opens on. There is none for the player's own secret, nor for one that they have
    /// played in another browser.
    pub fn round_to_show(&self, letter: &Letter, find_round: FindRound) -> Option<(&Bout, Round)> {
        if letter.sender == self.side || letter.secret.is_none() {
            return None;
        }
        let bout = self.bout(letter.round_of_secret())?;
        let is_waiting = bout.own.is_none() && bout.number == self.latest().number;
        let round = match bout.game(find_round) {
            Some(round) if round.outcome().is_some() => round,
            _ if is_waiting => bout.dealt()?,
            _ => return None,
        };
        Some((bout, round))
    }

    pub fn step(&self) -> Step {
        if let Bout { dealer: Some(letter), own: None, .. } = self.latest() {
            return Step::Guess(letter.clone());
        }
        let Some(draft) = self.bouts.iter().rev().find_map(|bout| self.report(bout)) else {
            return Step::Wait;
        };
        let is_like_draft = |letter: &&Letter| {
            letter.round == draft.round && letter.ends_its_round() == draft.ends_its_round()
        };
        match self.sent.iter().rev().filter(is_like_draft).find_map(|letter| letter.secret.clone()) {
            Some(secret) => Step::Sent { draft, secret },
            None if draft.round == self.latest().number => Step::Set(draft),
            None => Step::Wait,
        }
    }

    /// The letter that tells the rival of `bout`, with no secret and no sender's name. `None` until the player
    /// has played it.
    pub fn report(&self, bout: &Bout) -> Option<Letter> {
        Some(Letter {
            duel: self.id,
            host: self.host,
            terms: self.terms,
            sender: self.side,
            sender_name: String::new(),
            receiver_name: self.rival_name.clone(),
            round: bout.number,
            before: bout.before,
            attempt: bout.own.clone()?,
            receivers_tally: bout.rivals.as_ref().map(|attempt| attempt.tally),
            secret: None,
        })
    }

    /// Whether the rival is waiting for the player. `now` is in Unix milliseconds.
    pub fn is_players_turn(&self, now: u64) -> bool {
        let is_recent = now.saturating_sub(self.last_letter.epoch_millis) <= DAYS_OF_ASKING * DAY_MILLIS;
        match self.step() {
            Step::Guess(_) => true,
            Step::Set(_) => is_recent && self.latest().told_by.is_none(),
            Step::Sent { .. } | Step::Wait => false,
        }
    }
}

impl Bout {
    fn dealt(&self) -> Option<Round> {
        self.dealer.as_ref()?.dealt()
    }

    /// The player's game in this round, if this browser has any of it.
    fn game(&self, find_round: FindRound) -> Option<Round> {
        find_round(self.dealt()?.id())
    }

    /// `None` until both have played.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(Verdict::of(self.own.as_ref()?.tally, self.rivals.as_ref()?.tally))
    }

    /// With this round, if it has ended.
    pub fn score(&self) -> Score {
        self.verdict().map_or(self.before, |verdict| self.before.after(verdict))
    }
}

/// The first that is known stands. Another of the same game may bring its board.
fn add_attempt(known: &mut Option<Attempt>, attempt: Attempt) {
    if known.as_ref().is_none_or(|known| known.board.is_none() && known.tally == attempt.tally) {
        *known = Some(attempt);
    }
}

/// The name in the latest round that has one, however late an earlier link is opened.
fn rival_name(letters: &[KeptLetter]) -> String {
    let mut name = "";
    let mut rank = None;
    for kept in letters {
        let letter = &kept.letter;
        let given = if kept.is_own() { &letter.receiver_name } else { &letter.sender_name };
        // What the rival says outranks what the player's own letters repeat.
        let given_rank = Some((!kept.is_own(), letter.round));
        if !given.is_empty() && given_rank >= rank {
            name = given;
            rank = given_rank;
        }
    }
    name.to_owned()
}
