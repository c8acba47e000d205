//! A class game's keys and buttons. Letters call, Enter risks the word or moves on, Backspace undoes and → skips.

use gloo::events::EventListener;
use guesswork::engine::hangman::{Language, Letter};
use yew::prelude::*;

use super::state::Action;
use crate::games::hangman::alphabet_ui::AlphabetUi;
use crate::i18n::Lang;
use crate::platform::{clock, focus, keyboard};
use crate::widgets::hooks::dispatch_action;
use crate::widgets::{keep_focus, labelled_button};

#[derive(Clone)]
pub struct Controls {
    pub alphabet: &'static dyn AlphabetUi,
    pub dispatch: Callback<Action>,
    /// Whether the word on show is still to be found.
    pub is_word_open: bool,
    /// Asks for the word that a team risks.
    pub on_risk: Callback<()>,
    /// Asks whether to end the game.
    pub on_end: Callback<()>,
}

impl Controls {
    fn on_next(&self) -> Callback<()> {
        self.dispatch.reform(|()| Action::Next { now: clock::epoch_millis() })
    }

    pub fn listen_to_keys(self) -> EventListener {
        keyboard::on_key(move |event, stroke| {
            let letter =
                self.alphabet.typed(stroke).and_then(|typed| called_by(typed, self.alphabet.language()));
            match (stroke.key.as_str(), letter) {
                _ if event.repeat() => {}
                ("Enter", _) if keyboard::on_a_control(event) => return,
                ("Enter", _) if self.is_word_open => self.on_risk.emit(()),
                ("Enter", _) => self.on_next().emit(()),
                _ if stroke.as_digit() == Some('1') => self.on_next().emit(()),
                ("ArrowRight", _) => self.dispatch.emit(Action::Skip),
                ("Backspace", _) => self.dispatch.emit(Action::Undo),
                ("Escape", _) => self.on_end.emit(()),
                (_, Some(letter)) => {
                    focus::leave_control();
                    self.dispatch.emit(Action::Call(letter));
                }
                _ => return,
            }
            event.prevent_default();
        })
    }

    pub fn buttons(&self, t: Lang) -> Html {
        let on_skip = dispatch_action(&self.dispatch, Action::Skip);
        let on_undo = dispatch_action(&self.dispatch, Action::Undo);
        html! {
            <div class="actions" onmousedown={keep_focus()}>
                if self.is_word_open {
                    <span key="open" class="actions">
                        { labelled_button("button primary", None, key_cap("Enter"), t.risk_word(), self.on_risk.clone()) }
                        { labelled_button("button", None, key_cap("→"), t.skip_word(), on_skip) }
                    </span>
                } else {
                    <span key="over" class="actions">
                        { labelled_button("button primary", Some("again"), key_cap("Enter"), t.next_word(), self.on_next()) }
                    </span>
                }
                { labelled_button("button", None, key_cap("⌫"), t.undo(), on_undo) }
                { labelled_button("button", None, key_cap("Esc"), t.end_class_game(), self.on_end.clone()) }
            </div>
        }
    }
}

/// A class gets no message for a stray key, so here an accented key calls its letter in English too.
fn called_by(typed: char, language: Language) -> Option<Letter> {
    if language == Language::English {
        Letter::revealing(typed)
    } else {
        language.alphabet().guessed_by(typed).ok()
    }
}

fn key_cap(key: &str) -> Html {
    html! { <kbd lang="en">{ key }</kbd> }
}
