//! A class game: teams take turns to call letters, and may risk the whole word.

use guesswork::engine::hangman::{Entry, Game, Letter};
use serde::{Deserialize, Serialize};

use crate::saved_form;
use crate::settings::Picture;
use crate::sorting::sort_by_key;
use crate::words::blanking::blanked;

pub const FEWEST_TEAMS: usize = 2;
pub const MOST_TEAMS: usize = 6;
/// More than any lesson has time for.
pub const MOST_WORDS: usize = 200;
/// A right word scores its hidden letters and this; a wrong one costs this.
pub const STAKE: i32 = 3;

/// The words and the moves. Everything else is derived, so undoing is dropping the last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamGame {
    pub list_id: String,
    #[serde(with = "saved_form")]
    pub entries: Vec<Entry>,
    pub teams: usize,
    pub meanings_shown: bool,
    pub picture: Picture,
    /// When the lesson's time is up, in Unix milliseconds.
    pub deadline: Option<u64>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Call(Letter),
    Risk {
        right: bool,
    },
    /// Shows the word, for no points.
    Skip,
    Next,
    End,
}

/// How a game stands after its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub scores: Vec<i32>,
    /// Whose turn it is.
    pub team: usize,
    /// The word on show, by its place.
    pub place: usize,
    pub game: Game,
    /// The last call or risk on this word.
    pub last: Option<Scored>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    pub team: usize,
    pub by: Move,
    pub points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub team: usize,
    /// From 1. Equal scores share a rank.
    pub rank: usize,
}

impl TeamGame {
    /// The meaning of the word on show, or else its clue. It does not give away a word that is still open.
    pub fn gloss(&self, standing: &Standing) -> Option<String> {
        let entry = &self.entries[standing.place];
        let text = if entry.meaning.is_empty() { &entry.clue } else { &entry.meaning };
        if !standing.is_word_open() {
            Some(text.clone())
        } else if self.meanings_shown {
            Some(blanked(text, &entry.word))
        } else {
            None
        }
    }

    /// `None` if it has no words, or a move that the rules forbid.
    pub fn standing(&self) -> Option<Standing> {
        let game = Game::new(self.entries.first()?.word.clone());
        let mut standing =
            Standing { scores: vec![0; self.teams], team: 0, place: 0, game, last: None, is_over: false };
        for &next in &self.moves {
            standing = standing.after(next, &self.entries)?;
        }
        Some(standing)
    }
}

impl Standing {
    /// Whether the word on show is still to be found.
    pub fn is_word_open(&self) -> bool {
        self.game.outcome().is_none()
    }

    /// `None` if the rules forbid `next`.
    pub fn after(mut self, next: Move, entries: &[Entry]) -> Option<Self> {
        if self.is_over {
            return None;
        }
        match next {
            Move::Call(letter) => {
                self.game.guess(letter).ok()?;
                let revealed = self.game.word().count(letter) as i32;
                self.score(next, revealed)?;
            }
            Move::Risk { right: true } if self.is_word_open() => {
                let hidden = self.game.seen().filter(Option::is_none).count() as i32;
                self.reveal_word();
                self.score(next, hidden + STAKE)?;
            }
            Move::Risk { right: false } if self.is_word_open() => self.score(next, -STAKE)?,
            Move::Skip if self.is_word_open() => {
                self.game.give_up();
                self.last = None;
            }
            Move::Next if !self.is_word_open() => {
                self.place += 1;
                self.game = Game::new(entries.get(self.place)?.word.clone());
                self.last = None;
            }
            Move::End => self.is_over = true,
            Move::Risk { .. } | Move::Skip | Move::Next => return None,
        }
        Some(self)
    }

    /// Gives `points` to the team whose turn it is, and passes the turn on. `None` if there are no teams.
    fn score(&mut self, by: Move, points: i32) -> Option<()> {
        *self.scores.get_mut(self.team)? += points;
        self.last = Some(Scored { team: self.team, by, points });
        self.team = (self.team + 1) % self.scores.len();
        Some(())
    }

    fn reveal_word(&mut self) {
        for letter in self.game.word().letters() {
            // A letter that is already shown is refused, which does no harm.
            let _ = self.game.guess(letter);
        }
    }

    /// Every team, the best first.
    pub fn podium(&self) -> Vec<Placing> {
        let mut placings = Vec::new();
        for (team, score) in self.scores.iter().enumerate() {
            let teams_ahead = self.scores.iter().filter(|other| *other > score).count();
            placings.push(Placing { team, rank: teams_ahead + 1 });
        }
        sort_by_key(&mut placings, |placing| placing.rank);
        placings
    }
}
