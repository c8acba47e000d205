//! What the board opens later, and a first guess does not need.

use yew::prelude::*;

use super::help::help;
use super::hint::Hint;
use super::options::Options;
use super::review::Review;
use crate::engine::bulls_cows::{Notation, Rules, Turn};
use crate::i18n::Lang;
use crate::player::round::{BullsCowsRound, Round};
use crate::ui::boards::ending::Afterwards;
use crate::ui::parts::{Placement, lazy_view};

lazy_view!(pub static EXTRAS: Extra = view, in extras);

#[derive(Clone)]
pub enum Extra {
    Help(Lang, Notation),
    Options,
    Hint { rules: Rules, turns: Vec<Turn>, step: u8, on_close: Callback<()> },
    Afterwards(BullsCowsRound),
}

impl Extra {
    pub fn show(self) -> Html {
        EXTRAS.show(Placement::Inline, self)
    }
}

fn view(extra: Extra) -> Html {
    match extra {
        Extra::Help(t, notation) => help(t, notation),
        Extra::Options => html! { <Options /> },
        Extra::Hint { rules, turns, step, on_close } => html! { <Hint {rules} {turns} {step} {on_close} /> },
        Extra::Afterwards(round) => html! {
            <Afterwards round={Round::BullsCows(round.clone())}><Review game={round.game} /></Afterwards>
        },
    }
}
