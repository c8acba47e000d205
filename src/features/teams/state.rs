//! The state of a class game.

use guesswork::engine::hangman::{Language, Letter, Word, WordError};
use guesswork_storage::{Reducer, SavedReducer};

use super::game::{Move, Standing, TeamGame};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub game: Option<TeamGame>,
    /// A letter that was called again, which costs no turn.
    pub repeated: Option<Letter>,
    /// Counts actions, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    Start(TeamGame),
    Call(Letter),
    /// The word as a team spelt it.
    Risk(String),
    Skip,
    /// On to the next word, or to the podium if there is none or the time is up.
    Next {
        now: u64,
    },
    End,
    Undo,
    Clear,
}

impl State {
    pub fn new(game: Option<TeamGame>) -> Self {
        Self { game, repeated: None, entered: 0 }
    }

    pub fn standing(&self) -> Option<Standing> {
        self.game.as_ref()?.standing()
    }

    /// Makes the move that `choose` gives, if the rules allow it.
    fn play(&mut self, choose: impl FnOnce(&TeamGame, &Standing) -> Move) {
        let Some(standing) = self.standing() else { return };
        let Some(game) = &mut self.game else { return };
        let next = choose(game, &standing);
        if standing.after(next, &game.entries).is_some() {
            game.moves.push(next);
        }
    }

    fn call(&mut self, letter: Letter) {
        let Some(standing) = self.standing() else { return };
        if standing.is_word_open() && standing.game.tried().contains(&letter) {
            self.repeated = Some(letter);
        } else {
            self.play(|_, _| Move::Call(letter));
        }
    }
}

/// Only letters count, so spaces, capitals and accents make no difference.
pub fn team_word(spelt: &str, language: Language) -> Result<Word, WordError> {
    Word::new(&spelt.replace(|typed: char| typed.is_ascii_punctuation(), ""), language)
}

fn risk(spelt: &str, standing: &Standing) -> Move {
    let word = standing.game.word();
    Move::Risk { right: team_word(spelt, word.language()).is_ok_and(|spelt| spelt.is_spelt_like(word)) }
}

/// The time ends a game only between words.
fn next_or_end(game: &TeamGame, standing: &Standing, now: u64) -> Move {
    let is_last_word = standing.place + 1 == game.entries.len();
    let is_time_up = game.deadline.is_some_and(|deadline| deadline <= now);
    if !standing.is_word_open() && (is_last_word || is_time_up) { Move::End } else { Move::Next }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.repeated = None;
        self.entered += 1;
        match action {
            Action::Start(game) => self.game = Some(game),
            Action::Call(letter) => self.call(letter),
            Action::Risk(spelt) => self.play(|_, standing| risk(&spelt, standing)),
            Action::Skip => self.play(|_, _| Move::Skip),
            Action::Next { now } => self.play(|game, standing| next_or_end(game, standing, now)),
            Action::End => self.play(|_, _| Move::End),
            Action::Undo => {
                if let Some(game) = &mut self.game {
                    game.moves.pop();
                }
            }
            Action::Clear => self.game = None,
        }
    }
}

impl SavedReducer for State {
    type Saved = TeamGame;

    fn saved(&self) -> Option<TeamGame> {
        self.game.clone()
    }
}
