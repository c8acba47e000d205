//! The Bulls and Cows board.

use yew::prelude::*;

use super::bulls_cows::{CodeField, TurnList, legend};
use super::coach::Hint;
use super::hooks::{maps, sends, use_during_render};
use super::parts::{Tone, confetti, game_over, status, unseen};
use super::play::ending;
use super::shell::use_shell;
use super::sitting::Sitting;
use super::toolbar::Toolbar;
use crate::browser::random;
use crate::engine::Outcome;
use crate::engine::bulls_cows::{CodeError, Rules, Turn};
use crate::i18n::Lang;
use crate::player::round::{BullsCowsRound, Origin, Round};
use crate::state::bulls_cows::{Action, State};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The round to play. The board takes it from there, until it is given another.
    pub round: BullsCowsRound,
    #[prop_or_default]
    pub sitting: Sitting,
}

/// Plays one round after another, and reports each change.
#[function_component]
pub fn BullsCowsBoard(Props { round, sitting }: &Props) -> Html {
    let shell = use_shell();
    let t = shell.lang;
    let state = use_reducer(|| State::new(round.clone()));
    use_during_render(round.clone(), || state.dispatch(Action::Load(round.clone())));
    use_during_render(state.edits, || {
        (state.edits > 0).then(|| sitting.on_change.emit(Round::BullsCows(state.round.clone())))
    });

    let BullsCowsRound { ticket, game, memo } = &state.round;
    let (rules, outcome, turns) = (game.rules(), game.outcome(), game.turns().collect::<Vec<Turn>>());
    // Most digits leave the draft as it was, and then nothing needs rendering.
    let drafting = state.clone();
    let on_draft = move |draft| {
        if draft != drafting.draft {
            drafting.dispatch(Action::Draft(draft));
        }
    };
    html! {
        <div class="board" data-testid="board">
            <div class="board-view">
                { sitting.banner.clone() }
                <Toolbar notation={rules.notation} playing={outcome.is_none()}
                    on_hint={sends(&state, Action::Hint)} on_give_up={sends(&state, Action::GiveUp)} />
                { variant_line(t, rules, ticket.origin) }
                <TurnList {rules} turns={turns.clone()} memo={*memo} playing={outcome.is_none()} />
                { legend(t, rules.notation) }
            </div>
            <div class="board-controls">
                <Hint {rules} {turns} step={state.hint_step} on_close={sends(&state, Action::CloseHint)} />
                { status(status_lines(t, &state)) }
                if outcome.is_none() {
                    if shell.settings.warn {
                        { warning(t, &state) }
                    }
                    <CodeField {rules} memo={*memo}
                        on_enter={maps(&state, |guess| Action::Enter { guess, seed: random::seed() })}
                        {on_draft}
                        on_mark={maps(&state, |(digit, mark)| Action::Mark(digit, mark))} />
                } else {
                    { ending(t, Round::BullsCows(state.round.clone()), sitting) }
                }
            </div>
            if outcome == Some(Outcome::Won) && state.edits > 0 {
                { confetti() }
            }
        </div>
    }
}

/// Names the rules when they are not the usual ones, as they may not be when a link sets them.
fn variant_line(t: Lang, rules: Rules, origin: Origin) -> Html {
    let text = match origin {
        Origin::Devious => format!("{} · {}", t.rules(rules), t.devious()),
        _ if rules != (Rules { notation: rules.notation, ..Rules::default() }) => t.rules(rules),
        _ => return Html::default(),
    };
    html! { <p class="variant">{ text }</p> }
}

fn status_lines(t: Lang, state: &State) -> Vec<Html> {
    let game = &state.round.game;
    let (rules, guesses) = (game.rules(), game.guesses().len());
    let mut lines = Vec::new();
    // A stray Enter does not push the verdict away.
    let verdict_stays =
        state.refusal.is_none_or(|error| matches!(error, CodeError::WrongLength { found: 0, .. }));
    if let Some(turn) = game.turns().next_back().filter(|_| verdict_stays) {
        lines.push(Tone::News.line(0, &t.verdict_line(&t.verdict(turn.score, rules.notation), guesses)));
        lines.push(unseen(guesses, &t.verdict_in_words(turn.score, rules.notation)));
    }
    match (game.outcome(), state.refusal) {
        (Some(Outcome::Won), _) => lines.push(Tone::Ended(Outcome::Won).line(0, &t.correct_line(guesses))),
        (Some(Outcome::Lost), _) => lines.push(game_over(&format!(" · {}", t.answer_is(game.secret())))),
        (None, Some(error)) => lines.push(Tone::Refusal.line(state.entered, &t.code_error(error))),
        (None, None) if guesses == 0 => {
            lines.push(Tone::Prompt.line(0, &t.enter_digits(rules.length.digits())))
        }
        (None, None) => {}
    }
    lines
}

fn warning(t: Lang, state: &State) -> Html {
    let notation = state.round.game.rules().notation;
    let text = state.contradiction().map(|(guess, number, earlier)| {
        t.contradicts(guess, number, earlier.guess, &t.verdict(earlier.score, notation))
    });
    html! { <div class="warning" aria-live="polite">{ text.map(|text| Tone::News.line(0, &text)) }</div> }
}
