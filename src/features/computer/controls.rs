//! The lower half of the screen on which the computer guesses: the status, the way to answer, and the tools.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::Code;
use yew::prelude::*;

use super::ask::Ask;
use super::game::{Step, WrongVerdict};
use super::state::{Action, State};
use super::verdict_picker::verdict_picker;
use crate::games::ReplayDialog;
use crate::games::bulls_cows::{CodeField, Marked, Purpose, sentence};
use crate::games::coach::pending;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::settings::Notation;
use crate::widgets::hooks::{dispatch_action, go_to};
use crate::widgets::{Icon, RestartButton, Tone, keep_focus, keyed, labelled_button, status};

pub struct Controls<'a> {
    pub t: Lang,
    pub notation: Notation,
    pub state: &'a State,
    pub dispatch: &'a Callback<Action>,
    pub ask: Ask,
    pub secrets_left: usize,
    /// Present when the coach's worker has failed.
    pub retry: Option<Callback<()>>,
}

impl Controls<'_> {
    pub fn view(&self, options: Html) -> Html {
        html! {
            <div class="board-controls">
                { status(self.status_lines()) }
                { self.answer() }
                { self.tools(options) }
            </div>
        }
    }

    fn sending(&self, action: Action) -> Callback<()> {
        dispatch_action(self.dispatch, action)
    }

    fn status_lines(&self) -> Vec<Html> {
        let t = self.t;
        let game = &self.state.game;
        let line =
            |tone: Tone, text: &str| tone.drawn_line(self.state.entered, text, sentence(game.rules, text));
        if let Some(error) = self.state.refusal {
            return vec![line(Tone::Refusal, &t.code_error(game.rules, error))];
        }
        let possible = line(Tone::Prompt, &t.possible(self.secrets_left));
        let correction = |WrongVerdict { index, corrected }| {
            let verdict = t.verdict(corrected.score, self.notation);
            line(Tone::News, &t.wrong_verdict(index + 1, Marked(corrected.guess), &verdict))
        };
        let asking = match self.ask {
            Ask::Nothing => Vec::new(),
            Ask::AcceptEstimate(guess) => {
                vec![line(Tone::News, &t.best_yet(Marked(guess))), line(Tone::Prompt, t.estimate())]
            }
            // The guess is drawn large under its question, so there it stays in digits.
            Ask::Verdict(guess) => vec![line(Tone::Question, &t.is_it(guess)), possible],
            Ask::VerdictOnOwn(guess) => vec![line(Tone::Question, &t.verdict_on(guess)), possible],
            Ask::OwnGuess => vec![line(Tone::Prompt, &t.enter_code(game.rules))],
            Ask::Secret => vec![line(Tone::Refusal, t.contradictory())],
            Ask::Replay if game.found() => {
                vec![line(Tone::Ended(Outcome::Won), &t.found_in(game.turns.len()))]
            }
            Ask::Replay => game.wrong_verdicts().into_iter().map(correction).collect(),
        };
        let mended = |&WrongVerdict { index, corrected }: &WrongVerdict| {
            line(Tone::Hit, &t.verdict_mended(index + 1, &t.verdict(corrected.score, self.notation)))
        };
        self.state.mended.iter().map(mended).chain(asking).collect()
    }

    fn answer(&self) -> Html {
        let t = self.t;
        let rules = self.state.game.rules;
        let on_draft = self.dispatch.reform(|_| Action::Edit);
        match self.ask {
            Ask::Nothing => {
                html! { <div class="verdict-picker" tabindex="-1">{ pending(t, self.retry.clone()) }</div> }
            }
            Ask::AcceptEstimate(guess) => {
                let face = html! { <span>{ sentence(rules, &t.use_guess(Marked(guess))) }</span> };
                let accept =
                    labelled_button("button", None, face, "", self.sending(Action::OwnGuess(Ok(guess))));
                html! { <div class="verdict-picker" tabindex="-1">{ accept }</div> }
            }
            Ask::Verdict(guess) | Ask::VerdictOnOwn(guess) => {
                let picker =
                    verdict_picker(t, self.notation, rules, guess, &self.dispatch.reform(Action::Verdict));
                // Each guess gets its own buttons, so that a second tap is not taken for the next verdict.
                keyed(format!("{} {guess}", self.state.game.turns.len()), picker)
            }
            Ask::OwnGuess => {
                html! { <CodeField {rules} on_enter={self.dispatch.reform(Action::OwnGuess)} {on_draft} /> }
            }
            Ask::Secret => html! {
                <CodeField {rules} purpose={Purpose::Secret} on_enter={self.dispatch.reform(Action::Reveal)} {on_draft} />
            },
            Ask::Replay => {
                let restart = self.sending(Action::Restart);
                let on_quit = go_to(Route::Selector).reform(move |()| restart.emit(()));
                html! {
                    <ReplayDialog on_again={self.sending(Action::Restart)} {on_quit}>
                        if let Step::Revealed(secret) = self.state.game.step {
                            { self.mending(secret) }
                        }
                    </ReplayDialog>
                }
            }
        }
    }

    /// The secret is on show, since a slip in typing it would have right verdicts overwritten.
    fn mending(&self, secret: Code) -> Html {
        let t = self.t;
        let game = &self.state.game;
        let mend = if game.wrong_verdicts().len() == 1 { t.mend_verdict() } else { t.mend_verdicts() };
        html! {
            <>
                <p class="revealed-secret">
                    <span>{ sentence(game.rules, &t.your_secret_is(Marked(secret))) }</span>
                    { labelled_button("tool", None, Icon::Pencil.view(), t.retype_secret(), self.sending(Action::RetypeSecret)) }
                </p>
                <div class="actions">
                    { labelled_button("button", None, Icon::Done.view(), mend, self.sending(Action::Undo)) }
                </div>
            </>
        }
    }

    fn tools(&self, options: Html) -> Html {
        let t = self.t;
        let game = &self.state.game;
        html! {
            <div class="toolbar" data-single-tap="" onmousedown={keep_focus()}>
                if self.state.can_undo() {
                    { labelled_button("tool", None, Icon::Undo.view(), t.undo(), self.sending(Action::Undo)) }
                }
                if self.ask.allows_other_guess() {
                    { labelled_button("tool", None, Icon::Pencil.view(), t.other_guess(), self.sending(Action::TypeGuess)) }
                }
                if !game.turns.is_empty() && !game.over() {
                    <RestartButton on_restart={self.sending(Action::Restart)} />
                }
                { options }
            </div>
        }
    }
}
