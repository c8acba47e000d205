//! A day's game of Bulls and Cows, or of Hangman.

use guesswork::engine::bulls_cows::{Game, Rules};
use guesswork::engine::{Date, DateError, daily};
use guesswork_storage::Store;
use yew::prelude::*;

use super::day_game::DayGame;
use super::frame::{Frame, refusal, use_frame};
use super::onward::Onward;
use crate::features::free_game::{board_of, then_free_game};
use crate::game_kind::Kind;
use crate::games::AfterGame;
use crate::games::history::counted_slot;
use crate::games::round::{BullsCowsRound, HangmanRound, Origin, Round, RoundMeta};
use crate::widgets::hooks::{go_to, use_lang, use_store};
use crate::widgets::{Screen, keyed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    /// `None` is today.
    pub date: Result<Option<Date>, DateError>,
}

#[function_component]
pub fn DailyGame(&Props { kind, date }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let game = DayGame::Round(kind);
    let content = match use_frame(game, date) {
        Ok(frame) => keyed(frame.key(), board(&store, kind, frame)),
        Err(reason) => refusal(t, game, &reason),
    };
    html! { <Screen title={t.daily_name(kind)}>{ content }</Screen> }
}

fn board(store: &Store, kind: Kind, frame: Frame) -> Html {
    let round = unplayed_round(kind, &frame);
    let mut after = AfterGame { note: frame.note, ..then_free_game(store, kind) };
    if let Some(Onward { next, route }) = frame.onward {
        after.next = next;
        after.on_again = go_to(route);
    }
    let slot = counted_slot(round.id());
    board_of(round, slot, frame.banner, after)
}

fn unplayed_round(kind: Kind, &Frame { date, is_past, .. }: &Frame) -> Round {
    let meta = RoundMeta::new(kind.daily_id(date), Origin::Daily { date, on_time: !is_past });
    match kind {
        Kind::BullsCows => {
            let game = Game::new(Rules::default(), daily::code(date)).expect("a daily has the default rules");
            Round::BullsCows(BullsCowsRound::new(meta, game))
        }
        Kind::Hangman => Round::Hangman(HangmanRound::new(meta, daily::word(date).into())),
    }
}
