//! How the page shows and types an alphabet. English is at hand, and every other is in the part `alphabets`.

use guesswork::engine::hangman::{Game, Language, Letter, LetterError};
use yew::prelude::*;

use super::hangul::Hangul;
use super::layout::Layout;
use super::word::word;
use crate::i18n::Lang;
use crate::platform::keystroke::Keystroke;
use crate::widgets::{Placement, lazy_view, styled};

pub const QWERTY: &[&str] = &["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

lazy_view!(static ALPHABETS: Wanted = with_other_alphabet, in alphabets);

/// The defaults are for an alphabet whose letters stand in a row.
pub trait AlphabetUi {
    fn language(&self) -> Language;

    /// The rows of on-screen keys. `qwerty` is the player's option, which only English heeds.
    fn rows(&self, qwerty: bool) -> &'static [&'static str];

    /// What a hardware key types in this alphabet. `None` for Enter, a dead key, arrows and the like.
    fn typed(&self, stroke: &Keystroke) -> Option<char>;

    /// The line that asks for a guess.
    fn prompt(&self, t: Lang) -> &'static str;

    fn letter_error(&self, t: Lang, error: LetterError) -> String;

    /// The rules in this alphabet, where the English example will not do.
    fn help(&self, _: Lang) -> Option<Html> {
        None
    }

    /// The word, as far as it is known.
    fn word(&self, t: Lang, game: &Game) -> Html {
        word(t, game)
    }

    /// The same, for a screen reader.
    fn spelling(&self, t: Lang, game: &Game) -> String {
        t.spelling(game)
    }

    /// What a screen reader calls a key.
    fn key_name(&self, _: Lang, key: char) -> String {
        key.into()
    }

    /// A letter, as a sentence names it.
    fn mention(&self, _: Lang, letter: Letter) -> String {
        letter.to_string()
    }

    /// What only an alphabet of syllable blocks has.
    fn composer(&self) -> Option<&dyn Composer> {
        None
    }
}

/// Typing in which several keys make one character.
pub trait Composer {
    /// What `key` types with Shift.
    fn shifted(&self, key: char) -> char;

    /// `text` with its loose keystrokes joined into characters.
    fn compose(&self, text: &str) -> String;

    /// `text` without its last keystroke.
    fn erase(&self, text: &str) -> String;

    /// The hint that gives the initial consonants of `game`'s word.
    fn initials_hint(&self, t: Lang, game: &Game) -> String;
}

impl PartialEq for dyn AlphabetUi {
    fn eq(&self, other: &Self) -> bool {
        self.language() == other.language()
    }
}

/// `view`, with the UI of `language`'s alphabet; or, until that has come, a wait or a failure with a retry.
pub fn with_alphabet_ui(
    language: Language,
    view: impl Fn(&'static dyn AlphabetUi) -> Html + 'static,
) -> Html {
    if language == Language::English {
        view(&English)
    } else {
        ALPHABETS.show(Placement::Board, Wanted { language, view: Callback::from(view) })
    }
}

#[derive(Clone)]
struct Wanted {
    language: Language,
    view: Callback<&'static dyn AlphabetUi, Html>,
}

fn with_other_alphabet(Wanted { language, view }: Wanted) -> Html {
    let alphabet: &dyn AlphabetUi = if language == Language::Korean { &Hangul } else { Layout::of(language) };
    styled!["hangman/alphabets"; view.emit(alphabet)]
}

pub struct English;

impl AlphabetUi for English {
    fn language(&self) -> Language {
        Language::English
    }

    fn rows(&self, qwerty: bool) -> &'static [&'static str] {
        if qwerty { QWERTY } else { &["ABCDEFGHIJKLMNOPQRSTUVWXYZ"] }
    }

    fn typed(&self, stroke: &Keystroke) -> Option<char> {
        stroke.as_letter()
    }

    fn prompt(&self, t: Lang) -> &'static str {
        t.pick_a_letter()
    }

    fn letter_error(&self, t: Lang, error: LetterError) -> String {
        t.letter_error(error)
    }
}
