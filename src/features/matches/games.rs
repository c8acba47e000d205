//! The five games of a match, one board after another, with the clock running.

use yew::prelude::*;
use yew::props;

use super::contest::{GAMES, Match};
use super::invitation::invite_button;
use super::saved::match_game_slot;
use super::state::Action;
use super::stopwatch::Stopwatch;
use crate::games::{AfterGame, BullsCowsProps, Next, bulls_cows_board};
use crate::i18n::Lang;
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_lang, use_layout_effect};
use crate::widgets::{banner, keyed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub contest: Match,
    /// That of the game on the board, from 0.
    pub place: usize,
    pub dispatch: Callback<Action>,
}

#[function_component]
pub fn Games(Props { contest, place, dispatch }: &Props) -> Html {
    let t = use_lang();
    use_layout_effect((), {
        let dispatch = dispatch.clone();
        move || {
            dispatch.emit(Action::Resume { now: clock::epoch_millis() });
            Stopwatch::start(dispatch.reform(|millis| Action::Viewed { millis, now: clock::peek_millis() }))
        }
    });
    // Every tick renders this, and the board need not follow.
    let board = use_memo((t, *place), |&(t, place)| board(t, contest, place, dispatch));
    Html::clone(&board)
}

fn board(t: Lang, contest: &Match, place: usize, dispatch: &Callback<Action>) -> Html {
    let Some(round) = contest.round(place) else { return Html::default() };
    let after = AfterGame {
        next: if place + 1 == GAMES { Next::Results } else { Next::Game },
        on_again: dispatch.reform(|finished| Action::Next { finished, now: clock::epoch_millis() }),
        on_quit: go_to(Route::Selector),
        ..AfterGame::default()
    };
    let board = props!(BullsCowsProps {
        round,
        slot: match_game_slot(&contest.id()),
        only_given_round: true,
        no_hints: true,
        banner: banner(&t.game_of_match(place + 1, GAMES), invite_button(t, contest)),
        after,
    });
    keyed(place, bulls_cows_board(board))
}
