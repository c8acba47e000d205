//! What the game selector knows of the player's progress.

use guesswork_storage::Reducer;

use crate::features::lesson::plan::Count;
use crate::features::rivals::Turns;
use crate::features::today::diary::Standing;
use crate::game_kind::Kind;
use crate::routes::Route;

#[derive(Clone, Default)]
pub struct State {
    bulls_cows: UnderWay,
    hangman: UnderWay,
    pub turns: Turns,
    /// The day's games, in their order.
    pub dailies: [Standing; 3],
    pub words_due: usize,
    /// In today's lesson.
    pub words_studied: Count,
    /// A list that has been begun and not finished.
    pub open_list: Option<Route>,
}

/// Which ways of playing a game have been begun and not finished.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UnderWay {
    pub free: bool,
    pub colours: bool,
    pub friends: bool,
    pub computer: bool,
    pub puzzle: bool,
}

/// What has been read from storage.
pub enum Found {
    UnderWay(Kind, UnderWay),
    Turns(Turns),
    Dailies([Standing; 3]),
    WordsDue(usize),
    WordsStudied(Count),
    OpenList(Option<Route>),
}

impl State {
    pub fn under_way(&self, kind: Kind) -> UnderWay {
        match kind {
            Kind::BullsCows => self.bulls_cows,
            Kind::Hangman => self.hangman,
        }
    }
}

impl Reducer for State {
    type Action = Found;

    fn apply(&mut self, found: Found) {
        match found {
            Found::UnderWay(Kind::BullsCows, under_way) => self.bulls_cows = under_way,
            Found::UnderWay(Kind::Hangman, under_way) => self.hangman = under_way,
            Found::Turns(turns) => self.turns = turns,
            Found::Dailies(dailies) => self.dailies = dailies,
            Found::WordsDue(words) => self.words_due = words,
            Found::WordsStudied(words) => self.words_studied = words,
            Found::OpenList(route) => self.open_list = route,
        }
    }
}
