//! The plain game: the round in progress, or a new one under the player's options.

mod dealing;
mod words;

use yew::prelude::*;

use self::dealing::{Dealing, origin};
use self::words::free_words;
use crate::browser::random::{self, Crypto};
use crate::engine::bulls_cows::Game;
use crate::player::round::{BullsCowsRound, Kind, Round, RoundMeta};
use crate::player::settings::Settings;
use crate::ui::parts::{Placement, lazy_view};

// With the packs, which Bulls and Cows has no use for.
lazy_view!(static WORDS: () = free_words, in letters);

pub fn free_game(kind: Kind) -> Html {
    match kind {
        Kind::BullsCows => html! { <Dealing {kind} deal={Callback::from(deal_number)} /> },
        Kind::Hangman => WORDS.show(Placement::Screen, ()),
    }
}

fn deal_number(settings: Settings) -> Option<Round> {
    let meta = RoundMeta::new(random::id(), origin(Kind::BullsCows, settings));
    Some(Round::BullsCows(BullsCowsRound::new(meta, Game::draw(settings.rules, &mut Crypto))))
}
