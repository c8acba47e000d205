//! The Bulls and Cows board.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Rules;
use guesswork_storage::Slot;
use yew::prelude::*;

use super::code_field::CodeField;
use super::extras::{EXTRAS, Extra};
use super::hint;
use super::notation_tip::NotationTip;
use super::state::{Action, State};
use super::status::{cue, status_lines, warning};
use super::turn_list::TurnList;
use super::verdict::legend;
use crate::game_kind::Kind;
use crate::games::AfterGame;
use crate::games::coach::hint_region;
use crate::games::ending::ending;
use crate::games::moments::{outcome_name, react_to};
use crate::games::recording::{now, use_recorded};
use crate::games::round::{BullsCowsRound, Origin, Round};
use crate::games::toolbar::Toolbar;
use crate::i18n::Lang;
use crate::platform::random;
use crate::widgets::hooks::{
    Preferences, dispatch_action, use_layout_effect, use_preferences, use_saved_reducer,
};
use crate::widgets::status;

/// What sets the rules of a board's rounds, and so what its Options can change.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum RulesFrom {
    /// They came with the round, from a link or the day.
    #[default]
    Round,
    Options,
    /// The address names them. The player's other options apply.
    Address,
}

#[derive(Clone, PartialEq, Properties)]
pub struct BullsCowsProps {
    /// The round to play while `slot` holds none.
    pub round: BullsCowsRound,
    /// Where each move is saved.
    #[prop_or_default]
    pub slot: Slot<Round>,
    /// Whether a round in the slot with another id is left over, and not to be played.
    #[prop_or_default]
    pub only_given_round: bool,
    #[prop_or_default]
    pub after: AfterGame,
    /// A line above the board.
    #[prop_or_default]
    pub banner: Html,
    #[prop_or_default]
    pub rules_from: RulesFrom,
    #[prop_or_default]
    pub no_hints: bool,
}

impl BullsCowsProps {
    fn round_to_play(&self, saved: Option<Round>) -> BullsCowsRound {
        match saved {
            Some(Round::BullsCows(saved))
                if !self.only_given_round || saved.meta.id == self.round.meta.id =>
            {
                saved
            }
            _ => self.round.clone(),
        }
    }
}

/// Plays the rounds of a slot, and saves each move to it.
#[function_component]
pub fn BullsCowsBoard(props: &BullsCowsProps) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let notation = preferences.settings.notation;
    let (state, dispatch) = use_saved_reducer(props.slot.clone(), {
        let props = props.clone();
        move |saved| State::new(props.round_to_play(saved))
    });
    use_recorded(&state.round.meta.id, dispatch.reform(|round| Action::Recorded(Box::new(round))));
    use_layout_effect((), || EXTRAS.fetch_when_idle());

    let round = &state.round;
    let rules = round.game.rules();
    let chosen_rules = preferences.settings.rules;
    let outcome = round.game.outcome();
    html! {
        <div class="board" data-testid="board" data-game={Kind::BullsCows.slug()} data-outcome={outcome.map(outcome_name)}>
            <div class="board-view">
                { props.banner.clone() }
                { toolbar(&preferences, props, &state, &dispatch) }
                { variant_line(t, rules, round.meta.origin) }
                if props.rules_from == RulesFrom::Options && chosen_rules != rules {
                    <p class="variant">{ t.next_game_has(&t.rules(chosen_rules)) }</p>
                }
                <TurnList {rules} turns={round.game.turns().collect::<Vec<_>>()} memo={round.memo}
                    playing={outcome.is_none()} cited={state.cited().to_vec()} />
                { legend(&preferences, rules) }
            </div>
            <div class="board-controls">
                { hint_region(hint(&state, &dispatch)) }
                { status(status_lines(t, notation, &state)) }
                if outcome.is_none() {
                    <NotationTip verdicts={round.game.guesses().len()} />
                    if preferences.settings.warn && !props.no_hints {
                        { warning(t, notation, &state) }
                    }
                    { guess_field(&state, &dispatch) }
                } else {
                    { ending(Round::BullsCows(round.clone()), &props.after, Extra::Afterwards(round.clone()).show()) }
                }
            </div>
            { react_to(state.entered, cue(&state)) }
        </div>
    }
}

fn toolbar(
    preferences: &Preferences,
    props: &BullsCowsProps,
    state: &State,
    dispatch: &Callback<Action>,
) -> Html {
    let BullsCowsRound { meta, game, .. } = &state.round;
    html! {
        <Toolbar kind={Kind::BullsCows} round_id={meta.id.clone()} entered={state.entered}
            playing={game.outcome().is_none()} no_hints={props.no_hints}
            help={Extra::Help { t: preferences.lang, rules: game.rules(), notation: preferences.settings.notation }.show()}
            options={Extra::Options { rules: game.rules(), rules_from: props.rules_from, no_hints: props.no_hints }.show()}
            on_hint={dispatch_action(dispatch, Action::Hint)}
            on_give_up={dispatch.reform(|()| Action::GiveUp(now()))} />
    }
}

/// Names the rules when they are not the usual ones, as they may not be when a link sets them.
fn variant_line(t: Lang, rules: Rules, origin: Origin) -> Html {
    html! {
        if origin == Origin::Devious {
            <p class="variant">{ format!("{} · {}", t.rules(rules), t.devious()) }</p>
        } else if rules != Rules::default() {
            <p class="variant">{ t.rules(rules) }</p>
        }
    }
}

fn hint(state: &State, dispatch: &Callback<Action>) -> Option<Html> {
    if state.hint_step == 0 {
        return None;
    }
    let game = &state.round.game;
    let props = hint::Props {
        rules: game.rules(),
        turns: game.turns().collect(),
        step: state.hint_step,
        dispatch: dispatch.clone(),
    };
    Some(Extra::Hint(props).show())
}

fn guess_field(state: &Rc<State>, dispatch: &Callback<Action>) -> Html {
    let on_enter = dispatch.reform(|guess| Action::Enter { guess, seed: random::seed(), now: now() });
    let on_draft = {
        let state = state.clone();
        let dispatch = dispatch.clone();
        move |draft| {
            // Most digits change neither, and then nothing needs rendering.
            if draft != state.draft || state.refusal.is_some() {
                dispatch.emit(Action::Draft(draft));
            }
        }
    };
    html! {
        <CodeField rules={state.round.game.rules()} memo={state.round.memo} {on_enter} {on_draft}
            on_memo={dispatch.reform(Action::Memo)} />
    }
}
