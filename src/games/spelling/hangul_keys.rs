//! The keys of a Korean word that was spelt wrong. They show where in a syllable the slip is.

use guesswork::engine::hangman::hangul;
use yew::prelude::*;

use crate::games::hangman::alphabet_ui::AlphabetUi;
use crate::i18n::Lang;
use crate::words::spelling::{Compared, Comparison, compare};

#[derive(Clone)]
pub struct Slip {
    pub t: Lang,
    pub alphabet: &'static dyn AlphabetUi,
    pub spelt: String,
    pub right: String,
}

/// The keys that were pressed, and those that spell the word.
pub fn keys_compared(slip: Slip) -> Html {
    let keystrokes = |text: &str| String::from_iter(hangul::keystrokes(text));
    let Comparison { spelt, right } = compare(&keystrokes(&slip.spelt), &keystrokes(&slip.right));
    html! {
        <dl class="keystrokes">
            <dt>{ slip.t.your_keys() }</dt>
            <dd>{ marked_keys(&slip, &by_syllable(&slip.spelt, spelt), "wrong") }</dd>
            <dt>{ slip.t.right_keys() }</dt>
            <dd>{ marked_keys(&slip, &by_syllable(&slip.right, right), "missed") }</dd>
        </dl>
    }
}

/// The keys that do not fit have the state `misfit`.
fn marked_keys(&Slip { t, alphabet, .. }: &Slip, syllables: &[Vec<Compared>], misfit: &'static str) -> Html {
    let name = |key: &Compared| {
        let name = alphabet.key_name(t, key.letter);
        if key.fits { name } else { t.key_differs(&name) }
    };
    let label = Vec::from_iter(syllables.iter().flatten().map(name)).join(", ");
    let key = |key: &Compared| html! { <kbd data-state={if key.fits { "found" } else { misfit }}>{ key.letter }</kbd> };
    html! {
        <p role="img" aria-label={label}>
            { for syllables.iter().map(|keys| html! { <span lang="ko">{ for keys.iter().map(key) }</span> }) }
        </p>
    }
}

fn by_syllable(text: &str, keys: Vec<Compared>) -> Vec<Vec<Compared>> {
    let mut keys = keys.into_iter();
    let mut syllables = Vec::new();
    for syllable in text.chars() {
        let length = hangul::keystrokes(&syllable.to_string()).count();
        syllables.push(keys.by_ref().take(length).collect());
    }
    syllables
}
