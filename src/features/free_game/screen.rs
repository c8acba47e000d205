//! The plain game: the round in progress, or a new one under the player's options.

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use super::dealing::Dealing;
use super::words::free_words;
use super::workflow::number_round;
use crate::game_kind::Kind;
use crate::games::history::{colours_slot, free_game_slot};
use crate::games::round::Round;
use crate::platform::random::{self, Crypto};
use crate::settings::Settings;
use crate::widgets::{Placement, lazy_view};

// With the packs, which Bulls and Cows has no use for.
lazy_view!(static WORDS: () = free_words, in letters);

pub fn free_game(kind: Kind) -> Html {
    match kind {
        Kind::BullsCows => {
            html! { <Dealing {kind} slot={free_game_slot(kind)} draw={Callback::from(draw_number)} /> }
        }
        Kind::Hangman => WORDS.show(Placement::Screen, ()),
    }
}

/// It has a slot of its own, so it leaves the plain game and its rules alone.
pub fn colours_game() -> Html {
    html! {
        <Dealing kind={Kind::BullsCows} slot={colours_slot()} draw={Callback::from(draw_number)} rules={Rules::COLOURS} />
    }
}

fn draw_number(settings: Settings) -> Option<Round> {
    Some(number_round(random::id(), settings, &mut Crypto))
}
