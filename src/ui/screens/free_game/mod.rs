//! The plain game: the round in progress, or a new one under the player's options.

mod deal;

use yew::prelude::*;

use self::deal::{deal, suits};
use crate::formats::route::Route;
use crate::player::pack::Pack;
use crate::player::round::{Kind, Round};
use crate::state::settings::Setting;
use crate::store::slots;
use crate::ui::boards::{BoardOptions, board};
use crate::ui::hooks::{dispatch_action, go_to, use_dealer, use_effect_keeping, use_packs, use_preferences};
use crate::ui::parts::{Screen, button, notice_card, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

#[function_component]
pub fn FreeGame(&Props { kind }: &Props) -> Html {
    let preferences = use_preferences();
    let (t, settings) = (preferences.lang, preferences.settings);
    let packs = use_packs(kind == Kind::Hangman && settings.pack != Pack::Classic);
    let slot = slots::free_game(kind);
    let (round, replace) = use_dealer(slot.clone());
    let round = round.filter(|round| round.kind() == kind);

    let dealing = packs.clone();
    let deal_again = replace.reform(move |()| deal(kind, settings, &dealing));
    let outdated = |round: &Round| round.untouched() && !suits(round, settings);
    let needed = (packs.ready && round.as_ref().is_none_or(outdated)).then(|| deal_again.clone());
    use_effect_keeping((settings, packs.ready, round.is_none()), move || needed.map(|deal| deal.emit(())));

    let options = BoardOptions {
        slot,
        on_again: deal_again.reform(drop),
        on_quit: go_to(Route::Selector).reform(move |()| replace.emit(None)),
        dealt_by_options: true,
        ..BoardOptions::default()
    };
    let use_classic = dispatch_action(&preferences.change, Setting::Pack(Pack::Classic));
    let content = match (round, packs.retry) {
        (Some(round), _) => board(round, options),
        (None, Some(retry)) => {
            let ways_on =
                [button("button primary", t.retry(), retry), button("button", t.use_classic(), use_classic)];
            notice_card(t.packs_failed(), ways_on.into_iter().collect())
        }
        (None, None) => waiting(t),
    };
    html! { <Screen title={t.game_name(kind)}>{ content }</Screen> }
}
