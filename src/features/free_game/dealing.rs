//! The free game's screen for either game, which keeps its slot filled as `workflow` says.

use std::cell::Cell;

use guesswork::engine::bulls_cows::Rules;
use guesswork_storage::Slot;
use yew::prelude::*;
use yew::props;

use super::workflow::{Step, next_step};
use crate::features::lesson::lesson_offer;
use crate::game_kind::Kind;
use crate::games::bulls_cows::RulesFrom;
use crate::games::dealer::use_dealer;
use crate::games::round::Round;
use crate::games::{AfterGame, BullsCowsProps, HangmanProps, bulls_cows_board, hangman_board};
use crate::routes::Route;
use crate::settings::Settings;
use crate::widgets::Screen;
use crate::widgets::hooks::{go_to, use_layout_effect, use_preferences};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    pub slot: Slot<Round>,
    /// Draws a round, if one can be drawn yet.
    pub draw: Callback<Settings, Option<Round>>,
    /// Rules that take the place of the player's own.
    #[prop_or_default]
    pub rules: Option<Rules>,
    /// What to show while none can.
    #[prop_or_default]
    pub not_ready: Option<Html>,
}

#[derive(Clone)]
struct Dealer {
    round: Option<Round>,
    settings: Settings,
    draw: Callback<Settings, Option<Round>>,
    replace: Callback<Option<Round>>,
}

impl Dealer {
    fn step(&self) -> Step {
        next_step(self.round.as_ref(), self.settings)
    }

    /// Something outside has changed: the options, the words at hand, or the slot.
    fn catch_up(&self) {
        if self.step() == Step::Deal
            && let Some(round) = self.draw.emit(self.settings)
        {
            self.replace.emit(Some(round));
        }
    }

    fn after_game(self) -> AfterGame {
        let Self { settings, draw, replace, .. } = self;
        AfterGame {
            on_again: replace.reform(move |_| draw.emit(settings)),
            on_quit: go_to(Route::Selector).reform(move |()| replace.emit(None)),
            ..AfterGame::default()
        }
    }
}

#[function_component]
pub fn Dealing(props: &Props) -> Html {
    let preferences = use_preferences();
    let (round, replace) = use_dealer(props.slot.clone());
    let dealer = Dealer {
        round: round.filter(|round| round.kind() == props.kind),
        settings: Settings {
            rules: props.rules.unwrap_or(preferences.settings.rules),
            ..preferences.settings
        },
        draw: props.draw.clone(),
        replace,
    };
    use_layout_effect((dealer.settings, props.not_ready.is_some(), dealer.round.is_some()), {
        let dealer = dealer.clone();
        move || dealer.catch_up()
    });

    // Once shown, a board stays while its round is replaced, or the options that replace it would close.
    let has_board = use_ref(|| Cell::new(false));
    if dealer.step() == Step::Play {
        has_board.set(true);
    }
    let content = match dealer.round.clone() {
        Some(round) if has_board.get() => board(round, props, dealer.after_game()),
        _ => props.not_ready.clone().unwrap_or_default(),
    };
    html! { <Screen title={preferences.lang.game_name(props.kind)}>{ content }</Screen> }
}

fn board(round: Round, props: &Props, after: AfterGame) -> Html {
    let slot = props.slot.clone();
    match round {
        Round::BullsCows(round) => {
            let rules_from = if props.rules.is_some() { RulesFrom::Address } else { RulesFrom::Options };
            bulls_cows_board(props!(BullsCowsProps { round, slot, after, rules_from }))
        }
        Round::Hangman(round) => {
            let after = AfterGame { note: round.pack.map(lesson_offer).unwrap_or_default(), ..after };
            hangman_board(props!(HangmanProps { round, slot, after, dealt_by_options: true }))
        }
    }
}
