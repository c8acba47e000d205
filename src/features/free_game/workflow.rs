//! When a free game deals, and what.

use guesswork::engine::Entropy;
use guesswork::engine::bulls_cows::Game;
use guesswork::engine::hangman::Entry;
use guesswork_storage::Slot;

use crate::game_kind::Kind;
use crate::games::history::{free_game_slot, record_if_ended};
use crate::games::round::{BullsCowsRound, HangmanRound, Origin, Round, RoundMeta};
use crate::settings::Settings;
use crate::words::deck::{Deck, deck_slot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The round in the slot stays.
    Play,
    /// A new round takes its place, as soon as one can be dealt.
    Deal,
}

/// A round with a move is played to its end. One with only a hint or a mark, or nothing, must suit the player's options.
pub fn next_step(round: Option<&Round>, settings: Settings) -> Step {
    match round {
        Some(round) if round.has_move() || round.outcome().is_some() || suits(round, settings) => Step::Play,
        _ => Step::Deal,
    }
}

/// Whether `round` is what these settings would deal.
fn suits(round: &Round, settings: Settings) -> bool {
    let same_source = match round {
        Round::BullsCows(round) => round.game.rules() == settings.rules,
        Round::Hangman(round) => round.selection() == Some(settings.selection()),
    };
    same_source && round.meta().origin == origin(round.kind(), settings)
}

fn origin(kind: Kind, settings: Settings) -> Origin {
    let devious = match kind {
        Kind::BullsCows => settings.devious_number,
        Kind::Hangman => settings.devious_word,
    };
    if devious { Origin::Devious } else { Origin::Free }
}

pub fn number_round(id: String, settings: Settings, entropy: &mut impl Entropy) -> Round {
    let meta = RoundMeta::new(id, origin(Kind::BullsCows, settings));
    Round::BullsCows(BullsCowsRound::new(meta, Game::draw(settings.rules, entropy)))
}

/// Takes its word from `entries`, as `deck` allows. `None` if there are none.
pub fn word_round(
    id: String,
    settings: Settings,
    entries: &[&Entry],
    deck: &mut Deck,
    entropy: &mut impl Entropy,
) -> Option<Round> {
    let entry = deck.deal(entries, entropy)?.clone();
    // A devious word has no meaning until it has stopped moving.
    let entry = if settings.devious_word { entry.word.into() } else { entry };
    let round = HangmanRound::new(RoundMeta::new(id, origin(Kind::Hangman, settings)), entry);
    Some(Round::Hangman(HangmanRound { pack: Some(settings.pack), difficulty: settings.difficulty, ..round }))
}

/// The free game's slot, which also crosses each word off its pack's deck as its game ends.
pub fn word_slot() -> Slot<Round> {
    free_game_slot(Kind::Hangman).on_save(|store, round| {
        record_if_ended(store, round);
        if let Round::Hangman(round) = round
            && round.meta.ended.is_some()
            && let Some(pack) = round.pack
        {
            store.update(&deck_slot(pack), |deck| {
                let mut deck = deck.unwrap_or_default();
                deck.cross_off(round.game.word());
                Some(deck)
            });
        }
    })
}
