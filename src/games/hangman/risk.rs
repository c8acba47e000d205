//! The field in which the whole word is risked. The letter keys type into it, so a phone needs no keyboard of its own.

use std::cmp::Ordering;

use gloo::events::EventListener;
use guesswork::engine::hangman::{Game, Language, Letter, Word};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::alphabet_ui::AlphabetUi;
use super::keyboard::{Keys, hit_or_miss, shift_key};
use super::state::Guess;
use super::typing::{Edit, settled};
use crate::i18n::Lang;
use crate::platform::{focus, keyboard};
use crate::widgets::forms::field_value;
use crate::widgets::hooks::{
    EveryRender, render_now, set_to, use_layout_effect, use_preferences, use_rerender,
};
use crate::widgets::{Icon, key};

const FIELD: &str = ".risk input";

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub alphabet: &'static dyn AlphabetUi,
    pub on_guess: Callback<Guess>,
    pub on_close: Callback<()>,
}

/// The field keeps its own text, so keys that arrive within one frame need no render between them.
#[function_component]
pub fn RiskField(&Props { ref game, alphabet, ref on_guess, ref on_close }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let field = use_node_ref();
    let edited = use_rerender();
    let shifted = use_state_eq(|| false);
    use_layout_effect((), || focus::move_to(FIELD));

    let on_enter = on_guess.reform({
        let field = field.clone();
        move |()| Guess::Word(Word::new(&settled(&field_value(&field), alphabet), alphabet.language()))
    });
    let on_edit = edited.reform({
        let field = field.clone();
        let release_shift = set_to(&shifted, false);
        move |edit: Edit| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                edit.apply(&field, alphabet);
            }
            release_shift.emit(());
        }
    });
    let is_shifted = *shifted;
    let on_letter = on_edit.reform(move |letter: Letter| match alphabet.composer() {
        Some(composer) if is_shifted => Edit::Type(composer.shifted(letter.into())),
        _ => Edit::Type(letter.into()),
    });
    use_layout_effect(EveryRender, {
        let on_edit = on_edit.clone();
        let on_close = on_close.clone();
        move || listen(alphabet, on_edit, on_close)
    });
    let oninput = edited.reform(move |event: InputEvent| {
        if event.is_composing() && alphabet.composer().is_none() {
            keyboard::remove_hangul(&event.target_unchecked_into());
        }
    });
    let shift = html! {
        if alphabet.composer().is_some() {
            { shift_key(is_shifted, set_to(&shifted, !is_shifted)) }
        }
    };
    let more_keys = html! {
        <>
            { key("backspace", t.risk_erase().into(), None, Icon::Backspace.view(), on_edit.reform(|()| Edit::Erase)) }
            { key("enter", t.risk_submit().into(), Some("enter"), Icon::Enter.view(), on_enter.clone()) }
        </>
    };
    let hits = |letter| hit_or_miss(game, letter);
    let keys = Keys {
        hits: &hits,
        shifted: is_shifted,
        before: shift,
        after: more_keys,
        ..Keys::new(t, alphabet, preferences.settings.qwerty, on_letter)
    };
    html! {
        <form onsubmit={on_enter.reform(|event: SubmitEvent| event.prevent_default())}>
            <div class="field risk-field">
                <input ref={&field} type="text" inputmode="none" lang={alphabet.language().tag()} data-testid="risk-word"
                    aria-label={t.risk_field()} aria-describedby="risk-length" {oninput}
                    autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" />
                { length(t, &field_value(&field), game) }
            </div>
            { keys.view() }
        </form>
    }
}

/// A word of the wrong length is a miss like any other, so the count warns of one beforehand.
fn length(t: Lang, text: &str, game: &Game) -> Html {
    let Lengths { typed, letters } = Lengths::of(text, game.word());
    let state = match typed.cmp(&letters) {
        Ordering::Less => "short",
        Ordering::Equal => "full",
        Ordering::Greater => "long",
    };
    html! {
        <small id="risk-length" role="img" aria-label={t.letters_typed(typed, letters)} data-state={state}>
            { format!("{typed}/{letters}") }
        </small>
    }
}

/// The length of what was typed, and that of the secret.
#[derive(Debug, PartialEq)]
pub struct Lengths {
    pub typed: usize,
    pub letters: usize,
}

impl Lengths {
    /// A German SS counts as one `ß` where the text would be too long. It tells nothing of the secret's letters.
    pub fn of(text: &str, secret: &Word) -> Self {
        let language = secret.language();
        let letters = letter_count(secret.as_str(), language);
        let mut typed = letter_count(text, language);
        if language == Language::German && typed > letters {
            let doubles = text.as_bytes().windows(2).filter(|pair| pair.eq_ignore_ascii_case(b"ss")).count();
            typed = letters.max(typed - doubles);
        }
        Self { typed, letters }
    }
}

/// How long a word is to someone who writes it. In Korean that is its syllables.
fn letter_count(text: &str, language: Language) -> usize {
    let slots = text.chars().map(|written| language.alphabet().keys_of(written).count());
    if language == Language::Korean { slots.filter(|&slots| slots > 0).count() } else { slots.sum() }
}

/// Escape closes the field, and a letter goes to it wherever the focus is, in any layout.
fn listen(
    alphabet: &'static dyn AlphabetUi,
    on_edit: Callback<Edit>,
    on_close: Callback<()>,
) -> EventListener {
    keyboard::on_key(move |event, stroke| match stroke.key.as_str() {
        "Escape" if !keyboard::composing(event) => {
            on_close.emit(());
            render_now();
            focus::move_to(".key.wide");
        }
        " " | "Enter" if keyboard::on_a_control(event) => {}
        "Enter" => focus::move_to(FIELD),
        key if key == "Backspace" || alphabet.typed(stroke).is_some() => {
            focus::move_to(FIELD);
            if let Some(edit) = Edit::in_place_of(event, alphabet) {
                event.prevent_default();
                on_edit.emit(edit);
            }
        }
        _ => {}
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_as_long_as_its_writer_would_say() {
        for (secret, text, typed, letters) in [
            ("de:Straße", "strasse", 6, 6),
            ("de:Straße", "strassen", 7, 6),
            ("de:Wasser", "WASSER", 6, 6),
            ("street", "strasse", 7, 6),
            ("fr:cœur", "coeur", 5, 5),
            ("ko:토끼 인형", "토ㄲ", 2, 4),
        ] {
            let secret = Word::from_tagged(secret).unwrap();
            assert_eq!(Lengths::of(text, &secret), Lengths { typed, letters }, "{text}");
        }
    }
}
