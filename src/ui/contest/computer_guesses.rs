//! The computer guesses the player's secret, or advises on a game played on paper.

use yew::prelude::*;

use super::computer_tabs;
use crate::engine::Outcome;
use crate::engine::bulls_cows::{Code, Score, Turn};
use crate::formats::coach_message::{Reply, Request};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::contest::Inquiry;
use crate::solver::Strength;
use crate::state::inquiry::{Action, State, Step};
use crate::ui::bulls_cows::{CodeField, Purpose, RulesButton, TurnList, legend, verdict};
use crate::ui::coach::pending;
use crate::ui::hooks::{maps, sends, use_coach, use_during_render, use_other_tabs};
use crate::ui::parts::{Icon, RestartButton, Screen, Tone, button, keep_focus, labelled_button, status};
use crate::ui::play::goes_to;
use crate::ui::shell::use_shell;
use crate::ui::{ReplayDialog, store};

/// What the player is being asked for.
#[derive(Clone, Copy)]
enum Ask {
    Nothing,
    Verdict { guess: Code, own: bool, estimate: bool },
    OwnGuess,
    Secret,
    Replay,
}

impl Ask {
    fn of(state: &State, left: usize, reply: Option<&Reply>) -> Self {
        match (state.step, reply) {
            (Step::Revealed(_), _) => Self::Replay,
            _ if state.found() => Self::Replay,
            _ if left == 0 => Self::Secret,
            (Step::Typing, _) => Self::OwnGuess,
            (Step::Own(guess), _) => Self::Verdict { guess, own: true, estimate: false },
            // A guess that changed under the player's finger would get the wrong verdict, so an estimate
            // is offered but has to be taken.
            (_, Some(Reply::Move(played))) => {
                Self::Verdict { guess: played.guess, own: false, estimate: !played.settled }
            }
            _ => Self::Nothing,
        }
    }
}

#[function_component]
pub fn ComputerGuesses() -> Html {
    let shell = use_shell();
    let (t, chosen_rules) = (shell.lang, shell.settings.rules);
    let slot = store::slot("computer-guesses");
    let state = use_reducer(|| store::load(&slot).map_or(State::start(chosen_rules), State::new));
    let restart = sends(&state, Action::Restart(chosen_rules));
    use_other_tabs(slot.clone(), maps(&state, Action::Load));
    let (begun, found) = (!state.inquiry.turns.is_empty(), state.found());
    use_during_render((state.inquiry.clone(), chosen_rules), || match (begun, found) {
        (true, false) => store::save(&slot, &state.inquiry),
        (true, true) => store::forget(&slot),
        // Until the first verdict, it follows the options.
        (false, _) => {
            store::forget(&slot);
            restart.emit(());
        }
    });

    let Inquiry { rules, turns } = state.inquiry.clone();
    let left = rules.secrets_after(&turns).count();
    let request = Request::Play { rules, turns: turns.clone(), strength: Strength::Perfect, seed: 0 };
    let answer = use_coach((left > 0 && !found).then_some(request));
    let ask = Ask::of(&state, left, answer.reply.as_deref());
    let wrong: Vec<usize> = state.wrong_verdicts().iter().map(|&(index, _)| index).collect();
    html! {
        <Screen title={t.bulls_cows()}>
            <div class="board" data-testid="board">
                <div class="board-view">
                    { computer_tabs(t, &Route::ComputerGuesses) }
                    if turns.is_empty() {
                        <RulesButton />
                        <div class="stage">
                            <span class="mark" /><p>{ t.think_of_a_secret(rules.length.digits()) }</p>
                        </div>
                    } else {
                        <TurnList {rules} {turns} playing=false {wrong} />
                    }
                    { legend(t, rules.notation) }
                </div>
                <div class="board-controls">
                    { status(status_lines(t, &state, ask, left)) }
                    { controls(t, &state, ask, &restart, answer.retry) }
                    { tools(t, &state, ask, restart) }
                </div>
            </div>
        </Screen>
    }
}

