//! The plain game: the round in progress, or a new one under the player's options.

use yew::prelude::*;

use super::deal::{deal, suits};
use super::{SavedBoard, goes_to};
use crate::formats::route::Route;
use crate::player::pack::Pack;
use crate::player::round::{Kind, Round};
use crate::ui::app::has_navigated;
use crate::ui::hooks::{use_counter, use_during_render, use_packs};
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

    // An end screen outlives a reload and a change of options, but not a trip to another screen.
    let keep_finished =
        current.as_ref().map_or(replays == 0 && !has_navigated(), |&(dealt_at, _)| dealt_at == replays);
    use_during_render((replays, settings, packs.ready), || {
        let kept = store::load::<Round>(&slot).filter(|saved| {
            let wanted = if saved.outcome().is_some() {
                keep_finished
            } else {
                saved.under_way() || suits(saved, settings)
            };
            wanted && saved.kind() == kind
        });
        let round = kept.or_else(|| deal(kind, settings, &packs).inspect(|round| store::save(&slot, round)));
        round.map(|round| current.set(Some((replays, round))))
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
                    <>
                        { button("button primary", t.retry(), retry) }{ button("button", t.use_classic(),
                            use_classic) }
                    </>
                }),
                _ => waiting(t),
            } }
        </Screen>
    }
}
