//! The three ways to give a letter: a real key, an on-screen key, or pasted text.

use gloo::events::EventListener;
use guesswork::engine::hangman::{Game, Language, Letter, LetterError};
use yew::prelude::*;

use super::alphabet_ui::AlphabetUi;
use super::state::Guess;
use crate::games::bounce;
use crate::i18n::Lang;
use crate::platform::keystroke::Keystroke;
use crate::platform::{focus, keyboard};
use crate::widgets::hooks::{EveryRender, use_lang, use_layout_effect};
use crate::widgets::{keep_focus, key, marked_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub alphabet: &'static dyn AlphabetUi,
    pub qwerty: bool,
    pub on_guess: Callback<Guess>,
    /// Present where the whole word may be risked.
    pub on_risk: Option<Callback<()>>,
}

#[function_component]
pub fn Keyboard(&Props { ref game, alphabet, qwerty, ref on_guess, ref on_risk }: &Props) -> Html {
    let t = use_lang();
    use_layout_effect(EveryRender, {
        let on_guess = on_guess.clone();
        move || listen(alphabet, on_guess)
    });

    let risk = html! {
        if let Some(on_risk) = on_risk {
            { marked_button("key wide", "risk", t.risk(), on_risk.clone()) }
        }
    };
    let on_press = on_guess.reform(|letter| Guess::Letter(Ok(letter)));
    let hits = |letter| hit_or_miss(game, letter);
    Keys { hits: &hits, after: risk, ..Keys::new(t, alphabet, qwerty, on_press) }.view()
}

/// Whether `letter` is in the word, once it has been tried.
pub fn hit_or_miss(game: &Game, letter: Letter) -> Option<bool> {
    if game.tried().contains(&letter) { Some(game.hits(letter)) } else { None }
}

fn listen(alphabet: &'static dyn AlphabetUi, on_guess: Callback<Guess>) -> [EventListener; 2] {
    let on_paste = keyboard::on_paste({
        let on_guess = on_guess.clone();
        move |text| {
            focus::leave_control();
            on_guess.emit(Guess::Letter(alphabet.language().alphabet().letter(&keyboard::composed(&text))));
        }
    });
    let on_key = keyboard::on_key(move |event, stroke| {
        let Some(guess) = guess_of(alphabet, event, stroke) else { return };
        // Firefox would start a search of the page on `'` or `/`.
        event.prevent_default();
        bounce::note_typing();
        focus::leave_control();
        if !event.repeat() {
            on_guess.emit(guess);
        }
    });
    [on_key, on_paste]
}

/// `None` for a key that is not meant as a guess.
fn guess_of(alphabet: &dyn AlphabetUi, event: &KeyboardEvent, stroke: &Keystroke) -> Option<Guess> {
    match stroke.key.as_str() {
        "Enter" | " " if keyboard::on_a_control(event) => None,
        "Enter" if bounce::is_second_enter() => None,
        "Enter" => Some(Guess::BareEnter),
        " " => Some(Guess::Letter(Err(LetterError::Empty))),
        _ => Some(Guess::Letter(alphabet.language().alphabet().guessed_by(alphabet.typed(stroke)?))),
    }
}

/// The on-screen keys of an alphabet.
pub struct Keys<'a> {
    pub t: Lang,
    pub alphabet: &'a dyn AlphabetUi,
    pub qwerty: bool,
    pub on_press: Callback<Letter>,
    /// Whether a letter is in the word, once it has been tried.
    pub hits: &'a dyn Fn(Letter) -> Option<bool>,
    /// Whether the keys show what they type with Shift. `on_press` still gets the plain key.
    pub shifted: bool,
    /// More keys, at the two ends of the last row.
    pub before: Html,
    pub after: Html,
}

impl<'a> Keys<'a> {
    pub fn new(t: Lang, alphabet: &'a dyn AlphabetUi, qwerty: bool, on_press: Callback<Letter>) -> Self {
        let nothing = Html::default;
        Self {
            t,
            alphabet,
            qwerty,
            on_press,
            hits: &|_| None,
            shifted: false,
            before: nothing(),
            after: nothing(),
        }
    }

    pub fn view(&self) -> Html {
        let language = self.alphabet.language();
        let rows = self.alphabet.rows(self.qwerty);
        let row = |(place, labels): (usize, &&str)| {
            let is_last = place + 1 == rows.len();
            let letters = labels.chars().filter_map(|label| language.alphabet().key(label));
            html! {
                <div class="key-row">
                    if is_last {
                        { self.before.clone() }
                    }
                    { for letters.map(|letter| self.letter_key(letter)) }
                    if is_last {
                        { self.after.clone() }
                    }
                </div>
            }
        };
        let label = if language == Language::English { self.t.letters() } else { self.t.option_keys() };
        html! {
            <div class="letters" role="group" aria-label={label} onmousedown={keep_focus()}
                data-layout={if rows.len() > 1 { "qwerty" } else { "abc" }} data-language={language.tag()}>
                { for rows.iter().enumerate().map(row) }
            </div>
        }
    }

    fn letter_key(&self, letter: Letter) -> Html {
        let Self { t, alphabet, .. } = *self;
        let shown = match alphabet.composer() {
            Some(composer) if self.shifted => composer.shifted(letter.into()),
            _ => letter.into(),
        };
        let name = alphabet.key_name(t, shown);
        let (state, label) = match (self.hits)(letter) {
            None => (None, name),
            Some(true) => (Some("hit"), format!("{name}, {}", t.in_the_word())),
            Some(false) => (Some("out"), format!("{name}, {}", t.not_in_the_word())),
        };
        let content = html! { <span lang={alphabet.language().tag()}>{ shown }</span> };
        key(&letter.to_string(), label, state, content, self.on_press.reform(move |()| letter))
    }
}

/// Shift, for an alphabet that composes.
pub fn shift_key(is_down: bool, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="key" data-testid="key-shift" aria-label="Shift" aria-pressed={is_down.to_string()}
            onclick={on_press.reform(|_| ())}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 4l8 9h-4.5v7h-7v-7H4z" /></svg>
        </button>
    }
}
