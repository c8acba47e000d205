//! The word's meaning and clue: on request during a game, and always at its end.

use yew::prelude::*;

use super::speak_button::SpeakButton;
use crate::i18n::language_of;
use crate::player::pack::Pack;
use crate::player::round::{HangmanRound, Origin};
use crate::state::hangman::Action;
use crate::ui::hooks::use_lang;
use crate::ui::hooks::{EveryRender, dispatch_action, use_effect_keeping, use_packs};
use crate::ui::parts::{button, failure, keep_focus};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: HangmanRound,
    /// Whether the meaning is shown from the start.
    pub meaning_given: bool,
    /// Whether the last move was made on this page, as opposed to being loaded.
    pub played_here: bool,
    pub dispatch: Callback<Action>,
}

#[function_component]
pub fn MeaningAndClue(props: &Props) -> Html {
    let t = use_lang();
    let (round, origin) = (&props.round, props.round.meta.origin);
    let over = round.game.outcome().is_some();
    let meaning_shown = over || props.meaning_given || round.asked.meaning;
    // A challenge's clue is its setter's gift, not help.
    let clue_shown = over || round.asked.clue || origin == Origin::Challenge;

    // A teacher who gave no meaning may not want ours, which could be for another sense.
    let look_up = round.meaning.is_empty() && origin != Origin::List && (meaning_shown || round.asked.clue);
    let packs = use_packs(look_up && round.pack != Some(Pack::Classic));
    let found = look_up.then(|| packs.find(round.game.word()).cloned()).flatten();
    let on_found = props.dispatch.reform(Action::Explain);
    use_effect_keeping(EveryRender, move || found.map(|entry| on_found.emit(entry)));

    let in_packs = matches!(origin, Origin::Daily { .. } | Origin::Devious);
    html! {
        <div class="gloss">
            <div aria-live={if over { "off" } else { "polite" }}>
                if meaning_shown && !round.meaning.is_empty() {
                    <p class="meaning" data-testid="meaning" lang={language_of(&round.meaning)}>
                        { &round.meaning }
                    </p>
                }
                if clue_shown && !round.clue.is_empty() {
                    <p class="clue" lang={language_of(&round.clue)}>{ &round.clue }</p>
                }
                if let Some(retry) = packs.retry.filter(|_| in_packs) {
                    { failure(t, t.packs_failed(), retry) }
                }
            </div>
            <div class="gloss-asks" onmousedown={keep_focus()}>
                if !meaning_shown && (in_packs || !round.meaning.is_empty()) {
                    { button("chip", t.show_meaning(), dispatch_action(&props.dispatch, Action::AskMeaning)) }
                }
                if !clue_shown && (in_packs || !round.clue.is_empty()) {
                    { button("chip", t.show_clue(), dispatch_action(&props.dispatch, Action::AskClue)) }
                }
                if over {
                    <SpeakButton word={round.game.word().clone()} at_once={props.played_here} />
                }
            </div>
        </div>
    }
}
