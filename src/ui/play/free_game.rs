//! The plain game: the round in progress, or a new one under the player's options.

use yew::prelude::*;

use super::{SavedBoard, goes_to};
use crate::browser::random::{self, Crypto};
use crate::engine::bulls_cows::Game;
use crate::engine::hangman::Entry;
use crate::formats::route::Route;
use crate::formats::save::pack_name;
use crate::player::deck::Deck;
use crate::player::pack::Pack;
use crate::player::round::{BullsCowsRound, HangmanRound, Kind, Origin, Round, Ticket};
use crate::player::settings::Settings;
use crate::ui::app::has_navigated;
use crate::ui::hooks::{Packs, use_counter, use_effect_keeping, use_packs};
use crate::ui::parts::{Screen, button, notice_card, waiting};
use crate::ui::shell::use_shell;
use crate::ui::sitting::Sitting;
use crate::ui::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn FreeGame(&Props { kind }: &Props) -> Html {
    let shell = use_shell();
    let (t, settings) = (shell.lang, shell.settings);
    let packs = use_packs(kind == Kind::Hangman && settings.pack != Pack::Classic);
    let slot = store::slot(kind.slug());
    let (replays, replay) = use_counter();
    // With the number of replays at the time, which tells a press of 1 from a change of options.
    let current = use_state(|| None::<(usize, Round)>);

    let (setter, key, words) = (current.setter(), slot.clone(), packs.clone());
    // An end screen outlives a reload and a change of options, but not a trip to another screen.
    let keep_finished =
        current.as_ref().map_or(replays == 0 && !has_navigated(), |&(dealt_at, _)| dealt_at == replays);
    use_effect_keeping((replays, settings, packs.ready), move || {
        let kept = store::load::<Round>(&key).filter(|saved| {
            let wanted = if saved.outcome().is_some() {
                keep_finished
            } else {
                saved.under_way() || suits(saved, settings)
            };
            wanted && saved.kind() == kind
        });
        let round = kept.or_else(|| deal(kind, settings, &words).inspect(|round| store::save(&key, round)));
        round.map(|round| setter.set(Some((replays, round))))
    });

    let finished = slot.clone();
    let sitting = Sitting {
        on_again: replay.reform(drop),
        on_quit: goes_to(Route::Selector).reform(move |()| store::forget(&finished)),
        ..Sitting::default()
    };
    let use_classic = shell.setter(|settings, ()| settings.pack = Pack::Classic);
    html! {
        <Screen title={t.game_name(kind)}>
            { match ((*current).clone(), packs.retry) {
                (Some((dealt_at, round)), _) if dealt_at == replays || packs.ready => {
                    html! { <SavedBoard {slot} {round} {sitting} /> }
                }
                (_, Some(retry)) => notice_card(t.packs_failed(), html! {
                    <>{ button("button primary", t.retry(), retry) }{ button("button", t.use_classic(), use_classic) }</>
                }),
                _ => waiting(t),
            } }
        </Screen>
    }
}

fn origin(kind: Kind, settings: Settings) -> Origin {
    let devious = if kind == Kind::BullsCows { settings.devious_number } else { settings.devious_word };
    if devious { Origin::Devious } else { Origin::Free }
}

/// Whether `round` is what these settings would deal.
fn suits(round: &Round, settings: Settings) -> bool {
    round.ticket().origin == origin(round.kind(), settings)
        && match round {
            Round::BullsCows(round) => round.game.rules() == settings.rules,
            Round::Hangman(round) => round.pack == Some(settings.pack),
        }
}

/// `None` until the chosen pack has arrived.
fn deal(kind: Kind, settings: Settings, packs: &Packs) -> Option<Round> {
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