fn controls(
    t: Lang,
    state: &UseReducerHandle<State>,
    ask: Ask,
    restart: &Callback<()>,
    retry: Option<Callback<()>>,
) -> Html {
    let rules = state.inquiry.rules;
    let choice = |guess: Code, score: Score| {
        let on_press = sends(state, Action::Verdict(Turn { guess, score }));
        labelled_button("key", None, verdict(t, score, rules.notation), "", on_press)
    };
    match ask {
        Ask::Nothing => html! { <div class="verdict-picker" tabindex="-1">{ pending(t, retry) }</div> },
        Ask::Verdict { guess, estimate: true, .. } => html! {
            <div class="verdict-picker" tabindex="-1">
                { button("button", &t.use_guess(guess), sends(state, Action::OwnGuess(Ok(guess)))) }
            </div>
        },
        Ask::Verdict { guess, .. } => html! {
            <div class="verdict-picker" tabindex="-1" role="group" aria-label={t.verdict_on(guess)}>
                { for rules.length.scores().map(|score| choice(guess, score)) }
            </div>
        },
        Ask::OwnGuess => html! { <CodeField {rules} on_enter={maps(state, Action::OwnGuess)} /> },
        Ask::Secret => {
            html! { <CodeField {rules} purpose={Purpose::Secret} on_enter={maps(state, Action::Reveal)} /> }
        }
        Ask::Replay => {
            html! { <ReplayDialog on_again={restart.clone()} on_quit={goes_to(Route::Selector)} /> }
        }
    }
}

fn tools(t: Lang, state: &UseReducerHandle<State>, ask: Ask, on_restart: Callback<()>) -> Html {
    let begun = !state.inquiry.turns.is_empty();
    html! {
        <div class="toolbar" onmousedown={keep_focus()}>
            if begun || state.step != Step::Suggested {
                { labelled_button("tool", None, Icon::Undo.view(), t.undo(), sends(state, Action::Undo)) }
            }
            if matches!(ask, Ask::Nothing | Ask::Verdict { .. }) {
                { labelled_button("tool", None, Icon::Pencil.view(), t.other_guess(),
                    sends(state, Action::TypeGuess)) }
            }
            if begun && !matches!(ask, Ask::Replay) {
                <RestartButton {on_restart} />
            }
        </div>
    }
}

fn status_lines(t: Lang, state: &State, ask: Ask, left: usize) -> Vec<Html> {
    let line = |tone: Tone, text: &str| tone.line(state.entered, text);
    let Inquiry { rules, turns } = &state.inquiry;
    if let Some(error) = state.refusal {
        return vec![line(Tone::Refusal, &t.code_error(error))];
    }
    match ask {
        Ask::Nothing => Vec::new(),
        Ask::Verdict { guess, estimate: true, .. } => {
            vec![line(Tone::News, &t.best_so_far(guess)), line(Tone::Prompt, t.estimate())]
        }
        Ask::Verdict { guess, own, .. } => {
            let question = if own { t.verdict_on(guess) } else { t.is_it(guess) };
            vec![line(Tone::Question, &question), line(Tone::Prompt, &t.possible(left))]
        }
        Ask::OwnGuess => vec![line(Tone::Prompt, &t.enter_digits(rules.length.digits()))],
        Ask::Secret => vec![line(Tone::Refusal, t.contradictory())],
        Ask::Replay if left > 0 => vec![line(Tone::Ended(Outcome::Won), &t.found_in(turns.len()))],
        Ask::Replay => {
            let correction = |(index, right): (usize, Turn)| {
                line(
                    Tone::News,
                    &t.wrong_verdict(index + 1, right.guess, &t.verdict(right.score, rules.notation)),
                )
            };
            state.wrong_verdicts().into_iter().map(correction).collect()
        }
    }
}
