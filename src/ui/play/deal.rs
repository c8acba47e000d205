//! Dealing a free round under the player's options.

use crate::browser::random::{self, Crypto};
use crate::engine::bulls_cows::Game;
use crate::engine::hangman::Entry;
use crate::formats::save::pack_name;
use crate::player::deck::Deck;
use crate::player::pack::Pack;
use crate::player::round::{BullsCowsRound, HangmanRound, Kind, Origin, Round, Ticket};
use crate::player::settings::Settings;
use crate::ui::hooks::Packs;
use crate::ui::store;

fn origin(kind: Kind, settings: Settings) -> Origin {
    let devious = if kind == Kind::BullsCows { settings.devious_number } else { settings.devious_word };
    if devious { Origin::Devious } else { Origin::Free }
}

/// Whether `round` is what these settings would deal.
pub fn suits(round: &Round, settings: Settings) -> bool {
    round.ticket().origin == origin(round.kind(), settings)
        && match round {
            Round::BullsCows(round) => round.game.rules() == settings.rules,
            Round::Hangman(round) => round.pack == Some(settings.pack),
        }
}

/// `None` until the chosen pack has arrived.
pub fn deal(kind: Kind, settings: Settings, packs: &Packs) -> Option<Round> {
    let ticket = Ticket::new(random::id(), origin(kind, settings));
    Some(match kind {
        Kind::BullsCows => {
            Round::BullsCows(BullsCowsRound::new(ticket, Game::draw(settings.rules, &mut Crypto)))
        }
        Kind::Hangman => {
            let entry = packs.ready.then(|| deal_word(settings.pack, packs))??;
            // A devious word has no meaning until it has stopped moving.
            let entry = if settings.devious_word { entry.word.into() } else { entry };
            Round::Hangman(HangmanRound { pack: Some(settings.pack), ..HangmanRound::new(ticket, entry) })
        }
    })
}

fn deal_word(pack: Pack, packs: &Packs) -> Option<Entry> {
    let mut words: Vec<&Entry> = pack.select(&packs.words).collect();
    // An edit to the packs can empty a choice that a player has saved.
    if words.is_empty() {
        words = Pack::Classic.select(&packs.words).collect();
    }
    let key = format!("deck/{}", pack_name(pack));
    let mut deck: Deck = store::load(&key).unwrap_or_default();
    let entry = deck.deal(&words, &mut Crypto)?;
    store::save(&key, &deck);
    Some(entry.clone())
}
