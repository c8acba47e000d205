//! What the board opens later, and a first guess does not need.

use std::rc::Rc;

use yew::prelude::*;

use super::help::help;
use super::hint::Hint;
use super::options::Options;
use super::review::Review;
use crate::engine::hangman::Word;
use crate::i18n::Lang;
use crate::player::round::{HangmanRound, Round};
use crate::ui::boards::ending::Afterwards;
use crate::ui::parts::{Placement, lazy_view};

lazy_view!(pub static EXTRAS: Extra = view, in extras);

#[derive(Clone)]
pub enum Extra {
    Help(Lang),
    Options,
    Hint { round: HangmanRound, words: Option<Rc<[Word]>>, step: u8, on_close: Callback<()> },
    Afterwards { round: HangmanRound, words: Option<Rc<[Word]>> },
}

impl Extra {
    pub fn show(self) -> Html {
        EXTRAS.show(Placement::Inline, self)
    }
}

fn view(extra: Extra) -> Html {
    match extra {
        Extra::Help(t) => help(t),
        Extra::Options => html! { <Options /> },
        Extra::Hint { round, words, step, on_close } => html! { <Hint {round} {words} {step} {on_close} /> },
        Extra::Afterwards { round, words } => html! {
            <Afterwards round={Round::Hangman(round.clone())}><Review {round} {words} /></Afterwards>
        },
    }
}
