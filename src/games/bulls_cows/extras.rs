//! What the board opens later, and a first guess does not need.

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::board::RulesFrom;
use super::help::help;
use super::hint::{self, Hint};
use super::options::Options;
use super::review::Review;
use crate::games::ending::Afterwards;
use crate::games::round::{BullsCowsRound, Origin, Round};
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::{Placement, lazy_view};

lazy_view!(pub static EXTRAS: Extra = view, in play);

#[derive(Clone)]
pub enum Extra {
    Help { t: Lang, rules: Rules, notation: Notation },
    Options { rules: Rules, rules_from: RulesFrom, no_hints: bool },
    Hint(hint::Props),
    Afterwards(BullsCowsRound),
}

impl Extra {
    pub fn show(self) -> Html {
        EXTRAS.show(Placement::Inline, self)
    }
}

fn view(extra: Extra) -> Html {
    match extra {
        Extra::Help { t, rules, notation } => help(t, rules, notation),
        Extra::Options { rules, rules_from, no_hints } => {
            html! { <Options {rules} {rules_from} {no_hints} /> }
        }
        Extra::Hint(props) => html! { <Hint ..props /> },
        Extra::Afterwards(round) => html! {
            <Afterwards round={Round::BullsCows(round.clone())}>
                <Review game={round.game} devious={round.meta.origin == Origin::Devious} />
            </Afterwards>
        },
    }
}
