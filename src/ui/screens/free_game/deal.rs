//! Dealing a free round under the player's options.

use crate::browser::random::{self, Crypto};
use crate::engine::bulls_cows::{Game, Rules};
use crate::engine::hangman::Entry;
use crate::player::pack::Pack;
use crate::player::round::{BullsCowsRound, HangmanRound, Kind, Origin, Round, RoundMeta};
use crate::player::settings::Settings;
use crate::store::slots;
use crate::ui::hooks::Packs;

fn origin(kind: Kind, settings: Settings) -> Origin {
    let devious = match kind {
        Kind::BullsCows => settings.devious_number,
        Kind::Hangman => settings.devious_word,
    };
    if devious { Origin::Devious } else { Origin::Free }
}

/// Whether `round` is what these settings would deal.
pub fn suits(round: &Round, settings: Settings) -> bool {
    round.meta().origin == origin(round.kind(), settings)
        && match round {
            Round::BullsCows(round) => {
                Rules { notation: settings.rules.notation, ..round.game.rules() } == settings.rules
            }
            Round::Hangman(round) => round.pack == Some(settings.pack),
        }
}

/// `None` until the chosen pack has arrived.
pub fn deal(kind: Kind, settings: Settings, packs: &Packs) -> Option<Round> {
    let meta = RoundMeta::new(random::id(), origin(kind, settings));
    Some(match kind {
        Kind::BullsCows => {
            Round::BullsCows(BullsCowsRound::new(meta, Game::draw(settings.rules, &mut Crypto)))
        }
        Kind::Hangman => {
            let entry = packs.ready.then(|| deal_word(settings.pack, packs))??;
            // A devious word has no meaning until it has stopped moving.
            let entry = if settings.devious_word { entry.word.into() } else { entry };
            Round::Hangman(HangmanRound { pack: Some(settings.pack), ..HangmanRound::new(meta, entry) })
        }
    })
}

fn deal_word(pack: Pack, packs: &Packs) -> Option<Entry> {
    let mut words: Vec<&Entry> = pack.select(&packs.words).collect();
    // An edit to the packs can empty a choice that a player has saved.
    if words.is_empty() {
        words = Pack::Classic.select(&packs.words).collect();
    }
    let slot = slots::deck(pack);
    slot.mend();
    let mut deck = slot.read().unwrap_or_default();
    let entry = deck.deal(&words, &mut Crypto)?;
    slot.write(Some(&deck));
    Some(entry.clone())
}
