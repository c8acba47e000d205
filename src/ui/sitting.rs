//! What a screen tells a board, besides the round.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::hangman::Word;
use crate::player::round::Round;
use crate::player::settings::Picture;

/// The circumstances of a board: who hears of its moves, and what surrounds it.
#[derive(Clone, Default, PartialEq)]
pub struct Sitting {
    /// Hears the round after each change.
    pub on_change: Callback<Round>,
    /// The answer 1 to the replay question, with the finished round.
    pub on_again: Callback<Round>,
    /// The answer 0.
    pub on_quit: Callback<()>,
    /// A line above the board.
    pub banner: Html,
    /// A line in the replay question.
    pub end_note: Html,
    /// Hangman's picture, if it is not the player's to choose.
    pub picture: Option<Picture>,
    /// Whether Hangman shows the meaning from the start.
    pub meaning_shown: bool,
    /// The words that the coach should consider, if they are not those of a pack.
    pub words: Option<Rc<[Word]>>,
}
